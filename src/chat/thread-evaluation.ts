// Totals and outcomes are never stored. They are calculated here from a thread's state.
import {
  addModifiers,
  type Check,
  type CheckEvaluation,
  evaluateCheck,
  isSuccessOutcome,
  toContestCheck,
} from "../rules/check.ts";
import { type ContestRank, getActingFlags, hasTiePriority, rankSeparateDefenses, rankSides } from "../rules/contest.ts";
import {
  type AidState,
  getThreadRuleset,
  hasSeparateDefenses,
  isContest,
  type RollState,
  type SideState,
  type ThreadState,
} from "./thread-state.ts";

export interface EvaluatedRoll extends CheckEvaluation {
  check: Check;
  /** The totals of the rerolls, or of the original roll, that were not the best. */
  discardedTotals: number[];
}

export interface EvaluatedAid extends AidState {
  roll: EvaluatedRoll | undefined;
  isEffective: boolean;
}

export interface EvaluatedSide {
  state: SideState;
  isActing: boolean;
  aids: EvaluatedAid[];
  /** The first roll, then those of the tie-break rounds that the contest reached. */
  rolls: EvaluatedRoll[];
  /** Its first roll is pending, or its roll in a tie-break that another side has started. */
  isWaiting: boolean;
  rank: ContestRank | null;
}

function evaluateAid(thread: ThreadState, aid: AidState): EvaluatedAid {
  if (!aid.helper.roll) return { ...aid, roll: undefined, isEffective: aid.isAllowed };
  const { check, faces } = aid.helper.roll;
  const difficulty = thread.difficulty ?? (isContest(thread) ? getThreadRuleset(thread).contestAidDifficulty : null);
  const roll = { ...evaluateCheck(check, faces, difficulty), check, discardedTotals: [] };
  return { ...aid, roll, isEffective: aid.isAllowed && isSuccessOutcome(roll.outcome) };
}

function applyRulingsAndAid(thread: ThreadState, side: SideState, roll: RollState, helperCount: number): Check {
  const round = side.rolls.indexOf(roll);
  const ruledCheck = side.checkTransforms.reduce((check, transform) => transform(check, round), roll.check);
  const check = addModifiers(ruledCheck, ...getThreadRuleset(thread).getAidModifiers(helperCount, roll.check));
  return isContest(thread) ? toContestCheck(check) : check;
}

function evaluateRoll(thread: ThreadState, side: SideState, roll: RollState, helperCount: number): EvaluatedRoll {
  const check = applyRulingsAndAid(thread, side, roll, helperCount);
  const difficulty = isContest(thread) ? null : thread.difficulty;
  const original = evaluateCheck(check, roll.faces, difficulty);
  const rerolls = roll.rerolledFaces.map((faces) => evaluateCheck(check, faces, difficulty));
  const [best = original, ...discarded] = [original, ...rerolls].sort((a, b) => b.total - a.total);
  return { ...best, check, discardedTotals: discarded.map(({ total }) => total) };
}

function getContestScore(roll: EvaluatedRoll | undefined): number | null {
  if (!roll) return null;
  return roll.isCriticalFailure ? -Infinity : roll.total;
}

/** Ranks `sides` by their rolls of `round`, then recurses with the tied sides if they have started another round. */
function rankContestRound(thread: ThreadState, sides: EvaluatedSide[], round: number): void {
  const { tieRule } = getThreadRuleset(thread);
  const scoredSides = sides.map(({ state: { isPc = false }, isActing, rolls }) => ({
    isPc,
    hasPriority: hasTiePriority(tieRule, { isPc, isActing }),
    score: getContestScore(rolls[round]),
  }));
  const ranks = hasSeparateDefenses(thread)
    ? rankSeparateDefenses(scoredSides)
    : rankSides(scoredSides, thread.card.mode ?? "highest");
  const tiedSides = sides.filter((_, index) => ranks[index]?.outcome === "tied");
  const hasNextRoll = ({ rolls }: EvaluatedSide): boolean => rolls.length > round + 1;
  // Closing the card discards a tie-break that is incomplete.
  const hasNextRound = tiedSides.some(hasNextRoll) && (!thread.isClosed || tiedSides.every(hasNextRoll));
  for (const [index, side] of sides.entries()) {
    side.rank = ranks[index] ?? null;
    side.isWaiting = !side.rolls[round];
    if (!(hasNextRound && tiedSides.includes(side))) side.rolls = side.rolls.slice(0, round + 1);
  }
  if (hasNextRound) rankContestRound(thread, tiedSides, round + 1);
}

export function evaluateSides(thread: ThreadState): EvaluatedSide[] {
  const actingFlags = getActingFlags(thread.sides);
  const sides = thread.sides.map((state, index): EvaluatedSide => {
    const aids = state.aids.map((aid) => evaluateAid(thread, aid));
    const helperCount = aids.filter(({ isEffective }) => isEffective).length;
    const rolls = state.rolls.map((roll) => evaluateRoll(thread, state, roll, helperCount));
    const isWaiting = !rolls.length && !state.isSkipped && !thread.isClosed && thread.card.kind !== "use";
    return { state, isActing: actingFlags[index] ?? false, aids, rolls, isWaiting, rank: null };
  });
  if (isContest(thread)) {
    const participatingSides = sides.filter(({ rolls, isWaiting }) => rolls.length || isWaiting);
    rankContestRound(thread, participatingSides, 0);
  } else {
    for (const side of sides) side.rolls = side.rolls.slice(0, 1);
  }
  return sides;
}
