import type { RequestedCheck } from "./check-options.ts";
import { throwUserError } from "./user-error.ts";

/** `highest` has one winner. `each` compares each PC with the best opposing roll. */
export const CONTEST_MODES = ["highest", "each"] as const;
export type ContestMode = (typeof CONTEST_MODES)[number];

export const MAX_SIDE_COUNT = 100;

/** Which sides win a tie: player characters, or the acting side. */
export type TieRule = "pc" | "acting";

export interface ContestSide {
  isPc: boolean;
  /** It wins a tie against a side without priority. */
  hasPriority: boolean;
}

export interface ScoredSide extends ContestSide {
  /** Null until the side has rolled. `-Infinity` for a critical failure, which cannot win. */
  score: number | null;
}

export interface ContestRank {
  outcome: "won" | "lost" | "tied";
  /** The totals were equal, and the tie rule decided. */
  isByTieRule: boolean;
}

/** What an opponent rolls against a finished check, and whether that makes the opponent the acting side. */
export interface Opposition {
  request: RequestedCheck;
  isActing: boolean;
}

export const hasTiePriority = (tieRule: TieRule, side: { isPc: boolean; isActing: boolean }): boolean =>
  tieRule === "pc" ? side.isPc : side.isActing;

export function validateSides(sides: readonly { isPc: boolean }[], mode: ContestMode): void {
  if (sides.length < 2) throwUserError("tooFewSides");
  if (mode === "each" && sides.every(({ isPc }) => isPc)) throwUserError("noOpposition");
  if (mode === "each" && !sides.some(({ isPc }) => isPc)) throwUserError("noPc");
}

/** Several PCs against at least one NPC are usually a party that tries to get past it. */
export function inferContestMode(sides: readonly { isPc: boolean }[]): ContestMode {
  const pcCount = sides.filter(({ isPc }) => isPc).length;
  return pcCount > 1 && pcCount < sides.length ? "each" : "highest";
}

/** Without an explicit `isActing`, PCs act against NPCs, and among sides of one type the first acts. */
export function getActingFlags(sides: readonly { isPc?: boolean; isActing?: boolean }[]): boolean[] {
  if (sides.some(({ isActing }) => isActing)) return sides.map(({ isActing }) => isActing ?? false);
  const candidates = sides.filter(({ isActing }) => isActing !== false);
  const isMixed = candidates.some(({ isPc }) => isPc) && candidates.some(({ isPc }) => !isPc);
  return sides.map((side) => (isMixed ? side.isPc === true && side.isActing !== false : side === candidates[0]));
}

/** Mode `each` has no draws: a PC wins a tie unless only the opposition has priority. */
export const winsTie = (pc: ContestSide, opposition: readonly ContestSide[]): boolean =>
  pc.hasPriority || !opposition.some(({ hasPriority }) => hasPriority);

const getBestScore = (sides: readonly ScoredSide[]): number =>
  Math.max(...sides.map(({ score }) => score ?? -Infinity));

function rankByHighest(sides: readonly ScoredSide[]): (ContestRank | null)[] {
  if (sides.some(({ score }) => score === null)) return sides.map(() => null);
  const bestScore = getBestScore(sides);
  const bestSides = sides.filter(({ score }) => score === bestScore && bestScore > -Infinity);
  const prioritySides = bestSides.filter(({ hasPriority }) => hasPriority);
  const leaders = prioritySides.length ? prioritySides : bestSides;
  const leaderOutcome = leaders.length === 1 ? "won" : "tied";
  return sides.map((side) => ({
    outcome: leaders.includes(side) ? leaderOutcome : "lost",
    isByTieRule: bestSides.includes(side) && leaders.length < bestSides.length,
  }));
}

function rankEachPc(sides: readonly ScoredSide[]): (ContestRank | null)[] {
  const opposition = sides.filter(({ isPc }) => !isPc);
  if (opposition.some(({ score }) => score === null)) return sides.map(() => null);
  const opposingScore = getBestScore(opposition);

  const rankPc = (pc: ScoredSide): ContestRank | null => {
    if (pc.score === null) return null;
    const isByTieRule = pc.score === opposingScore && opposingScore > -Infinity;
    const hasWon = pc.score > opposingScore || (isByTieRule && winsTie(pc, opposition));
    return { outcome: hasWon ? "won" : "lost", isByTieRule };
  };
  const pcRanks = sides.filter(({ isPc }) => isPc).map(rankPc);
  const isDecided = !pcRanks.includes(null);
  // The best opposing roll wins only if every PC loses.
  const hasOppositionWon = opposingScore > -Infinity && pcRanks.every((rank) => rank?.outcome === "lost");
  return sides.map((side) => {
    if (side.isPc) return rankPc(side);
    if (!isDecided) return null;
    return { outcome: hasOppositionWon && side.score === opposingScore ? "won" : "lost", isByTieRule: false };
  });
}

/** Compares the first side with each other side separately. It wins if it beats any of them. */
export function rankSeparateDefenses(sides: readonly ScoredSide[]): (ContestRank | null)[] {
  const [attacker, ...defenders] = sides;
  if (!attacker || sides.some(({ score }) => score === null)) return sides.map(() => null);
  // A tie-break would roll the attack again for every defender, so the attacker wins unless the defender has priority.
  const pairRanks = defenders.map((defender) =>
    rankByHighest([{ ...attacker, hasPriority: !defender.hasPriority }, defender]),
  );
  const hasHit = pairRanks.some(([rank]) => rank?.outcome === "won");
  return [{ outcome: hasHit ? "won" : "lost", isByTieRule: false }, ...pairRanks.map(([, rank]) => rank ?? null)];
}

/** Returns the rank of each side, or null where it depends on a pending roll. */
export const rankSides = (sides: readonly ScoredSide[], mode: ContestMode): (ContestRank | null)[] =>
  mode === "each" ? rankEachPc(sides) : rankByHighest(sides);
