// The importer's rule: each source value is stored or listed, and each line is imported or reported.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as fixtures from "./fixtures.js";
import { parseInput } from "./parse-helpers.js";

const PROPERTY_OPTIONS = { seed: 11, numRuns: 400 };

const EXPORTS = [
  fixtures.createSwnrCharacter(),
  { ...fixtures.createSwnrNpc(), prototypeToken: { name: "Porter", width: 2, texture: { src: "porter.webp" } } },
  fixtures.createWwn1Character(),
  fixtures.createWwn2Character(),
  fixtures.createWwn1Npc(),
  fixtures.createWwn2Npc([fixtures.createItem("weapon", "Bite", { damage: "1d6", counter: { max: 2 } })]),
  fixtures.createOsrHero().data,
  ...fixtures.createSwnrItems(),
  ...fixtures.createWwn2Items(),
  parseInput(fixtures.createSwnrCharacter()).drafts[0].data,
];

/** The values that are deliberately neither stored nor listed, as docs/import.md states. */
const EXEMPT_PATH_PATTERNS = [
  // Ids and categories of the source system.
  /(_id|formatVersion|slug|system\.source)$/,
  // Values that the source system derives from others.
  /(scores\.\w+\.mod|saves\.\w+\.value|object_skills\.\d+\.modifier|is_weapon|is_proficient)$/,
  // In these fixtures: the attribute of an unlearned skill, a Shock AC without Shock, and the name of an applied effect.
  /^(items\.2\.system\.defaultStat|items\.3\.system\.score|items\.7\.system\.shock\.ac|effects\.0\.name)$/,
];

/** The path of each value in `value`, and of one new property in each object. */
function listPaths(value, path = []) {
  if (typeof value !== "object" || value === null) return [path];
  const childPaths = Object.entries(value).flatMap(([key, child]) => listPaths(child, [...path, key]));
  return Array.isArray(value) ? childPaths : [...childPaths, [...path, "added"]];
}

function setPath(root, path, value) {
  path.slice(0, -1).reduce((parent, key) => parent[key], root)[path.at(-1)] = value;
}

/** Returns those of `paths` whose value, replaced by a unique marker, is in neither the actor nor an error. */
function findLostPaths(original, paths) {
  const actor = structuredClone(original);
  for (const [index, path] of paths.entries()) setPath(actor, path, `marker${index}x`);
  const { drafts, errors } = parseInput(actor);
  if (errors.length > 0) return [];
  const output = JSON.stringify(drafts[0].data).toLowerCase();
  return paths.filter((_, index) => !output.includes(`marker${index}x`)).map((path) => path.join("."));
}

const listTestedPaths = (actor) =>
  listPaths(actor).filter((path) => !EXEMPT_PATH_PATTERNS.some((pattern) => pattern.test(path.join("."))));

test.each(EXPORTS)("each value of $name ($type) is stored or listed", (actor) => {
  expect(listTestedPaths(actor).flatMap((path) => findLostPaths(actor, [path]))).toEqual([]);
});

test("any several values of an export are stored or listed", async () => {
  const edit = fc
    .constantFrom(...EXPORTS)
    .chain((actor) =>
      fc.tuple(fc.constant(actor), fc.subarray(listTestedPaths(actor), { minLength: 2, maxLength: 6 })),
    );
  await fc.assert(
    fc.property(edit, ([actor, paths]) => {
      expect(findLostPaths(actor, paths)).toEqual([]);
    }),
    PROPERTY_OPTIONS,
  );
});

/** Each `@` becomes a marker that is unique to its line. */
const LINE_TEMPLATES = [
  "",
  "---",
  "@",
  "# @",
  "## @",
  "**@**",
  "It once owed 300 credits to @.",
  "Faction: @",
  "Notes: @",
  "name: @",
  "Move: @",
  "HD: 3 (@)",
  "AC: 14 (@)",
  "Dmg: 1d6 @",
  "HD 3, AC 16, Atk +4, @",
  "@: HD 2, AC 13, ML 8",
  "@, HD 1, AC 10",
  "@ 3 16 +4 1d8 10m 9 +2 14+",
  "@ 3 16 +4",
  "Name HD AC Atk Dmg Move ML Skills Saves",
  "Name AC HD Atk Dmg Move ML Skills Saves",
  "| Name | HD | AC | Notes |",
  "| HD | AC | ML |",
  "| @ | 2 | 13 | @ |",
  "| 2 | 13 | @ |",
  "| @ |",
  "Name,HD,AC,Notes",
  "Model,Cost,AC,HP",
  "@,2,13,@",
  '@,2,13,"@',
  '"@" Jim,2,13,@,@',
  ",2,13,@",
];

function isLineReported(messages, number) {
  const ranges = messages.map((message) => /^file, lines? (\d+)(?: to (\d+))? /.exec(message) ?? []);
  return ranges.some(([, first, last = first]) => number >= Number(first) && number <= Number(last));
}

test("each line of any mix of formats is imported or reported", async () => {
  const property = fc.property(
    fc.array(fc.constantFrom(...LINE_TEMPLATES), { maxLength: 12, size: "max" }),
    (templates) => {
      let markerCount = 0;
      const lines = templates.map((template) =>
        template.replaceAll(
          "@",
          () => `Marker${String.fromCharCode(97 + (markerCount++ % 26))}${"z".repeat(markerCount / 26)}q`,
        ),
      );
      const { drafts, errors, warnings } = parseInput(lines.join("\n"));
      if (errors.some((error) => error.startsWith("file: "))) return;
      const output = JSON.stringify(drafts.map(({ data }) => data));
      const lostLines = lines.filter((line, index) => {
        const isImported = (line.match(/Marker[a-z]+/g) ?? []).every((marker) => output.includes(marker));
        return !isImported && !isLineReported([...errors, ...warnings], index + 1);
      });
      expect(lostLines).toEqual([]);
    },
  );
  await fc.assert(property, { ...PROPERTY_OPTIONS, numRuns: 3000 });
});
