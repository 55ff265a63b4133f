import * as fc from "fast-check";
import { expect, test } from "vitest";
import { getEncumbranceBand, getEncumbranceLimits } from "../../../../src/games/swn/rules/encumbrance.ts";
import { calculateEncumbrance } from "../../../../src/rules/inventory.ts";

function getMove(strength, readied, stowed) {
  const limits = getEncumbranceLimits(strength);
  const loads = { readied: { value: readied, max: limits.readied }, stowed: { value: stowed, max: limits.stowed } };
  return getEncumbranceBand(loads).move;
}

test("the limits are half of Strength readied and Strength stowed", () => {
  expect(getEncumbranceLimits(11)).toEqual({ readied: 5, stowed: 11 });
});

test("encumbrance is multiplied by the number of bundles, of which an incomplete one counts", () => {
  const stacks = [
    { encumbrance: 2, quantity: 3, bundleSize: 1 },
    { encumbrance: 1, quantity: 1, bundleSize: 1 },
  ];
  expect(calculateEncumbrance(stacks)).toBe(7);
  const patchLoads = [0, 1, 3, 4].map((quantity) =>
    calculateEncumbrance([{ encumbrance: 1, quantity, bundleSize: 3 }]),
  );
  expect(patchLoads).toEqual([0, 1, 1, 2]);
});

test.each([
  [5, 11, 10],
  [6, 11, 7],
  [7, 15, 7],
  [8, 11, 5],
  [5, 16, 5],
  [9, 19, 5],
  [10, 0, 0],
  [0, 20, 0],
])("Str 11 with %i readied and %i stowed moves %i m", (readied, stowed, expected) => {
  expect(getMove(11, readied, stowed)).toBe(expected);
});

test("more load never increases the move", () => {
  const load = fc.nat(30);
  const property = fc.property(fc.integer({ min: 3, max: 18 }), load, load, (strength, readied, stowed) => {
    const heavierMoves = [getMove(strength, readied + 1, stowed), getMove(strength, readied, stowed + 1)];
    expect(Math.max(...heavierMoves)).toBeLessThanOrEqual(getMove(strength, readied, stowed));
  });
  fc.assert(property, { seed: 1 });
});
