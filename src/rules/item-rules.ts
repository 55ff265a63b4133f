// The declarative rules of an item. Each game defines what they can change, and under which conditions.
import type { CheckOptions } from "./check-options.ts";
import type { Check } from "./check.ts";
import { clampValue, MAX_INTEGER_INPUT } from "./math.ts";
import { evaluateDiceFormula, evaluateNumberFormula, type VariableResolver } from "./rule-formula.ts";
import { catchUserError, throwUserError, UserError } from "./user-error.ts";

/** A rule as it is stored. Any string may be malformed. */
export interface ItemRule {
  /** The key of a `RuleTarget`. */
  target: string;
  /** The key of a `RuleCondition`. */
  condition: string;
  /** A formula or a text, as the target's `valueType` says. */
  value: string;
  /** The item's minimum level. */
  level: number;
  /** It applies only to some rolls that meet its condition, so its switch starts off. */
  optional: boolean;
}

/** What a rule can change. `MOB.RuleTarget.<key>` holds its `label`, and may hold a `summary` for a switch. */
export interface RuleTarget {
  key: string;
  valueType: "number" | "dice" | "text" | "none";
  /** The keys of the conditions that it accepts. The first is the default. */
  conditions: readonly string[];
  defaultValue: string;
  /** The limits of a number. */
  range?: readonly [min: number, max: number];
  /** The derived value to which its number is added. */
  path?: string;
  applyToCheck?(check: Check, rule: ActiveRule, options: CheckOptions): Check;
}

/** When a rule applies. It is labelled by `MOB.RuleCondition.<key>`. */
export interface RuleCondition {
  key: string;
  /** A check kind, or `initiative`. Absent for a condition on a derived value. */
  rollKind?: string;
  /** The item's owner is the target of the roll, and not its roller. */
  isTarget?: boolean;
  /** The roll uses one of the skills that the item lists. */
  usesItemSkill?: boolean;
  /** The item's owner or the item in use has one of these `ruleTags`. */
  tags?: readonly string[];
}

/** The facts with which conditions are compared. */
export type RuleSituation = Omit<RuleCondition, "key">;

export interface RuleCatalog {
  /** The first is the target of a new rule. */
  targets: readonly RuleTarget[];
  conditions: readonly RuleCondition[];
  /** Returns the `@` paths that a formula may read. No rule may change them, so the order of rules does not matter. */
  getVariablePaths(skillKeys: readonly string[]): string[];
}

/** A well-formed rule whose condition is met. */
export interface ActiveRule {
  target: RuleTarget;
  /** The name of its item. */
  name: string;
  /** The result of a `number` formula, and otherwise 0. */
  amount: number;
  /** The result of a `dice` formula or a `text`, and otherwise blank. */
  text: string;
  isOptional: boolean;
  /** It belongs to a targeted NPC. */
  isSecret?: boolean;
}

const MAX_TEXT_LENGTH = 300;

const getRange = ({ range }: RuleTarget): readonly [number, number] => range ?? [-MAX_INTEGER_INPUT, MAX_INTEGER_INPUT];

export const findRuleTarget = ({ targets }: RuleCatalog, key: string): RuleTarget | undefined =>
  targets.find((target) => target.key === key);

export const findRuleCondition = ({ conditions }: RuleCatalog, key: string): RuleCondition | undefined =>
  conditions.find((condition) => condition.key === key);

/** A constant outside the target's range throws. A result that depends on the actor is clamped to it. */
function evaluateAmount(target: RuleTarget, formula: string, resolveVariable: VariableResolver): number {
  const [min, max] = getRange(target);
  const amount = evaluateNumberFormula(formula, resolveVariable);
  if (!formula.includes("@") && (amount < min || amount > max)) throwUserError("ruleRange", { formula, min, max });
  return clampValue(amount, min, max);
}

