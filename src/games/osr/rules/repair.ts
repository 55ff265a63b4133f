import { clampValue } from "../../../rules/math.ts";

/** Each AP also takes one hour. */
export const REPAIR_GOLD_PER_AP = 1;

/** Returns how many of `missingAp` can be repaired for `gold`. */
export const calculateRepairableAp = (missingAp: number, gold: number): number =>
  clampValue(Math.floor(gold / REPAIR_GOLD_PER_AP), 0, Math.max(0, missingAp));
