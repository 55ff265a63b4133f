import type { SaveMultipliers } from "../../../rules/damage.ts";
import type { EffortPeriod } from "./effort.ts";

export const COMMIT_PERIODS = ["never", "scene", "day", "held"] as const;
export type CommitPeriod = "never" | EffortPeriod;

/** The periods that can replace that of a core power, from the cheapest. */
export const REPLACEMENT_PERIODS = ["never", "scene", "day"] as const;
export type ReplacementPeriod = (typeof REPLACEMENT_PERIODS)[number];

/** By skill level. */
export const TIER_KEYS = ["level0", "level1", "level2", "level3", "level4"] as const;

/** What a technique does from one skill level on. A blank value keeps that of the level below. */
export interface Tier {
  effect: string;
  formula: string;
}

export type Tiers = Record<(typeof TIER_KEYS)[number], Tier>;

export const SAVE_MULTIPLIERS = {
  half: { success: 0.5, failure: 1 },
  negate: { success: 0, failure: 1 },
  triple: { success: 1, failure: 3 },
} satisfies Record<string, SaveMultipliers>;

/** Returns the last value of `key` up to `skillLevel` that is not blank, or a blank. */
export const resolveTierValue = (tiers: Tiers, key: keyof Tier, skillLevel: number): string =>
  TIER_KEYS.slice(0, Math.max(0, skillLevel) + 1)
    .map((tierKey) => tiers[tierKey][key])
    .findLast(Boolean) ?? "";

/** Returns the cheapest of `replacements`, or `corePeriod` if all of them are blank. */
export const resolveCorePeriod = (corePeriod: CommitPeriod, replacements: readonly string[]): CommitPeriod =>
  REPLACEMENT_PERIODS.find((period) => replacements.includes(period)) ?? corePeriod;
