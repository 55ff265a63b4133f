// The context, actions and edits of `item/rules.hbs`.
import { buildKeyDeletion } from "../foundry/compatibility.ts";
import { updateDocument } from "../foundry/documents.ts";
import { localizeKey } from "../foundry/i18n.ts";
import { findItemModel } from "../item/model.ts";
import { createValidationResolver } from "../item/rule-schema.ts";
import {
  evaluateRuleValue,
  findRuleCondition,
  findRuleError,
  findRuleTarget,
  type ItemRule,
  type RuleCatalog,
  type RuleTarget,
} from "../rules/item-rules.ts";
import { createRange } from "../rules/math.ts";
import type { VariableResolver } from "../rules/rule-formula.ts";
import type { InputContext } from "../ui/control-contexts.ts";
import { promptDeletion } from "../ui/delete-button.ts";
import { defineOwnerActions } from "./define-actions.ts";
import { getItemRuleset } from "./item-skills.ts";

const RULES_PATH = "system.rules";

interface RuleEditor {
  rules: Partial<Record<string, ItemRule>>;
  catalog: RuleCatalog;
  /** Undefined if the item has no levels. */
  maxLevel: number | undefined;
  resolveVariable: VariableResolver;
}

interface Sheet {
  item: Item;
  isEditable: boolean;
}

/** Returns undefined if the type of `item` has no rules. */
export function findRuleEditor(item: Item): RuleEditor | undefined {
  const model = findItemModel(item);
  const ruleset = getItemRuleset(item);
  const catalog = ruleset.ruleCatalog;
  if (!model?.rules || !catalog) return undefined;
  const resolveVariable = createValidationResolver(item, ruleset, catalog);
  return { rules: model.rules, catalog, maxLevel: model.ruleLevel?.max, resolveVariable };
}

/** A stored value that is not among `values` gets a blank option, so that selecting any other is a change. */
function buildOptions(
  values: readonly string[],
  currentValue: string,
  getLabel: (value: string) => string,
): InputContext["options"] {
  const options = values.map((value) => ({ value, label: getLabel(value), isSelected: value === currentValue }));
  return values.includes(currentValue) ? options : [{ value: currentValue, label: "–", isSelected: true }, ...options];
}

const getTargetLabel = (key: string): string => localizeKey(`RuleTarget.${key}.label`);

function buildRuleInputs({ catalog, maxLevel }: RuleEditor, id: string, rule: ItemRule): object {
  const buildInput = (field: keyof ItemRule, properties: Partial<InputContext>): InputContext => ({
    key: `rules.${id}.${field}`,
    path: `${RULES_PATH}.${id}.${field}`,
    label: localizeKey(`Rule.${field}`),
    ...properties,
  });
  const { conditions = [], valueType = "none" } = findRuleTarget(catalog, rule.target) ?? {};
  const { rollKind, isTarget } = findRuleCondition(catalog, rule.condition) ?? {};
  const hasSwitch = rollKind !== undefined && rollKind !== "initiative" && !isTarget;
  const targetKeys = catalog.targets.map(({ key }) => key);
  const levels = createRange(1, maxLevel ?? 0).map(String);
  return {
    target: buildInput("target", { options: buildOptions(targetKeys, rule.target, getTargetLabel) }),
    condition: buildInput("condition", {
      options: buildOptions(conditions, rule.condition, (key) => localizeKey(`RuleCondition.${key}`)),
    }),
    level: levels.length > 0 && buildInput("level", { options: buildOptions(levels, `${rule.level}`, String) }),
    value:
      valueType !== "none" && buildInput("value", { label: localizeKey(`RuleValue.${valueType}`), value: rule.value }),
    optional: hasSwitch && buildInput("optional", { isCheckbox: true, isChecked: rule.optional }),
  };
}

export function buildRuleRows(item: Item): object[] {
  const editor = findRuleEditor(item);
  if (!editor) return [];
  const level = findItemModel(item)?.ruleLevel?.value ?? Infinity;
  return Object.entries(editor.rules as Record<string, ItemRule>).map(([id, rule], index) => ({
    id,
    name: localizeKey("Rule.name", { number: index + 1 }),
    isInactive: rule.level > level,
    inputs: buildRuleInputs(editor, id, rule),
    error: findRuleError(editor.catalog, rule, editor.resolveVariable)?.message,
  }));
}

/** Returns the fields that must change with the target of `rule` to keep it well-formed. */
function buildTargetChanges({ catalog, resolveVariable }: RuleEditor, rule: ItemRule, target: RuleTarget): object {
  const condition = target.conditions.includes(rule.condition) ? rule.condition : (target.conditions[0] ?? "");
  const keepsValue =
    findRuleTarget(catalog, rule.target)?.valueType === target.valueType &&
    !findRuleError(catalog, { ...rule, target: target.key, condition }, resolveVariable);
  return { target: target.key, condition, ...(!keepsValue && { value: target.defaultValue }) };
}

function buildRuleChanges(editor: RuleEditor, rule: ItemRule, field: string, value: string | boolean): object {
  const target = findRuleTarget(editor.catalog, field === "target" ? `${value}` : rule.target);
  if (target && field === "target") return buildTargetChanges(editor, rule, target);
  if (target && field === "value") evaluateRuleValue(target, `${value}`, editor.resolveVariable);
  return { [field]: field === "level" ? Number(value) : value };
}

export const isRulePath = (path: string): boolean => path.startsWith(`${RULES_PATH}.`);

/** Throws the cause if `value` is malformed. It does nothing if the rule was deleted meanwhile. */
export async function saveRuleField(item: Item, path: string, value: string | boolean): Promise<void> {
  const [id = "", field = ""] = path.slice(RULES_PATH.length + 1).split(".");
  const editor = findRuleEditor(item);
  const rule = editor?.rules[id];
  if (!editor || !rule) return;
  await updateDocument(item, { [`${RULES_PATH}.${id}`]: buildRuleChanges(editor, rule, field, value) });
}

async function addRule({ item }: Sheet): Promise<void> {
  const target = findRuleEditor(item)?.catalog.targets[0];
  if (!target) return;
  const [condition = ""] = target.conditions;
  const rule: ItemRule = { target: target.key, condition, value: target.defaultValue, level: 1, optional: false };
  await updateDocument(item, { [`${RULES_PATH}.${foundry.utils.randomID()}`]: rule });
}

async function deleteRule({ item }: Sheet, { ruleId = "", ruleName = "" }: DOMStringMap): Promise<void> {
  if (await promptDeletion(ruleName)) await updateDocument(item, buildKeyDeletion(RULES_PATH, ruleId));
}

export const RULE_ACTIONS = defineOwnerActions({ addRule, deleteRule });
