import "./foundry-globals.js";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { validateByteCount } from "../../../src/features/import/limits.ts";
import * as fixtures from "./fixtures.js";
import { parseInput, parseSources } from "./parse-helpers.js";

const LINE = "Guard 1 10 +0 1d6 10m 6 +1 15+\n";
const createSource = (text) => ({ name: "file", text });

test("20 MB is the limit, in bytes and over all files", () => {
  expect(() => validateByteCount(20e6)).not.toThrow();
  expect(() => validateByteCount(20e6 + 1)).toThrow("more than 20 MB");
  expect(() => parseSources([createSource("é".repeat(5e6)), createSource("é".repeat(5e6 + 1))])).toThrow(
    "more than 20 MB",
  );
});

test.each([
  ["stat lines", (count) => LINE.repeat(count)],
  ["a table", (count) => `Name,HD,AC\n${"Guard,1,10\n".repeat(count)}`],
  ["JSON", (count) => JSON.stringify(Array(count).fill(fixtures.createSwnrNpc()))],
])("2,000 actors is the limit for %s, over all files", (_, text) => {
  expect(parseSources([createSource(text(2000))]).drafts).toHaveLength(2000);
  expect(() => parseSources([createSource(text(2000)), createSource(LINE)])).toThrow("more than 2000 actors");
});

test.each([
  ["200000 lines", (count) => LINE + "\n".repeat(count - 1), 200_000],
  ["200 columns", (count) => `Name,HD,AC${",Extra".repeat(count - 3)}\nGuard,1,10`, 200],
  [
    "50 levels",
    (count) => `{"name":"Guard","type":"swnNpc","extra":${"[".repeat(count - 1)}${"]".repeat(count - 1)}}`,
    50,
  ],
  ["50000 characters", (count) => `---\n${"name: Guard\nhd: 1\nac: 10\nnotes: ".padEnd(count, "x")}\n---`, 50_000],
])("%s is a limit, and the error names it", (limit, createText, count) => {
  expect(parseInput(createText(count))).toMatchObject({ drafts: [{ name: "Guard" }], errors: [] });
  expect(parseInput(createText(count + 1))).toMatchObject({ drafts: [], errors: [expect.stringContaining(limit)] });
});

test.each(["PK\x03\x04\x14\0", "%PDF-1.7 Guard"])("a binary file is rejected as one (%#)", (text) => {
  expect(parseInput(text).errors).toEqual([expect.stringContaining("not a text file")]);
});

test("a file with no actor is errors, and the next is still read", () => {
  const { drafts, errors } = parseSources([{ name: "list.txt", text: "Milk, eggs" }, createSource(LINE)]);
  expect([drafts.length, errors]).toEqual([1, [expect.stringMatching(/^list.txt: No actor or item was found/)]]);
});

describe("no text crashes or hangs the parsers, or gives an invalid actor", () => {
  const SEEDED = { seed: 5, numRuns: 1000 };
  const expectResult = (text) => {
    const { drafts, errors } = parseInput(text);
    expect(drafts.length + errors.length).toBeGreaterThan(0);
  };
  const { STAT_LINES, TABLE, createItem, toLegacyExport, ...factories } = fixtures;
  const actors = [
    ...Object.values(factories).map((create) => create()),
    parseInput(fixtures.createSwnrCharacter()).drafts[0].data,
  ];

  test("any text", async () => {
    await fc.assert(fc.property(fc.string({ unit: "binary" }), expectResult), SEEDED);
  });

  test("stat lines and tables with replaced fragments", async () => {
    const fragment = fc.oneof(fc.constantFrom(...`${STAT_LINES}${TABLE}`.split(/\b/), '"', "\t", "{"), fc.string());
    const edits = fc.array(fc.tuple(fc.nat(200), fc.nat(5), fragment), { maxLength: 6 });
    const applyEdit = (text, [index, length, fragment]) => text.slice(0, index) + fragment + text.slice(index + length);
    await fc.assert(
      fc.property(fc.constantFrom(STAT_LINES, TABLE), edits, (text, editList) =>
        expectResult(editList.reduce(applyEdit, text)),
      ),
      SEEDED,
    );
  });

  test("exports with any value at any path", async () => {
    const listProperties = (parent) =>
      Object.entries(parent).flatMap(([key, value]) => [
        [parent, key],
        ...(value instanceof Object ? listProperties(value) : []),
      ]);
    const value = fc.oneof(fc.jsonValue(), fc.integer(), fc.constantFrom("constructor", "__proto__", { toString: 1 }));
    const edits = fc.array(fc.tuple(fc.nat(), value), { minLength: 1, maxLength: 8 });
    await fc.assert(
      fc.property(fc.constantFrom(...actors), edits, (original, editList) => {
        const actor = JSON.parse(JSON.stringify(original));
        const properties = listProperties(actor);
        for (const [index, value] of editList) {
          const [parent, key] = properties[index % properties.length];
          parent[key] = value;
        }
        expectResult(actor);
      }),
      SEEDED,
    );
  });

  // A pattern that backtracks over the whole of one of these would run for hours.
  test.each([" ", "1", "1 ", "+1 ", "(", "d", '"', "[", "/", ".png?", "domain", "*", "|", ",", "\u0301\u0323"])(
    "a long run of '%s'",
    (unit) => {
      const run = `1${unit.repeat(500_000 / unit.length)}!`;
      const cells = Array(8).fill(`"${run.replaceAll('"', '""')}"`);
      const texts = [
        run.slice(1),
        `${LINE}${run}`,
        `| Name | HD | AC |\n| ${run} | ${run} | ${run} |`,
        `Guard\nHD 1, AC 10, Atk ${run}\n${run}`,
        `---\nhd: ${run.slice(0, 40_000)}\n---`,
        `Name,HD,AC,Atk,Dmg,Shock,ML,Save\n${cells.join()}`,
        {
          ...fixtures.createSwnrNpc({ hitDice: run }, [toLegacyExport(createItem("weapon", run, { damage: run }))]),
          img: run,
        },
        fixtures.createOsrHero({ object_skills: [{ post_title: run }] }),
      ];
      texts.forEach(expectResult);
    },
  );
});
