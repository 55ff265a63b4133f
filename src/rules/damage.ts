import { formatSigned } from "./math.ts";

/** What a recipient pays to be affected. Its game decides in which resource. */
export interface RecipientCost {
  amount: number;
  amountAtZeroHp: number;
}

/** Scales the damage by the outcome of the recipient's save. */
export interface SaveMultipliers {
  success: number;
  failure: number;
}

/** The rolled damage or healing of a card. */
export interface DamageData {
  amount: number;
  /** The display formula, such as `1d8 +1`, followed by the names of contributing effects. */
  formula: string;
  isHealing?: boolean;
  /** Dealt on a miss too, if the difficulty is at most `maxDifficulty` (any difficulty, if absent). */
  minimum?: { amount: number; maxDifficulty?: number; source?: string };
  /** Dealt on a miss only, in addition to `minimum`. Each `source` names the items whose rules contribute. */
  onMiss?: { amount: number; formula: string; source: string };
  recipientCost?: RecipientCost;
  saveMultipliers?: SaveMultipliers;
}

/** `DamageData` before its dice are rolled. */
export interface DamageSpec extends Omit<DamageData, "amount" | "onMiss"> {
  onMiss?: { formula: string; source: string };
  bonus: number;
  /** The names of the effects and items that are part of `formula` or `bonus`. */
  bonusSource?: string;
}

export interface ResourcePool {
  value: number;
  max: number;
}

/** A change to the value at `path` below `system`. The path is not an object key, because Foundry expands dotted keys. */
export interface ResourceDelta {
  path: string;
  delta: number;
}

function getMinimumDamage({ minimum }: DamageData, difficulty: number | null): number {
  if (!minimum) return 0;
  if (minimum.maxDifficulty === undefined) return minimum.amount;
  return difficulty !== null && difficulty <= minimum.maxDifficulty ? minimum.amount : 0;
}

/** A pool without a maximum has not been rolled yet, so it does not count as 0 HP. */
export const resolveRecipientCost = ({ amount, amountAtZeroHp }: RecipientCost, hp: ResourcePool): number =>
  hp.max > 0 && hp.value <= 0 ? amountAtZeroHp : amount;

/** A hit never deals less than the minimum. */
export const calculateDamageDealt = (damage: DamageData, isHit: boolean, difficulty: number | null): number =>
  Math.max(isHit ? damage.amount : 0, getMinimumDamage(damage, difficulty), 0) +
  (isHit ? 0 : (damage.onMiss?.amount ?? 0));

/** Adds `bonus` to the constant of a plain `formula` such as `1d8+1` or `5`, and appends it to any other. */
export function formatFormulaWithBonus(formula: string, bonus: number): string {
  if (!bonus) return formula;
  if (/^\d+$/.test(formula)) return `${Math.max(0, Number(formula) + bonus)}`;
  const [, dice = formula, constant = "0"] = /^(\d*d\d+)([+-]\d+)$/.exec(formula.replaceAll(" ", "")) ?? [];
  const total = Number(constant) + bonus;
  return total ? dice + formatSigned(total) : dice;
}
