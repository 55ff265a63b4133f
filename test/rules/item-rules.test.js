import * as fc from "fast-check";
import { expect, test } from "vitest";
import { SWN_RULE_CATALOG } from "../../src/games/swn/rules/rule-catalog.ts";
import { createSampleResolver, findRuleError, resolveRules } from "../../src/rules/item-rules.ts";
import { evaluateDiceFormula, evaluateNumberFormula } from "../../src/rules/rule-formula.ts";
import { RULE_ARBITRARY } from "./rule-arbitraries.js";

const resolveLevel = (path) => (path === "level" ? 5 : undefined);

test.each([
  ["+2", 2],
  ["−1", -1],
  ["10 - 2 - 3", 5],
  ["1 + 2 * 3", 7],
  ["(1 + 2) * -3", -9],
  ["@level / 2", 2],
  ["@level-1", 4],
  ["15 + ceil(@level / 2)", 18],
  ["max(0, min(3, @level), 1)", 3],
])("the formula %s is %i", (formula, expected) => {
  expect(evaluateNumberFormula(formula, resolveLevel)).toBe(expected);
});

test.each([
  ["d6", "1d6"],
  ["2d6 - 1", "2d6-1"],
  ["(@level)d(2 * 4) + @level - 5", "5d8"],
])("the dice formula %s is %s", (formula, expected) => {
  expect(evaluateDiceFormula(formula, resolveLevel)).toBe(expected);
});

test.each([
  ["damage", "attack", " ", "ruleBlank"],
  ["damage", "attack", "(1 + 2", "ruleBrackets"],
  ["damage", "attack", "1 + 2)", "ruleBrackets"],
  ["damage", "attack", "1 +", "ruleOperator"],
  ["damage", "attack", "1 2", "ruleOperator"],
  ["damage", "attack", "two", "ruleWord"],
  ["damage", "attack", "constructor(1)", "ruleWord"],
  ["damage", "attack", "@skills.shot.level", "rulePath"],
  ["damage", "attack", "1d6", "ruleHasDice"],
  ["damage", "attack", "1 / 0", "ruleNotFinite"],
  ["damage", "attack", "(".repeat(101), "ruleTooLong"],
  ["damage", "always", "1", "ruleCondition"],
  ["missDamage", "attack", "4", "ruleNoDice"],
  ["missDamage", "attack", "999d6", "ruleDiceRange"],
  ["dice", "skillCheck", "5", "ruleRange"],
  ["luck", "always", "1", "ruleTarget"],
])("a rule on %s when %s with the value %j is rejected as %s", (target, condition, value, code) => {
  const resolveVariable = createSampleResolver(SWN_RULE_CATALOG, ["shoot"]);
  expect(findRuleError(SWN_RULE_CATALOG, { target, condition, value }, resolveVariable)?.code).toBe(code);
});

test("any rule resolves to a bounded integer and rollable dice, or is skipped", () => {
  const property = fc.property(RULE_ARBITRARY, fc.integer({ min: -1, max: 99 }), (rule, variable) => {
    const situation = SWN_RULE_CATALOG.conditions.find(({ key }) => key === rule.condition) ?? {};
    const rules = resolveRules(SWN_RULE_CATALOG, { name: "Item", rules: [rule] }, situation, () => variable);
    for (const { target, amount, text } of rules) {
      expect(Number.isInteger(amount) && Math.abs(amount) <= 999).toBe(true);
      if (target.valueType === "dice") expect(text).toMatch(/^\d{1,2}d\d{1,3}([+-]\d{1,3})?$/);
    }
  });
  fc.assert(property, { seed: 13, numRuns: 3000 });
});
