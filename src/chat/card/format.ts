// Localized text for the parts of a `CardView`.
import { formatAttributeSkill, getCheckKindLabel, getCheckLabel, getSkillLabel } from "../../config/labels.ts";
import type { Ruleset } from "../../config/rulesets.ts";
import { getWorldSkills } from "../../config/settings.ts";
import { formatList, hasTranslation, localizeKey, localizePlural } from "../../foundry/i18n.ts";
import type { RequestedCheck } from "../../rules/check-options.ts";
import { type CheckOutcome, isSuccessOutcome } from "../../rules/check.ts";
import type { ContestMode, ContestRank } from "../../rules/contest.ts";
import type { MessageParameters } from "../../rules/user-error.ts";
import type { CardView, HistoryEntry, RollView, SideView } from "../card-view.ts";

export interface OutcomeLabel {
  text: string;
  /** A CSS class. */
  tone: "success" | "failure" | "neutral" | "pending";
}

const RANK_TONES = { won: "success", lost: "failure", tied: "neutral" } as const;

export const getDisplayName = ({ name }: { name: string | null }): string => name ?? localizeKey("Card.unnamedNpc");

/** Returns `MOB.CheckKind.<kind>.<key>` if the kind overrides that text, and otherwise `defaultKey`. */
export function localizeForKind(kind: string, key: string, defaultKey: string, parameters?: MessageParameters): string {
  const kindKey = `CheckKind.${kind}.${key}`;
  return localizeKey(hasTranslation(kindKey) ? kindKey : defaultKey, parameters);
}

/** Formats a request such as `Notice or Dex/Pilot (trained only)`. */
export function formatRequestedCheck(request: RequestedCheck, ruleset: Ruleset): string {
  const { skills = [], attribute, save, roll } = request;
  if (save) return localizeKey(`Save.${save}`);
  if (roll) return getCheckKindLabel(roll);
  const worldSkills = getWorldSkills(ruleset);
  const labels = skills
    .filter(({ isOptional }) => !isOptional)
    .map((option) => {
      const skillLabel = getSkillLabel(option.skill, worldSkills[option.skill] ?? option);
      const label = formatAttributeSkill(option.attribute ?? attribute, skillLabel);
      const constraints = ruleset.skillConstraints
        .filter((key) => option[key] ?? request[key])
        .map((key) => localizeKey(`Constraint.${key}`));
      return constraints.length ? `${label} (${constraints.join(", ")})` : label;
    });
  return formatList(labels, "disjunction") || formatAttributeSkill(attribute, undefined);
}

export function formatSideCheck({ check, maskedRoll, request }: SideView, { ruleset }: CardView): string {
  if (check) return getCheckLabel(check);
  if (maskedRoll) return getCheckKindLabel(maskedRoll.kind);
  return request ? formatRequestedCheck(request, ruleset) : "";
}

function getCheckOutcomeLabel(kind: string, outcome: CheckOutcome): OutcomeLabel {
  const text = localizeForKind(kind, outcome, `Outcome.${outcome}`);
  return { text, tone: isSuccessOutcome(outcome) ? "success" : "failure" };
}

export function getRollOutcomeLabel({ outcome, band, check }: RollView): OutcomeLabel | undefined {
  if (outcome) return getCheckOutcomeLabel(check.kind, outcome);
  return band ? { text: localizeKey(`Band.${band}`), tone: "neutral" } : undefined;
}

export function getOutcomeLabel(side: SideView, view: CardView): OutcomeLabel | undefined {
  const { status, rank, roll, maskedRoll, isPc } = side;
  if (view.kind === "use") return undefined;
  if (status !== "rolled") return { text: localizeKey(`Status.${status}`), tone: "pending" };
  if (view.mode === "each" && !isPc) return { text: localizeKey("Status.opposition"), tone: "pending" };
  if (rank) {
    const text = localizeKey(`Outcome.${roll?.isCriticalFailure ? "criticalFailure" : rank.outcome}`);
    return { text, tone: RANK_TONES[rank.outcome] };
  }
  if (maskedRoll?.outcome) return getCheckOutcomeLabel(maskedRoll.kind, maskedRoll.outcome);
  return roll ? getRollOutcomeLabel(roll) : { text: localizeKey("Status.rolled"), tone: "pending" };
}

function formatWinners(sides: readonly SideView[], mode: ContestMode, hasSeparateDefenses: boolean): string {
  const getNames = (outcome: ContestRank["outcome"]): string[] =>
    sides.filter(({ rank }) => rank?.outcome === outcome).map(getDisplayName);
  const [attacker] = sides;
  if (hasSeparateDefenses && attacker?.rank?.outcome === "won") {
    return localizeKey("Card.winsAgainst", { name: getDisplayName(attacker), names: formatList(getNames("lost")) });
  }
  const winnerNames = getNames("won");
  if (winnerNames.length) return localizePlural("Card.winners", winnerNames.length, { names: formatList(winnerNames) });
  const tiedNames = getNames("tied");
  if (tiedNames.length) return localizeKey("Card.tie", { names: formatList(tiedNames) });
  return localizeKey(mode === "each" ? "Card.oppositionWins" : "Card.nobodyWins");
}

/** Returns undefined until the contest is decided. `tieRule` is set if that rule decided it. */
export function formatContestResult({
  sides,
  mode,
  ruleset,
  hasSeparateDefenses,
}: CardView): { text: string; tieRule?: string } | undefined {
  const rankedSides = sides.filter(({ status, isPc }) => status !== "skipped" && (mode === "highest" || isPc));
  if (!mode || !rankedSides.length || !rankedSides.every(({ rank }) => rank)) return undefined;
  const text = formatWinners(rankedSides, mode, hasSeparateDefenses);
  if (!rankedSides.some(({ rank }) => rank?.isByTieRule)) return { text };
  return { text, tieRule: localizeKey(`TieRule.${ruleset.tieRule}`) };
}

export const formatHistoryEntry = ({ textKey, parameters, reverted }: HistoryEntry): string =>
  localizeKey(`History.${textKey}`, reverted ? { ...parameters, text: formatHistoryEntry(reverted) } : parameters);
