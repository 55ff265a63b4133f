import type { Ruleset } from "../config/rulesets.ts";
import { localizeKey } from "../foundry/i18n.ts";
import {
  calculateBonus,
  type Check,
  getEffectiveDifficulty,
  meetsDifficulty,
  omitSecretReminders,
} from "../rules/check.ts";
import { formatInteger } from "../rules/math.ts";
import { calculateSuccessProbability, getDistribution } from "../rules/probability.ts";
import {
  buildModifierSummary,
  formatCheckFormula,
  formatProbability,
  type ModifierSummary,
} from "../ui/check-summary.ts";

interface ChartBar {
  total: string;
  /** A percentage of the tallest bar. */
  height: number;
  isSuccess: boolean;
  isThreshold: boolean;
}

export interface RollPreview extends ModifierSummary {
  formula: string;
  against: string | false;
  probability: string | false;
  chart: ChartBar[];
}

/** An exploding die has no maximum total, so the chart ends at totals below this probability. */
const MIN_CHART_PROBABILITY = 0.002;

function buildChart(check: Check, difficulty: number | null): ChartBar[] {
  const distribution = getDistribution(check);
  const bonus = calculateBonus(check);
  const maxProbability = Math.max(...distribution);
  const lastIndex = distribution.findLastIndex((probability) => probability > MIN_CHART_PROBABILITY);
  return distribution
    .map((probability, sum) => ({
      total: formatInteger(sum + bonus),
      height: Math.round((probability / maxProbability) * 100),
      isSuccess: difficulty !== null && meetsDifficulty(check, sum, sum + bonus, difficulty),
      isThreshold: sum + bonus === difficulty,
    }))
    .slice(distribution.findIndex(Boolean), lastIndex + 1);
}

/** A `secret` difficulty is shown neither as a number nor as a probability. */
export function buildRollPreview(
  ruleset: Ruleset,
  check: Check,
  baseDifficulty: number | "secret" | null,
): RollPreview {
  const visibleCheck = baseDifficulty === "secret" ? omitSecretReminders(check) : check;
  const summary = { ...buildModifierSummary(ruleset, visibleCheck), formula: formatCheckFormula(check) };
  // A target number is on the roller's own sheet.
  if (baseDifficulty === "secret" && check.targetNumber === undefined) {
    return {
      ...summary,
      against: localizeKey("Card.againstSecret"),
      probability: false,
      chart: buildChart(check, null),
    };
  }
  const knownDifficulty = baseDifficulty === "secret" ? null : baseDifficulty;
  const difficulty = getEffectiveDifficulty(check, knownDifficulty);
  const probability = calculateSuccessProbability(check, knownDifficulty);
  return {
    ...summary,
    against: difficulty !== null && localizeKey("Card.against", { difficulty }),
    probability: probability !== null && formatProbability(probability),
    chart: buildChart(check, difficulty),
  };
}
