// The contexts of `partials/bar.hbs` and `partials/stat.hbs`.
import type { BaseActorModel } from "../actor/base-model.ts";
import type { CreatureModel } from "../actor/creature-model.ts";
import { getEffectNames } from "../actor/effect-modifiers.ts";
import { localizeKey } from "../foundry/i18n.ts";
import type { ResourcePool } from "../rules/damage.ts";
import { findLargestRule, sumRuleAmounts } from "../rules/item-rules.ts";
import { calculatePercent, formatSigned, sumValues } from "../rules/math.ts";
import type { SheetState } from "./sheet-state.ts";

/** One term of a derived value. */
export interface ValuePart {
  label: string;
  value: number;
}

/** The lines of a tooltip. */
export type Breakdown = { label: string; text: string }[];

export interface Stat {
  key: string;
  label: string;
  text: string | number;
  breakdown?: Breakdown;
}

export interface Bar extends ResourcePool {
  key: string;
  label: string;
  percent: number;
  isExceeded: boolean;
  /** The paths below `system` of the parts that are inputs. */
  valuePath?: string;
  maxPath?: string;
  breakdown?: Breakdown;
}

/** Returns one part for each item whose rules add to any of `paths`. */
function getRuleParts(model: BaseActorModel, paths: readonly string[]): ValuePart[] {
  const rules = paths.flatMap((path) => model.getPathRules(path));
  return [...Map.groupBy(rules, ({ name }) => name)].map(([label, itemRules]) => ({
    label,
    value: sumRuleAmounts(itemRules),
  }));
}

/** Lists `baseParts` and the rules on `effectPaths`, and attributes the rest of `total` to the effects on those paths. */
export function buildBreakdown(
  model: BaseActorModel,
  total: number,
  baseParts: readonly ValuePart[],
  effectPaths: readonly string[],
): Breakdown {
  const parts = [...baseParts, ...getRuleParts(model, effectPaths)];
  const effectPart = {
    label: getEffectNames(model.parent, effectPaths) ?? localizeKey("Sheet.otherParts"),
    value: total - sumValues(parts.map(({ value }) => value)),
  };
  return [...parts, effectPart]
    .filter(({ value }, index) => value !== 0 || index === 0)
    .map(({ label, value }, index) => ({ label, text: index ? formatSigned(value) : `${value}` }));
}

/** The label is `MOB.Stat.<key>`. */
export const buildStat = (key: string, text: string | number, breakdown?: Breakdown): Stat => ({
  key,
  label: localizeKey(`Stat.${key}`),
  text,
  breakdown,
});

/** The combat tracker's roll has no card of this system, so the tooltip names the rules and shows the reminders. */
export function buildInitiativeStat(model: CreatureModel): Stat {
  const { initiativeDice, initiativeBonus } = model;
  const diceRule = findLargestRule(model.getActiveRules(), "initiativeRolls");
  const reminders = model.getActiveRules({ rollKind: "initiative" });
  const breakdown = [
    ...(diceRule ? [{ label: diceRule.name, text: localizeKey("Rule.bestOf", { count: diceRule.amount }) }] : []),
    ...getRuleParts(model, ["initiative"]).map(({ label, value }) => ({ label, text: formatSigned(value) })),
    ...reminders.map(({ name, text }) => ({ label: `${name}: ${text}`, text: "" })),
  ];
  const text = initiativeDice + (initiativeBonus ? formatSigned(initiativeBonus) : "");
  return buildStat("initiative", text, breakdown.length ? breakdown : undefined);
}

/** The label is `MOB.Stat.<key>`. */
export function buildBar(key: string, { value, max }: ResourcePool, properties: Partial<Bar> = {}): Bar {
  const percent = calculatePercent(value, max);
  return { key, label: localizeKey(`Stat.${key}`), value, max, percent, isExceeded: value > max, ...properties };
}

/** Builds the bar of the pool at `key`, whose maximum the rules derive. */
export function buildDerivedPoolBar({ model }: SheetState, key: string, breakdown?: Breakdown): Bar {
  return buildBar(key, foundry.utils.getProperty(model, key) as ResourcePool, { valuePath: `${key}.value`, breakdown });
}

/** An input shows the stored maximum. If effects or rules change it, the bar shows their result instead, except in edit mode. */
export function buildStoredPoolBar(state: SheetState, key: string): Bar {
  const { model } = state;
  const bar = buildDerivedPoolBar(state, key);
  const maxPath = `${key}.max`;
  const basePart = { label: localizeKey("Sheet.maximum"), value: model.getSourceValue(maxPath) };
  const isModified = bar.max !== basePart.value;
  if (isModified) bar.breakdown = buildBreakdown(model, bar.max, [basePart], [maxPath]);
  return isModified && !state.isEditing ? bar : { ...bar, maxPath };
}
