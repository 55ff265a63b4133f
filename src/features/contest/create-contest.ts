import { type CheckSource, createAdHocNpc } from "../../actor/check-source.ts";
import { requireCreatureModel } from "../../actor/creature-model.ts";
import type { CardData, HiddenField, SideData } from "../../chat/schema.ts";
import { getCardView } from "../../chat/threads.ts";
import { type CardAudience, getGroupRollAudience } from "../../checks/chat-mode.ts";
import { getCommonRuleset } from "../../checks/common-ruleset.ts";
import { resolveHiddenFields } from "../../checks/hidden-npc.ts";
import { createParticipantData, postCard } from "../../checks/post-message.ts";
import { getDiceVisibility } from "../../checks/roll-dice.ts";
import { type RolledCheck, rollWithHooks } from "../../checks/roll-with-hooks.ts";
import { prepareSideRequest } from "../../checks/side-request.ts";
import { hasSpendingOption } from "../../config/check-options.ts";
import type { Ruleset } from "../../config/rulesets.ts";
import { getWorldRuleset } from "../../config/settings.ts";
import { getPublicName } from "../../foundry/tokens.ts";
import type { RequestedCheck } from "../../rules/check-options.ts";
import type { Check } from "../../rules/check.ts";
import { calculateContestProbabilities, type ContestProbability } from "../../rules/contest-probability.ts";
import {
  type ContestMode,
  type ContestSide,
  getActingFlags,
  hasTiePriority,
  MAX_SIDE_COUNT,
  validateSides,
} from "../../rules/contest.ts";
import { catchUserError, SkillUnavailableError, throwUserError } from "../../rules/user-error.ts";

/** A contest's only difficulty is that of aid, so the GM is not offered to hide it. */
export const CONTEST_HIDDEN_FIELDS: readonly HiddenField[] = ["npc", "result"];

/** An actor, or an NPC that has only a name and a bonus. */
export type Contestant = { actor: Actor } | { name: string; bonus: number };

export type ContestSideConfig = Contestant & { isActing?: boolean; request: RequestedCheck };

export interface ContestConfig {
  sides: ContestSideConfig[];
  mode: ContestMode;
  hidden: HiddenField[];
  title?: string;
  /** The difficulty of aiding a side. */
  difficulty?: number;
  /** Rolls for the PCs too, instead of asking their players. */
  rollAll?: boolean;
  /** The GM has chosen `hidden` with the defaults in view, so nothing is added to it. */
  isHiddenFinal?: boolean;
}

interface PreparedSide extends ContestSide {
  actor: Actor | null;
  data: SideData;
  /** Undefined for an actor who cannot roll the side's request. */
  check: Check | undefined;
}

const canRoll = (side: PreparedSide): side is PreparedSide & { check: Check } => side.check !== undefined;

const getContestActors = (sides: readonly Contestant[]): Actor[] =>
  sides.flatMap((side) => ("actor" in side ? [side.actor] : []));

export const getContestRuleset = (sides: readonly Contestant[]): Ruleset =>
  getCommonRuleset(getContestActors(sides).map(requireCreatureModel)) ?? getWorldRuleset();

export const getCheckSource = (contestant: Contestant, ruleset: Ruleset): CheckSource =>
  "actor" in contestant ? requireCreatureModel(contestant.actor) : createAdHocNpc(ruleset, contestant.bonus);

export const getContestantName = (contestant: Contestant): string =>
  "actor" in contestant ? getPublicName(contestant.actor) : contestant.name;

