import * as fc from "fast-check";
import { expect, test } from "vitest";
import { buildStackKey, calculatePurchasePrice, calculateSalePrice, validateInteger } from "../../src/rules/trade.ts";

const RUN_OPTIONS = { seed: 20270108, numRuns: 300 };
const LOT = fc.record({ price: fc.nat(1e9), lotSize: fc.integer({ min: 1, max: 999 }) });
const QUANTITY = fc.integer({ min: 1, max: 999 });

test("whole lots cost their listed price", async () => {
  const property = fc.property(LOT, QUANTITY, (lot, lotCount) => {
    expect(calculatePurchasePrice(lot, lotCount * lot.lotSize)).toBe(lotCount * lot.price);
    expect(calculateSalePrice(lot, lotCount * lot.lotSize)).toBe(lotCount * lot.price);
  });
  await fc.assert(property, RUN_OPTIONS);
});

test("no split of a purchase or of a sale creates money", async () => {
  const property = fc.property(LOT, QUANTITY, QUANTITY, (lot, first, second) => {
    const [buy, sell] = [calculatePurchasePrice, calculateSalePrice].map((calculate) => calculate.bind(null, lot));
    expect(sell(first) + sell(second)).toBeLessThanOrEqual(buy(first + second));
    expect(sell(first + second)).toBeLessThanOrEqual(buy(first) + buy(second));
  });
  await fc.assert(property, RUN_OPTIONS);
});

test.each([
  [0, "outOfRange"],
  [-1, "outOfRange"],
  [11, "outOfRange"],
  [1.5, "notInteger"],
  [NaN, "notInteger"],
])("validateInteger rejects %d with %s", (value, code) => {
  expect(() => validateInteger("Quantity", value, 1, 10)).toThrow(code);
});

test("a stack key depends on every value except key order and the ignored paths", async () => {
  const values = fc.dictionary(fc.stringMatching(/^[a-e]{1,3}$/), fc.oneof(fc.integer(), fc.string(), fc.boolean()));
  const property = fc.property(values, fc.nat(), (system, quantity) => {
    const getKey = (data) => buildStackKey({ system: data }, ["system.quantity"]);
    const reversed = Object.fromEntries(Object.entries(system).reverse());
    expect(getKey({ ...reversed, quantity })).toBe(getKey(system));
    for (const [key, value] of Object.entries(system)) {
      expect(getKey({ ...system, [key]: `${value}1` })).not.toBe(getKey(system));
    }
  });
  await fc.assert(property, RUN_OPTIONS);
});
