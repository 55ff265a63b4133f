import { toRequestedCheck } from "../../../rules/check-options.ts";
import { type Check, createNonZeroModifiers, type Modifier } from "../../../rules/check.ts";
import type { Opposition } from "../../../rules/contest.ts";
import { createThresholds, type Threshold } from "../../../rules/thresholds.ts";

export const DIFFICULTIES = createThresholds({
  simple: 6,
  significant: 8,
  expert: 10,
  master: 12,
  nearlyImpossible: 14,
});

const SKILL_BANDS = [...createThresholds({ none: -Infinity }), ...DIFFICULTIES];

const REACTION_BANDS = createThresholds({ hostile: -Infinity, unfriendly: 3, neutral: 6, warm: 9, friendly: 12 });

export function getResultBands({ kind }: Check): readonly Threshold[] {
  if (kind === "reaction") return REACTION_BANDS;
  return kind === "skill" ? SKILL_BANDS : [];
}

/** Any number of successful helpers adds 1. */
export const getAidModifiers = (helperCount: number): Modifier[] =>
  createNonZeroModifiers("aid", Math.min(helperCount, 1));

export function getOpposition({ kind, skill, attribute }: Check): Opposition | null {
  if (kind !== "skill") return null;
  return { request: toRequestedCheck(skill ? { skill } : { attribute }), isActing: true };
}
