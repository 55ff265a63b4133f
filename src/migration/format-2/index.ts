// Format 2 gives the keys of cards and replies standard names, and derives maximum Effort.
import type { SystemSource } from "../../config/data-model.ts";
import { omitUndefinedValues } from "../../rules/json.ts";
import type { MigrationStep } from "../steps.ts";
import { convertCheck } from "./checks.ts";
import { convertMaxEffort } from "./effort.ts";
import type { Format1Card, Format1Reply, Format1Side } from "./format-1-types.ts";

const RENAMED_REPLY_TYPES: Partial<Record<string, string>> = {
  apply: "applyDamage",
  undo: "undoDamage",
  disallow: "disallowAttribute",
  acting: "setActing",
  difficulty: "setDifficulty",
  circumstance: "addCircumstance",
  complication: "setComplication",
  allowAid: "setAidAllowed",
};

const RENAMED_DELTA_KEYS: Partial<Record<string, string>> = { hp: "hp.value", ap: "ap.value" };

function convertSide({ uuid, name, pc, owners, acting, ask, roll }: Format1Side): object {
  const skills = ask?.skills?.map(({ optional, ...option }) => ({ ...option, isOptional: optional }));
  return {
    uuid,
    name,
    isPc: pc,
    ownerIds: owners,
    isActing: acting,
    request: ask && { ...ask, skills },
    roll: roll && { check: convertCheck(roll.check), faces: roll.faces },
  };
}

function convertCard({ kind, game: rulesetId, sides, difficulty, mode, title, harm, target }: Format1Card): object {
  const minimum = harm?.shock && { amount: harm.shock.amount, maxDifficulty: harm.shock.ac };
  return {
    kind,
    rulesetId,
    sides: sides.map(convertSide),
    difficulty,
    mode,
    title,
    damage: harm && { amount: harm.amount, formula: harm.formula, isHealing: harm.heals, minimum },
    target: target && convertSide(target),
  };
}

function convertReply(reply: Format1Reply): object {
  const {
    act,
    side,
    n,
    game: rulesetId,
    who,
    uuid,
    name,
    toll: _toll,
    difficulty: _difficulty,
    secret,
    allow,
    ...unchangedFields
  } = reply;
  return {
    ...unchangedFields,
    type: RENAMED_REPLY_TYPES[act] ?? act,
    sideId: side,
    sequence: n,
    rulesetId,
    participant: who && convertSide(who),
    ...(act === "allowAid" ? { helperUuid: uuid, helperName: name, isAllowed: allow } : { actorUuid: uuid, name }),
    isSettled: act === "undo" || undefined,
    field: secret,
  };
}

/** Format 1 wrote damage to the actor directly, so its cost has no operations, only the deltas that undo it. */
function convertCosts({ uuid, toll }: Format1Reply): object {
  if (!uuid || !toll) return {};
  const deltas = Object.entries(toll).map(([key, delta]) => ({ path: RENAMED_DELTA_KEYS[key] ?? key, delta }));
  return { costs: [{ uuid, operations: [], deltas }] };
}

const isRecord = (value: unknown): value is SystemSource =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Applies `changes` as a Foundry update does: objects are merged, and other values are replaced. */
function mergeChanges(original: unknown, changes: unknown): unknown {
  if (changes === undefined) return original;
  if (!isRecord(original) || !isRecord(changes)) return changes;
  const entries = Object.entries(changes).map(([key, value]) => [key, mergeChanges(original[key], value)] as const);
  return { ...original, ...Object.fromEntries(entries) };
}

function convertCardSource(source: SystemSource): SystemSource {
  if (!("facts" in source)) return source;
  const { facts, ...otherFields } = source;
  return { ...otherFields, data: mergeChanges(omitUndefinedValues(convertCard(facts as Format1Card)), source.data) };
}

function convertReplySource(source: SystemSource): SystemSource {
  if (!("facts" in source)) return source;
  const { facts, root, hidden: _hidden, ...otherFields } = source;
  const data = mergeChanges(omitUndefinedValues(convertReply(facts as Format1Reply)), source.data);
  return {
    ...(root !== undefined && { rootId: root }),
    ...otherFields,
    data,
    ...convertCosts(facts as Format1Reply),
  };
}

export const FORMAT_2_STEP: MigrationStep = {
  version: 2,
  converters: {
    "Actor.swnCharacter": convertMaxEffort,
    "ChatMessage.card": convertCardSource,
    "ChatMessage.reply": convertReplySource,
  },
  convertedPaths: { "Actor.swnCharacter": ["effort.max"] },
};
