import * as fc from "fast-check";
import { expect, test } from "vitest";
import { filterCatalog, normalizeSearchText } from "../../src/rules/catalog.ts";

const RUN_OPTIONS = { seed: 20270108, numRuns: 300 };

const buildEntry = (name, values) => ({
  type: "gear",
  searchText: normalizeSearchText(name),
  techLevel: null,
  price: null,
  ...values,
});
const getSearchTexts = (entries, filter) => filterCatalog(entries, filter).map(({ searchText }) => searchText);

test("a query matches each word in any order, case and diacritics, with prefix matches first", () => {
  const entries = ["Laser Rifle", "Rifle", "Épée"].map((name) => buildEntry(name));
  expect(getSearchTexts(entries, { query: " RIF" })).toEqual(["rifle", "laser rifle"]);
  expect(getSearchTexts(entries, { query: "rifle las" })).toEqual(["laser rifle"]);
  expect(getSearchTexts(entries, { query: "epee" })).toEqual(["epee"]);
  expect(getSearchTexts(entries, { query: ".*" })).toEqual([]);
});

test("an entry without a tech level passes its limit, and one without a price fails its limit", () => {
  expect(filterCatalog([buildEntry("Rope")], { maxTechLevel: 0 })).toHaveLength(1);
  expect(filterCatalog([buildEntry("Rope")], { maxPrice: 100 })).toHaveLength(0);
});

test("a filter returns the intersection of the results of its parts", async () => {
  const [type, text] = [fc.constantFrom("gear", "weapon"), fc.stringMatching(/^[ab ]{0,4}$/)];
  const entry = fc.record({ type, searchText: text, techLevel: fc.option(fc.nat(6)), price: fc.option(fc.nat(9)) });
  const filters = fc.record({ query: text, type, maxTechLevel: fc.nat(6), maxPrice: fc.nat(9) }, { requiredKeys: [] });
  const property = fc.property(fc.array(entry), filters, (entries, filter) => {
    const partResults = Object.entries(filter).map(([key, value]) => filterCatalog(entries, { [key]: value }));
    const expected = entries.filter((candidate) => partResults.every((result) => result.includes(candidate)));
    const result = filterCatalog(entries, filter);
    expect(result).toHaveLength(expected.length);
    expect(expected.every((candidate) => result.includes(candidate))).toBe(true);
  });
  await fc.assert(property, RUN_OPTIONS);
});
