import * as fc from "fast-check";
import { expect, test } from "vitest";
import { sumValues } from "../../src/rules/math.ts";
import { splitAmount } from "../../src/rules/shares.ts";

test("the first shares receive the remainder", () => {
  expect(splitAmount(101, 3)).toEqual([34, 34, 33]);
  expect(splitAmount(1, 3)).toEqual([1, 0, 0]);
});

test("the shares add up to the total, and differ by at most 1", async () => {
  const property = fc.asyncProperty(fc.nat(1e9), fc.integer({ min: 1, max: 60 }), async (total, count) => {
    const shares = splitAmount(total, count);
    expect(sumValues(shares)).toBe(total);
    expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
  });
  await fc.assert(property);
});