function prepareSides({ sides, mode }: ContestConfig): PreparedSide[] {
  if (sides.length > MAX_SIDE_COUNT) throwUserError("tooManySides", { max: MAX_SIDE_COUNT });
  const ruleset = getContestRuleset(sides);
  const entries = sides.map((config) => {
    const source = getCheckSource(config, ruleset);
    return { config, source, isPc: source.isPlayerCharacter, isActing: config.isActing };
  });
  validateSides(entries, mode);
  const actingFlags = getActingFlags(entries);
  const sources = entries.map(({ source }) => source);
  const preparedSides = entries.map(({ config, source, isPc }, index): PreparedSide => {
    const isActing = actingFlags[index] ?? false;
    const { request, check, error } = prepareSideRequest(source, config.request, sources);
    if (error && !(error instanceof SkillUnavailableError)) throw error;
    const participant = "actor" in config ? createParticipantData(config.actor) : { name: config.name, ownerIds: [] };
    return {
      actor: "actor" in config ? config.actor : null,
      data: { ...participant, isActing, request, skipReason: error?.message },
      isPc,
      hasPriority: hasTiePriority(ruleset.tieRule, { isPc, isActing }),
      check,
    };
  });
  validateRemainingSides(preparedSides, mode);
  return preparedSides;
}

/** Throws, naming a side that cannot roll, if the other sides do not make a contest. */
function validateRemainingSides(sides: readonly PreparedSide[], mode: ContestMode): void {
  const skippedSide = sides.find(({ check }) => !check);
  if (skippedSide && catchUserError(() => validateSides(sides.filter(canRoll), mode))) {
    throwUserError("sideCannotRoll", { name: skippedSide.data.name, cause: skippedSide.data.skipReason ?? "" });
  }
}

/** Returns the probabilities of each side, or undefined for a side that cannot roll. */
export function getContestProbabilities(config: ContestConfig): (ContestProbability | undefined)[] {
  const sides = prepareSides(config);
  const probabilities = calculateContestProbabilities(sides.filter(canRoll), config.mode);
  return sides.map((side) => (canRoll(side) ? probabilities.shift() : undefined));
}

function getContestAudience(config: ContestConfig, sides: readonly PreparedSide[]): CardAudience {
  const { rollAll, isHiddenFinal } = config;
  const waitingPcs = sides.flatMap(({ actor, isPc, check }) => (actor && isPc && check && !rollAll ? [actor] : []));
  if (isHiddenFinal) return getGroupRollAudience(config.hidden, waitingPcs, []);
  const hideableFields = CONTEST_HIDDEN_FIELDS.filter((field) => field !== "npc" || sides.some(({ isPc }) => !isPc));
  const hidden = resolveHiddenFields(config.hidden, getContestActors(config.sides));
  return getGroupRollAudience(hidden, waitingPcs, hideableFields);
}

export async function createContest(config: ContestConfig): Promise<ChatMessage> {
  const { mode, title, difficulty, rollAll } = config;
  const sides = prepareSides(config);
  const rollingSides = sides.filter(canRoll).filter(({ isPc }) => !isPc || rollAll);
  const unownedSide = rollingSides.find(({ isPc, actor }) => isPc && !actor?.isOwner);
  if (unownedSide) throwUserError("notOwner", { name: unownedSide.data.name });
  if (config.sides.some(({ request }) => hasSpendingOption(request))) throwUserError("spendWhenAnswering");

  const { hidden, visibility, resultViewerId } = getContestAudience(config, sides);
  const rolledChecks = new Map<SideData, RolledCheck>();
  for (const { actor, data, check } of rollingSides) {
    const rolledCheck = await rollWithHooks(actor, check, () => getDiceVisibility(hidden, data, false));
    if (!rolledCheck) continue;
    data.roll = rolledCheck.data;
    data.request = undefined;
    rolledChecks.set(data, rolledCheck);
  }
  const rolls = [...rolledChecks.values()].flatMap((rolledCheck) => rolledCheck.rolls);
  const rulesetId = getContestRuleset(config.sides).id;
  const card: CardData = {
    kind: "contest",
    rulesetId,
    sides: sides.map(({ data }) => data),
    mode,
    title,
    difficulty,
    resultViewerId,
  };
  const root = await postCard(card, hidden, { rolls }, visibility);
  const view = getCardView(root);
  for (const [index, { data }] of sides.entries()) rolledChecks.get(data)?.reportResult(view.sides[index]?.roll, root);
  return root;
}