/** Throws the cause if `value` is malformed for `target`. */
export function evaluateRuleValue(
  target: RuleTarget,
  value: string,
  resolveVariable: VariableResolver,
): Pick<ActiveRule, "amount" | "text"> {
  const { valueType } = target;
  if (valueType === "none") return { amount: 0, text: "" };
  if (valueType === "text") {
    if (value.length > MAX_TEXT_LENGTH) throwUserError("ruleTooLong", { max: MAX_TEXT_LENGTH });
    return { amount: 0, text: value.trim() };
  }
  if (!value.trim()) throwUserError("ruleBlank");
  if (valueType === "dice") return { amount: 0, text: evaluateDiceFormula(value, resolveVariable) };
  return { amount: evaluateAmount(target, value, resolveVariable), text: "" };
}

function requireRuleTarget(catalog: RuleCatalog, rule: ItemRule): RuleTarget {
  const target = findRuleTarget(catalog, rule.target) ?? throwUserError("ruleTarget", { name: rule.target });
  if (!target.conditions.includes(rule.condition)) throwUserError("ruleCondition", { name: rule.condition });
  return target;
}

/** Creates a resolver for validation without an actor, in which each known path has the value 1. */
export function createSampleResolver(catalog: RuleCatalog, skillKeys: readonly string[]): VariableResolver {
  const paths = catalog.getVariablePaths(skillKeys);
  return (path) => (paths.includes(path) ? 1 : undefined);
}

/** Returns why `rule` is malformed, or undefined if it is not. */
export function findRuleError(
  catalog: RuleCatalog,
  rule: ItemRule,
  resolveVariable: VariableResolver,
): UserError | undefined {
  const result = catchUserError(() => evaluateRuleValue(requireRuleTarget(catalog, rule), rule.value, resolveVariable));
  return result instanceof UserError ? result : undefined;
}

function isConditionMet(condition: RuleCondition | undefined, situation: RuleSituation): boolean {
  if (!condition || condition.rollKind !== situation.rollKind) return false;
  if (Boolean(condition.isTarget) !== Boolean(situation.isTarget)) return false;
  if (condition.usesItemSkill && !situation.usesItemSkill) return false;
  return condition.tags?.some((tag) => situation.tags?.includes(tag)) ?? true;
}

/** Returns those of an item's `rules` that change something in `situation`. It skips a malformed rule. */
export function resolveRules(
  catalog: RuleCatalog,
  { name, rules }: { name: string; rules: readonly ItemRule[] },
  situation: RuleSituation,
  resolveVariable: VariableResolver,
): ActiveRule[] {
  const resolveRule = (rule: ItemRule): ActiveRule => {
    const target = requireRuleTarget(catalog, rule);
    return { target, name, isOptional: rule.optional, ...evaluateRuleValue(target, rule.value, resolveVariable) };
  };
  return rules
    .filter(({ condition }) => isConditionMet(findRuleCondition(catalog, condition), situation))
    .map((rule) => catchUserError(() => resolveRule(rule)))
    .filter((result): result is ActiveRule => !(result instanceof UserError))
    .filter(({ target, amount, text }) => target.valueType === "none" || amount !== 0 || text !== "");
}

export const selectRules = (rules: readonly ActiveRule[], targetKey: string): ActiveRule[] =>
  rules.filter(({ target }) => target.key === targetKey);

/** Returns the rule on `targetKey` with the largest amount, for a target whose rules do not add up. */
export const findLargestRule = (rules: readonly ActiveRule[], targetKey: string): ActiveRule | undefined =>
  selectRules(rules, targetKey).sort((a, b) => b.amount - a.amount)[0];

export const sumRuleAmounts = (rules: readonly ActiveRule[]): number =>
  rules.reduce((total, { amount }) => total + amount, 0);

/** Returns the distinct item names of `rules`, or undefined if there are none. */
export const joinRuleNames = (rules: readonly ActiveRule[]): string | undefined =>
  [...new Set(rules.map(({ name }) => name))].join(", ") || undefined;
