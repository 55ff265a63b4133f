// The stored form of an item's rules, and its validation.
import type { Ruleset } from "../config/rulesets.ts";
import { getWorldSkills } from "../config/settings.ts";
import { getSourceProperty } from "../foundry/documents.ts";
import {
  createBooleanField,
  createIntegerField,
  createKeyedSchemaField,
  createRecordField,
  createStringField,
  type DataSchema,
} from "../foundry/fields.ts";
import { notifyError } from "../foundry/notifications.ts";
import { USE_PERIODS } from "../rules/common-rule-targets.ts";
import { createSampleResolver, findRuleError, type ItemRule, type RuleCatalog } from "../rules/item-rules.ts";
import type { VariableResolver } from "../rules/rule-formula.ts";

const BLANK_RULE: ItemRule = { target: "", condition: "always", value: "", level: 1, optional: false };

/**
 * An item type has rules if its schema includes these fields. `target` and `condition` have no `choices`, because Foundry
 * does not load an item whose field is invalid.
 */
export const createRuleSchema = (): DataSchema => ({
  rules: createRecordField({
    target: createStringField(),
    condition: createStringField(BLANK_RULE.condition),
    value: createStringField(),
    level: createIntegerField(1, 1, 99),
    optional: createBooleanField(),
  }),
  spentUses: createKeyedSchemaField(USE_PERIODS, () => createIntegerField()),
});

/** Creates the resolver that validates formulas. They may name a skill of any list, of the world or of `item`'s owner. */
export function createValidationResolver(item: Item, ruleset: Ruleset, catalog: RuleCatalog): VariableResolver {
  const ownerSkills = foundry.utils.getProperty(item, "actor.system.skills") as object | undefined;
  return createSampleResolver(
    catalog,
    Object.keys({ ...ruleset.allSkills, ...getWorldSkills(ruleset), ...ownerSkills }),
  );
}

/** Notifies the user and returns false if `changes` would add a malformed rule to `item`, or make a rule malformed. */
export function validateRuleUpdate(changes: object, item: Item, ruleset: Ruleset | null): boolean {
  const ruleChanges = foundry.utils.getProperty(changes, "system.rules") as Record<string, unknown> | undefined;
  const catalog = ruleset?.ruleCatalog;
  if (!ruleChanges || !catalog) return true;
  const resolveVariable = createValidationResolver(item, ruleset, catalog);
  const [error] = Object.entries(ruleChanges).flatMap(([id, change]) => {
    // A deletion has none of a rule's keys.
    if (!Object.keys(change ?? {}).some((key) => key in BLANK_RULE)) return [];
    const storedRule = getSourceProperty(item, `system.rules.${id}`) as ItemRule | undefined;
    // A rule that is already malformed must be repairable one field at a time.
    if (storedRule && findRuleError(catalog, storedRule, resolveVariable)) return [];
    const rule = { ...BLANK_RULE, ...storedRule, ...(change as Partial<ItemRule>) };
    // A macro may pass a number, which the field converts only later.
    const value: unknown = rule.value;
    return findRuleError(catalog, { ...rule, value: String(value) }, resolveVariable) ?? [];
  });
  if (error) notifyError(error);
  return !error;
}
