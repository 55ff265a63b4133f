// Commits and releases Effort. The actor counts the points of each period, and a technique counts those that it holds.
import type { RecoveryPeriod } from "../../../actor/base-model.ts";
import type { ItemModel } from "../../../item/model.ts";
import type { ResourceChange } from "../../../resources/resource-model.ts";
import { throwUserError } from "../../../rules/user-error.ts";
import { assignTorchedPoints, type EffortPeriod, TIMED_PERIODS, type TimedPeriod } from "../rules/effort.ts";
import type { Psychic } from "./psychic.ts";

export interface EffortHolder extends ItemModel {
  committed: Record<TimedPeriod, number>;
  coversScene: boolean;
  isSceneCovered: boolean;
}

/** One point of Effort. It has no holder if it was committed directly, or if its technique was deleted. */
export interface Commitment {
  period: EffortPeriod;
  holder?: EffortHolder;
}

function buildPointChanges(psychic: Psychic, { period, holder }: Commitment, delta: number): ResourceChange[] {
  if (period === "held") return holder ? [holder.buildAssignment("active", delta > 0)] : [];
  const holderChanges = holder ? [holder.buildAddition(`committed.${period}`, delta)] : [];
  return [psychic.buildAddition(`effort.${period}`, delta), ...holderChanges];
}

/** Throws if `psychic` has too little Effort for all of `commitments`. */
export function buildCommitChanges(psychic: Psychic, commitments: readonly Commitment[]): ResourceChange[] {
  const { effort, parent } = psychic;
  if (effort.value < commitments.length) {
    const parameters = { name: parent.name, cost: commitments.length, available: effort.value };
    throwUserError(effort.value ? "insufficientEffort" : "noEffort", parameters);
  }
  const torchedFlags = assignTorchedPoints(
    effort,
    commitments.map(({ period }) => period),
  );
  return commitments.flatMap((commitment, index) => {
    const { period, holder } = commitment;
    const isTorched = torchedFlags[index];
    return [
      ...(isTorched ? [psychic.buildPayment("effort.torched", 1)] : []),
      ...(isTorched && period !== "held" ? [] : buildPointChanges(psychic, commitment, 1)),
      ...(holder?.coversScene && period !== "held" ? [holder.buildReset("isSceneCovered", true)] : []),
    ];
  });
}

export function buildReleaseChanges(psychic: Psychic, commitment: Commitment): ResourceChange[] {
  const { holder } = commitment;
  const coverageChanges = holder?.isSceneCovered ? [holder.buildReset("isSceneCovered", false)] : [];
  return [...buildPointChanges(psychic, commitment, -1), ...coverageChanges];
}

/** Returns the periods that end with `period`. */
export const getEndedPeriods = (period: RecoveryPeriod): readonly TimedPeriod[] =>
  period === "day" ? TIMED_PERIODS.toReversed() : ["scene"];

/** Returns no changes for an actor without Effort, so that a new scene does not update every NPC. */
export function buildEffortRecovery(psychic: Psychic, period: RecoveryPeriod): ResourceChange[] {
  const paths = [...getEndedPeriods(period), "torched"].map((key) => `effort.${key}`);
  return paths
    .filter((path) => psychic.effort.max > 0 || psychic.getSourceValue(path) > 0)
    .map((path) => psychic.buildReset(path, 0));
}
