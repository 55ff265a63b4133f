// `game.system.api`, as `docs/api.md` documents it. Each verb validates its arguments, then does what the interface does.
import * as v from "valibot";
import { requireActorModel } from "./actor/base-model.ts";
import { getActivePartyActors } from "./actor/party.ts";
import { type CardStatus, type CheckResult, getCardStatus } from "./chat/results.ts";
import { type HiddenField, MULTIPLIER_SCHEMA } from "./chat/schema.ts";
import { getRootMessage } from "./chat/threads.ts";
import { dispatchRoll, getRollPrompt } from "./checks/dispatch-roll.ts";
import { type ApiRollOptions, parseArgument, parseRollOptions, type RollConfig } from "./checks/parse-options.ts";
import { getSuccessProbability, rollCheck } from "./checks/roll-check.ts";
import { submitAnswer } from "./checks/submit-answer.ts";
import { createIntegerSchema, OPTIONAL_BOOLEAN } from "./config/schemas.ts";
import { submitAid } from "./features/aid/submit-aid.ts";
import { type ContestConfig, type ContestSideConfig, createContest } from "./features/contest/create-contest.ts";
import { submitOpposition } from "./features/contest/submit-opposition.ts";
import { applyDamage, undoDamage } from "./features/damage/apply-damage.ts";
import { importActors } from "./features/import/index.ts";
import { createRandomCharacter } from "./features/random-character/index.ts";
import { createRequest } from "./features/request/create-request.ts";
import { requireActorByUuid } from "./foundry/documents.ts";
import { CONTEST_MODES } from "./rules/contest.ts";
import { throwUserError } from "./rules/user-error.ts";

const REQUEST_SCHEMA = v.looseObject({ actors: v.optional(v.array(v.unknown())) });

const AID_SCHEMA = v.looseObject({ side: v.optional(v.unknown()) });

const DAMAGE_OPTIONS_SCHEMA = v.strictObject({ multiplier: v.optional(MULTIPLIER_SCHEMA) });

const CONTEST_SIDE_SCHEMA = v.looseObject({ actor: v.optional(v.unknown()), acting: OPTIONAL_BOOLEAN });

const AD_HOC_NPC_SCHEMA = v.looseObject({
  name: v.pipe(v.string(), v.trim(), v.nonEmpty()),
  bonus: v.optional(createIntegerSchema(), 0),
});

const CONTEST_SCHEMA = v.looseObject({
  sides: v.array(CONTEST_SIDE_SCHEMA),
  mode: v.optional(v.picklist(CONTEST_MODES), "highest"),
  rollAll: OPTIONAL_BOOLEAN,
});

/** `input` is an actor, a token, or an actor's UUID. */
function parseActor(input: unknown): Actor {
  if (typeof input === "string") return requireActorByUuid(input, input);
  return requireActorModel(input instanceof Actor ? input : (input as { actor?: unknown } | null | undefined)?.actor)
    .parent;
}

/** A reply, such as the `message` of an answer's result, stands for its card. */
const parseCardMessage = (input: ChatMessage): ChatMessage =>
  (input instanceof ChatMessage ? getRootMessage(input) : undefined) ?? input;

/** For the verbs that always post a message. */
function parsePostedOptions(input: unknown): RollConfig {
  const config = parseRollOptions(input);
  if (config.post === false) throwUserError("inapplicableOption", { name: "post" });
  return config;
}

function parseContestSide(
  { actor, acting: isActing, ...input }: v.InferOutput<typeof CONTEST_SIDE_SCHEMA>,
  sharedOptions: object,
): { side: ContestSideConfig; hidden: HiddenField[] } {
  if (actor !== undefined || input.name === undefined) {
    const { request, hidden } = parseRollOptions({ ...sharedOptions, ...input });
    return { side: { actor: parseActor(actor), isActing, request }, hidden };
  }
  const { name, bonus, ...options } = parseArgument(AD_HOC_NPC_SCHEMA, input);
  const { request, hidden } = parseRollOptions({ ...sharedOptions, ...options });
  return { side: { name, bonus, isActing, request }, hidden };
}

function parseContestConfig(input: unknown): ContestConfig {
  const { sides, mode, rollAll, ...sharedOptions } = parseArgument(CONTEST_SCHEMA, input);
  const { difficulty, title } = parsePostedOptions(sharedOptions);
  const parsedSides = sides.map((side) => parseContestSide(side, sharedOptions));
  // In a contest, the opposition's roll is the difficulty.
  const hidden = parsedSides.flatMap((side) => side.hidden).map((field) => (field === "difficulty" ? "npc" : field));
  return {
    sides: parsedSides.map(({ side }) => side),
    mode,
    rollAll,
    title,
    difficulty: difficulty ?? undefined,
    hidden,
  };
}

function parseSideReference(side: unknown): string | undefined {
  if (side === undefined) return undefined;
  return typeof side === "number" ? `${side}` : parseActor(side).uuid;
}

// A verb that returns a promise is `async`, so that invalid input rejects instead of throwing.
const API = {
  async check(actor: unknown, options?: ApiRollOptions): Promise<CheckResult | null> {
    const config = parseRollOptions(options);
    return rollCheck(parseActor(actor), config, getRollPrompt(config.dialog));
  },

  odds(actor: unknown, options: ApiRollOptions): number {
    return getSuccessProbability(parseActor(actor), parseRollOptions(options));
  },

  async roll(actor: unknown, options?: ApiRollOptions): Promise<CheckResult | ChatMessage | null> {
    return dispatchRoll(parseActor(actor), parseRollOptions(options));
  },

  async request(input: unknown): Promise<ChatMessage> {
    const { actors = getActivePartyActors(), ...options } = parseArgument(REQUEST_SCHEMA, input);
    return createRequest(actors.map(parseActor), parsePostedOptions(options));
  },

  async contest(input: unknown): Promise<ChatMessage> {
    return createContest(parseContestConfig(input));
  },

  async answer(message: ChatMessage, actor: unknown, options?: ApiRollOptions): Promise<CheckResult | null> {
    const { request, dialog } = parsePostedOptions(options);
    return submitAnswer(parseCardMessage(message), parseActor(actor), request, getRollPrompt(dialog));
  },

  async aid(
    message: ChatMessage,
    actor: unknown,
    input?: ApiRollOptions & { side?: unknown },
  ): Promise<CheckResult | null> {
    const { side, ...options } = parseArgument(AID_SCHEMA, input);
    const { request, dialog } = parsePostedOptions(options);
    const sideReference = parseSideReference(side);
    return submitAid(parseCardMessage(message), parseActor(actor), request, sideReference, getRollPrompt(dialog));
  },

  async oppose(message: ChatMessage, actor: unknown, options?: ApiRollOptions): Promise<CheckResult | null> {
    const { request, dialog } = parsePostedOptions(options);
    return submitOpposition(parseCardMessage(message), parseActor(actor), request, getRollPrompt(dialog));
  },

  async applyDamage(message: ChatMessage, actor: unknown, options?: { multiplier?: number }): Promise<void> {
    await applyDamage(parseCardMessage(message), parseActor(actor), parseArgument(DAMAGE_OPTIONS_SCHEMA, options));
  },

  async undoDamage(message: ChatMessage, actor: unknown): Promise<void> {
    await undoDamage(parseCardMessage(message), parseActor(actor).uuid);
  },

  status(message: ChatMessage): CardStatus {
    return getCardStatus(parseCardMessage(message));
  },

  createRandomCharacter,

  importActors,
};

export function registerApi(): void {
  Object.assign(game.system, { api: API });
}
