import type { DamageSpec } from "../../../rules/damage.ts";
import {
  type ActiveRule,
  findLargestRule,
  joinRuleNames,
  selectRules,
  sumRuleAmounts,
} from "../../../rules/item-rules.ts";

export interface WeaponDamageStats {
  formula: string;
  /** A null `ac` means that the Shock applies to any AC. */
  shock: { damage: number; ac: number | null };
  /** The attacker's bonus to damage and Shock, without `rules`. */
  bonus: number;
  /** Added to damage, and not to Shock. */
  skillBonus: number;
  /** The names of the effects that are part of `bonus`. */
  effectNames?: string;
}

/** Returns the highest AC that the Shock affects, or null for any, and the rules that raised it. */
function resolveShockLimit(
  { damage, ac }: WeaponDamageStats["shock"],
  rules: readonly ActiveRule[],
): { limit: number | null; limitRules: ActiveRule[] } {
  // The `ac` of a weapon without Shock has no meaning.
  const weaponLimit = damage ? ac : undefined;
  const limitRule = findLargestRule(rules, "shockLimit");
  const isRaised = limitRule !== undefined && weaponLimit !== null && limitRule.amount > (weaponLimit ?? 0);
  const limit = isRaised ? limitRule.amount : (weaponLimit ?? null);
  const limitRules = isRaised ? [limitRule] : [];
  const targetAcRule = selectRules(rules, "shockTargetAc").find(({ amount }) => limit !== null && amount <= limit);
  return targetAcRule ? { limit: null, limitRules: [...limitRules, targetAcRule] } : { limit, limitRules };
}

function calculateShock({ shock, bonus }: WeaponDamageStats, rules: readonly ActiveRule[]): DamageSpec["minimum"] {
  const baseRule = findLargestRule(rules, "baseShock");
  const baseRules = baseRule && baseRule.amount > shock.damage ? [baseRule] : [];
  const baseAmount = baseRules[0]?.amount ?? shock.damage;
  if (!baseAmount || selectRules(rules, "shockImmunity").length) return undefined;
  const bonusRules = [...selectRules(rules, "damage"), ...selectRules(rules, "shock")];
  const { limit, limitRules } = resolveShockLimit(shock, rules);
  return {
    amount: Math.max(0, baseAmount + bonus + sumRuleAmounts(bonusRules)),
    maxDifficulty: limit ?? undefined,
    source: joinRuleNames([...baseRules, ...bonusRules, ...limitRules]),
  };
}

/** `rules` are those of the attacker and of the target. Of several rules that set the same dice, the last applies. */
export function calculateWeaponDamage(stats: WeaponDamageStats, rules: readonly ActiveRule[]): DamageSpec {
  const diceRules = selectRules(rules, "damageDice").slice(-1);
  const bonusRules = selectRules(rules, "damage");
  const missRule = selectRules(rules, "missDamage").at(-1);
  const sourceNames = [stats.effectNames, joinRuleNames([...diceRules, ...bonusRules])];
  return {
    formula: diceRules[0]?.text ?? stats.formula,
    bonus: stats.bonus + stats.skillBonus + sumRuleAmounts(bonusRules),
    bonusSource: sourceNames.filter(Boolean).join(", ") || undefined,
    minimum: calculateShock(stats, rules),
    onMiss: missRule && { formula: missRule.text, source: missRule.name },
  };
}
