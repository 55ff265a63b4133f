import * as fc from "fast-check";
import { expect, test } from "vitest";
import { calculateRepairableAp } from "../../../../src/games/osr/rules/repair.ts";

test("a repair restores the most AP that is both missing and paid for", async () => {
  const property = fc.property(fc.nat(20), fc.integer({ min: -5, max: 30 }), (missingAp, gold) => {
    expect(calculateRepairableAp(missingAp, gold)).toBe(Math.max(0, Math.min(missingAp, gold)));
  });
  await fc.assert(property, { seed: 20270108 });
});
