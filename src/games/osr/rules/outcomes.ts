import { toRequestedCheck } from "../../../rules/check-options.ts";
import { type Check, createNonZeroModifiers, type Modifier, sumModifiers } from "../../../rules/check.ts";
import type { Opposition } from "../../../rules/contest.ts";
import { createThresholds, type Threshold } from "../../../rules/thresholds.ts";
import { MAX_HELP_BONUS } from "./base-check.ts";
import { getSuccessThresholds } from "./scene-check.ts";

export const DIFFICULTIES = createThresholds({
  easy: 5,
  average: 7,
  tricky: 9,
  hard: 11,
  stressful: 13,
  moonshot: 17,
  legendary: 21,
});

export const getResultBands = (check: Check): Threshold[] =>
  check.kind === "skill" || check.kind === "scene" ? getSuccessThresholds(check) : [];

/** Help is either advantage or +1 for each helper, up to a maximum that includes the help declared in `check`. */
export function getAidModifiers(helperCount: number, { poolModifiers = [], modifiers }: Check): Modifier[] {
  if (poolModifiers.some(({ kind }) => kind === "help")) return [];
  const declaredHelp = sumModifiers(modifiers.filter(({ kind }) => kind === "help"));
  return createNonZeroModifiers("help", Math.max(0, Math.min(helperCount, MAX_HELP_BONUS) - declaredHelp));
}

/** The opponent of a finished check is the acting side, unless the check is an attack or a spell. */
export function getOpposition(check: Check): Opposition | null {
  const { kind, skill, attribute } = check;
  if (kind === "attack") return { request: { roll: "defense" }, isActing: false };
  if (kind !== "skill" && kind !== "spell") return null;
  return { request: toRequestedCheck(skill ? { skill } : { attribute }), isActing: kind === "skill" };
}
