// The damage line of a card.
import type { DamageView } from "../../chat/card-view.ts";
import type { Ruleset } from "../../config/rulesets.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import type { RecipientCost } from "../../rules/damage.ts";
import type { DamageData } from "../../rules/damage.ts";

const appendSource = (text: string, source: string | undefined): string => (source ? `${text} (${source})` : text);

const formatMissDamage = ({ amount, formula, source }: NonNullable<DamageData["onMiss"]>): string =>
  appendSource(localizeKey("Card.missDamage", { amount }), `${formula}, ${source}`);

/** Formats what a miss dealt, or the minimum that replaced a lower hit. */
function formatMinimumDealt({ id }: Ruleset, { minimum, onMiss, isHit }: DamageView, dealt: number): string {
  const missDamage = isHit ? undefined : onMiss;
  const amount = dealt - (missDamage?.amount ?? 0);
  const parts = [
    missDamage && formatMissDamage(missDamage),
    amount > 0 && appendSource(localizeKey(`MinimumDamage.${id}.dealt`, { amount }), minimum?.source),
  ];
  return parts.filter(Boolean).join(" + ");
}

function formatDamage(ruleset: Ruleset, damage: DamageView): string {
  const { amount, dealt, formula, isHealing, minimum, onMiss, isHit } = damage;
  if (dealt === 0) return localizeKey("Card.noDamage");
  if (dealt !== null && (!isHit || dealt !== amount)) return formatMinimumDealt(ruleset, damage, dealt);
  const formulaSuffix = formula === `${amount}` ? "" : ` (${formula})`;
  const parts = [localizeKey(isHealing ? "Card.healing" : "Card.damage", { amount }) + formulaSuffix];
  if (dealt === null && minimum) {
    const parameters = { amount: minimum.amount, maxDifficulty: minimum.maxDifficulty ?? "–" };
    parts.push(appendSource(localizeKey(`MinimumDamage.${ruleset.id}.summary`, parameters), minimum.source));
  }
  if (dealt === null && onMiss) parts.push(formatMissDamage(onMiss));
  // With the names of their sources, the parts are too long for one line.
  return parts.join(onMiss || minimum?.source ? "\n" : " · ");
}

function formatRecipientCost({ id }: Ruleset, { amount, amountAtZeroHp }: RecipientCost): string {
  return localizeKey(`RecipientCost.${id}.${amount === amountAtZeroHp ? "fixed" : "variable"}`, {
    amount,
    amountAtZeroHp,
  });
}

/** A recipient's cost replaces an amount of 0. */
export function buildDamageTexts(ruleset: Ruleset, damage: DamageView): { text: string; detail?: string } {
  const text = formatDamage(ruleset, damage);
  if (!damage.recipientCost) return { text };
  const costText = formatRecipientCost(ruleset, damage.recipientCost);
  return damage.dealt === 0 ? { text: costText } : { text, detail: costText };
}
