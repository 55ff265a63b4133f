import * as fc from "fast-check";
import { expect, test } from "vitest";
import { calculateReload } from "../../../../src/games/swn/rules/ammunition.ts";
import { sumValues } from "../../../../src/rules/math.ts";

test.each([
  ["rounds", 4, [80], { shotCount: 30, spentQuantities: [26] }],
  ["rounds", 4, [10, 5], { shotCount: 19, spentQuantities: [10, 5] }],
  ["missile", 29, [0, 2], { shotCount: 30, spentQuantities: [0, 1] }],
  ["cellA", 4, [0, 2, 3], { shotCount: 30, spentQuantities: [0, 1, 0] }],
  ["cellB", 30, [2], { shotCount: 30, spentQuantities: [0] }],
  ["cellA", 4, [], { shotCount: 4, spentQuantities: [] }],
])("%s reload a magazine of %i/30 from %j", (kind, value, stock, expected) => {
  expect(calculateReload(kind, { value, max: 30 }, stock)).toEqual(expected);
});

test("a reload neither creates nor loses a round, and fills the magazine if the stock allows", () => {
  const property = fc.property(fc.nat(30), fc.array(fc.nat(20), { maxLength: 4 }), (value, stock) => {
    const { shotCount, spentQuantities } = calculateReload("rounds", { value, max: 30 }, stock);
    expect(shotCount).toBe(Math.min(30, value + sumValues(stock)));
    expect(sumValues(spentQuantities)).toBe(shotCount - value);
    expect(spentQuantities.every((quantity, index) => quantity >= 0 && quantity <= stock[index])).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});
