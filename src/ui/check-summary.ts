import { formatDicePool, getModifierLabel } from "../config/labels.ts";
import type { Ruleset } from "../config/rulesets.ts";
import { calculateBonus, type Check, type Reminder, resolveModifiers } from "../rules/check.ts";
import { formatSigned } from "../rules/math.ts";

export interface ModifierSummary {
  modifiers: { label: string; value: string }[];
  tags: string[];
  reminders: Reminder[];
}

/** Probabilities closer than this to 0 or 1 differ from it only by floating-point error. */
export const PROBABILITY_EPSILON = 1e-12;

/** The resolution of a formatted probability. */
const PROBABILITY_STEP = 0.001;

const percentFormats = new Map<string, Intl.NumberFormat>();

function formatPercent(fraction: number): string {
  const { lang } = game.i18n;
  // Constructing a format is slow, and the party view formats hundreds of values.
  const format =
    percentFormats.get(lang) ?? new Intl.NumberFormat(lang, { style: "percent", maximumFractionDigits: 1 });
  percentFormats.set(lang, format);
  return format.format(fraction);
}

/** Never rounds to 0% or 100%. */
export function formatProbability(probability: number): string {
  if (probability > PROBABILITY_EPSILON && probability < PROBABILITY_STEP) return `<${formatPercent(PROBABILITY_STEP)}`;
  if (probability < 1 - PROBABILITY_EPSILON && probability > 1 - PROBABILITY_STEP) {
    return `>${formatPercent(1 - PROBABILITY_STEP)}`;
  }
  return formatPercent(Math.max(0, probability));
}

export const formatCheckFormula = (check: Check): string =>
  `${formatDicePool(check.pool)} ${formatSigned(calculateBonus(check))}`;

/** The roll dialog's preview and the card show the same summary. */
export function buildModifierSummary(ruleset: Ruleset, check: Check): ModifierSummary {
  const poolTags = check.pool.count > check.pool.keep ? [formatDicePool(check.pool)] : [];
  return {
    modifiers: resolveModifiers(check).map((modifier) => ({
      label: getModifierLabel(check, modifier),
      value: formatSigned(modifier.value),
    })),
    tags: [...poolTags, ...ruleset.getCheckTags(check)],
    reminders: check.reminders ?? [],
  };
}
