import { type DicePool, type DieResult, evaluateDice } from "./dice.ts";
import { clampValue, sumValues } from "./math.ts";

/** The modifier kinds of every game. A ruleset lists its additional kinds. */
export const COMMON_MODIFIER_KINDS = ["attribute", "skill", "role", "circumstance", "effect", "item", "other"] as const;

export interface Modifier {
  kind: string;
  value: number;
  /** The name of the item or effect that grants it. */
  label?: string;
  /** The name of the effect that changed `value`, or of the actor who contributes it. */
  source?: string;
  /** It was spent on one roll, so a tie-break does not repeat it. */
  isSingleUse?: boolean;
}

/** A rule that concerns a roll, and that the players apply themselves. */
export interface Reminder {
  /** The name of its item. */
  label: string;
  text: string;
  /** It describes a targeted NPC, so it is hidden from those who cannot see that NPC's defense. */
  isSecret?: boolean;
}

/**
 * Everything about a roll except its faces and the GM's difficulty. It describes its own evaluation, so a stored check
 * gives the same result without its game's rules. A game may add display fields by declaration merging.
 */
export interface Check {
  /** The key of a registered check kind. */
  kind: string;
  pool: DicePool;
  /** Dice that were bought for this roll and add to its total. */
  extraPools?: DicePool[];
  modifiers: Modifier[];
  /** What changed `pool`. These are displayed, and not added to the total. */
  poolModifiers?: Modifier[];
  /** Added to the difficulty, or subtracted from the total in a contest. */
  difficultyModifier?: Modifier;
  /** Subtracted from the total to find its result band, if there is no difficulty. */
  bandPenalty?: number;
  /** The maximum absolute value of the sum of the circumstance modifiers. */
  circumstanceLimit?: number;
  /** The roller's own number to meet, which replaces any difficulty. */
  targetNumber?: number;
  /** The check succeeds at or below its difficulty, and bonuses lower the total. */
  isRollUnder?: boolean;
  /** Dice sums that fail or succeed regardless of the total. */
  automaticFailure?: number;
  automaticSuccess?: number;
  attribute?: string;
  skill?: string;
  /** The name of a custom skill, and the key of its base skill if it is a specialty. */
  skillLabel?: string;
  skillBase?: string;
  save?: string;
  itemName?: string;
  reminders?: Reminder[];
}

export type CheckOutcome = "success" | "failure" | "criticalSuccess" | "criticalFailure";

export interface CheckEvaluation {
  dice: DieResult[];
  modifiers: Modifier[];
  total: number;
  difficulty: number | null;
  outcome: CheckOutcome | null;
  isCriticalFailure: boolean;
}

export const isSuccessOutcome = (outcome: CheckOutcome | null): boolean =>
  outcome === "success" || outcome === "criticalSuccess";

export const getDicePools = ({ pool, extraPools = [] }: Check): DicePool[] => [pool, ...extraPools];

export const sumModifiers = (modifiers: readonly Modifier[]): number => sumValues(modifiers.map(({ value }) => value));

/** Subtracts from 0, because unary minus would turn 0 into -0. */
const negateModifier = (modifier: Modifier): Modifier => ({ ...modifier, value: 0 - modifier.value });

/** Returns the modifiers that are added to the dice, with all circumstances combined into one. */
export function resolveModifiers({ modifiers, circumstanceLimit = Infinity, isRollUnder }: Check): Modifier[] {
  const circumstances = modifiers.filter(({ kind }) => kind === "circumstance");
  const resolved = modifiers.filter(({ kind }) => kind !== "circumstance");
  if (circumstances.length) {
    const value = clampValue(sumModifiers(circumstances), -circumstanceLimit, circumstanceLimit);
    resolved.push({ kind: "circumstance", value });
  }
  return isRollUnder ? resolved.map(negateModifier) : resolved;
}

export const calculateBonus = (check: Check): number => sumModifiers(resolveModifiers(check));

export const addModifiers = (check: Check, ...modifiers: Modifier[]): Check => ({
  ...check,
  modifiers: [...check.modifiers, ...modifiers],
});

export const omitSecretReminders = (check: Check): Check => ({
  ...check,
  reminders: check.reminders?.filter(({ isSecret }) => !isSecret),
});

export const addReminder = (check: Check, reminder: Reminder): Check => ({
  ...check,
  reminders: [...(check.reminders ?? []), reminder],
});

export const addExtraPool = (check: Check, pool: DicePool): Check => ({
  ...check,
  extraPools: [...(check.extraPools ?? []), pool],
});

/** Returns one modifier, or none if `value` is 0, so that the card omits it. */
export const createNonZeroModifiers = (kind: string, value = 0, label?: string): Modifier[] =>
  value ? [{ kind, value, label }] : [];

export function getEffectiveDifficulty(check: Check, difficulty: number | null): number | null {
  if (check.targetNumber !== undefined) return check.targetNumber;
  return difficulty === null ? null : difficulty + (check.difficultyModifier?.value ?? 0);
}

/** A contest has no difficulty to raise, so `difficultyModifier` lowers the total instead. */
export function toContestCheck(check: Check): Check {
  if (!check.difficultyModifier) return check;
  return addModifiers({ ...check, difficultyModifier: undefined }, negateModifier(check.difficultyModifier));
}

/** Ignores critical failures, which depend on individual faces. */
export function meetsDifficulty(check: Check, diceSum: number, total: number, difficulty: number): boolean {
  if (diceSum === check.automaticFailure) return false;
  if (diceSum === check.automaticSuccess) return true;
  return check.isRollUnder ? total <= difficulty : total >= difficulty;
}

export function evaluateCheck(check: Check, faces: readonly number[], baseDifficulty: number | null): CheckEvaluation {
  const { dice, sum, hasExploded, isCriticalFailure } = evaluateDice(getDicePools(check), faces);
  const modifiers = resolveModifiers(check);
  const total = sum + sumModifiers(modifiers);
  const difficulty = getEffectiveDifficulty(check, baseDifficulty);

  const getOutcome = (): CheckOutcome | null => {
    if (isCriticalFailure) return "criticalFailure";
    if (difficulty === null) return null;
    if (!meetsDifficulty(check, sum, total, difficulty)) return "failure";
    return hasExploded ? "criticalSuccess" : "success";
  };
  return { dice, modifiers, total, difficulty, outcome: getOutcome(), isCriticalFailure };
}
