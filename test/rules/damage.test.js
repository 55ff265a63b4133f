import { describe, expect, it } from "vitest";
import { formatFormulaWithBonus, calculateDamageDealt } from "../../src/rules/damage.ts";
import { applyAddOperation } from "../../src/rules/resource-operations.ts";

describe("damage", () => {
  const minimum = { amount: 3, maxDifficulty: 15 };

  it.each([
    ["a hit deals what was rolled", { amount: 6, minimum }, true, 13, 6],
    ["a miss deals nothing", { amount: 6 }, false, 13, 0],
    ["a miss deals Shock to an AC no higher than the weapon's", { amount: 6, minimum }, false, 15, 3],
    ["a miss deals no Shock to a higher AC", { amount: 6, minimum }, false, 16, 0],
    ["a miss deals no Shock to an unknown AC", { amount: 6, minimum }, false, null, 0],
    ["Shock without maxDifficulty applies to any AC", { amount: 6, minimum: { amount: 3 } }, false, 30, 3],
    ["a hit never deals less than Shock", { amount: 1, minimum }, true, 10, 3],
    ["a negative amount does not heal", { amount: -1, minimum: { amount: -1 } }, true, 10, 0],
  ])("%s", (_, damage, isHit, ac, dealt) => {
    expect(calculateDamageDealt(damage, isHit, ac)).toBe(dealt);
  });

  it.each([
    [5, -3, 2],
    [5, -8, 0],
    [5, 3, 8],
    [5, 8, 9],
    [12, 2, 12],
    [null, -2, 7],
    [null, 2, null],
  ])("stops at 0 HP, and healing at the maximum of 9: %s HP and %s give %s", (hp, delta, expectedHp) => {
    const values = new Map([["hp.value", hp]]);
    applyAddOperation(values, { path: "hp.value", delta, limit: { max: 9 } });
    expect(values.get("hp.value")).toBe(expectedHp);
  });
});

it.each([
  ["1d8+1", 2, "1d8+3"],
  ["1d8 + 1", -1, "1d8"],
  ["1d6", -1, "1d6−1"],
  ["5", 2, "7"],
  ["1d6 * 2", 1, "1d6 * 2+1"],
  ["1d6 + @level", 0, "1d6 + @level"],
])("%s with a bonus of %i reads %s", (formula, bonus, expected) => {
  expect(formatFormulaWithBonus(formula, bonus)).toBe(expected);
});
