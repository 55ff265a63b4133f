import * as fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { REPLY_SCHEMA, REPLY_TYPES } from "../../src/chat/reply-types.ts";
import { CARD_SCHEMA } from "../../src/chat/schema.ts";
import { FORMAT_VERSION } from "../../src/config/format-version.ts";
import { parseOrNull } from "../../src/config/schemas.ts";
import { revertSubstitution } from "../../src/games/osr/rules/skill-check.ts";
import { convertCheck } from "../../src/migration/format-2/checks.ts";
import { FORMAT_2_STEP } from "../../src/migration/format-2/index.ts";
import { migrateSource, UNMIGRATABLE_VERSION } from "../../src/migration/migrate-source.ts";
import { MIGRATION_STEPS } from "../../src/migration/steps.ts";
import { createRange } from "../../src/rules/math.ts";
import { fillRegistries } from "../config/fill-registries.js";
import { loadSavedWorld, SAVED_WORLD_FILES } from "./saved-worlds.js";

const RUN_OPTIONS = { seed: 20_270_108, numRuns: 500 };

/** The keys that format 2 renamed. `act`, `label`, `item` and `target` remain in use with other meanings. */
const FORMAT_1_KEYS = `facts root game harm heals shock pc owners acting ask optional worst via limit substitute edges
  side n who toll secret allow`.split(/\s+/);

const MESSAGES = SAVED_WORLD_FILES.flatMap((fileName) => loadSavedWorld(fileName).world.messages).filter(
  ({ system }) => system.facts,
);

const convertSource = (type, source) => FORMAT_2_STEP.converters[`ChatMessage.${type}`](source);

function listKeys(value) {
  if (value === null || typeof value !== "object") return [];
  return Object.entries(value).flatMap(([key, child]) => [key, ...listKeys(child)]);
}

/** Returns a deeply frozen copy of `data`, so that a mutation throws. */
const createFrozenCopy = (data) => JSON.parse(JSON.stringify(data), (_, value) => Object.freeze(value));

/** Returns a copy of `data` without the primitive values whose key is in `keys`. */
const omitPrimitiveValues = (data, keys) =>
  JSON.parse(
    JSON.stringify(data, (key, value) => (keys.includes(key) && typeof value !== "object" ? undefined : value)),
  );

/** A saved message, with an arbitrary subset of its primitive values removed. */
const INCOMPLETE_MESSAGES = fc
  .constantFrom(...MESSAGES)
  .chain(({ type, system }) =>
    fc
      .subarray([...new Set(listKeys(system))].filter((key) => !/^\d+$/.test(key)))
      .map((keys) => ({ type, system: omitPrimitiveValues(system, keys) })),
  );

function convertSavedCheck(predicate) {
  const checks = MESSAGES.flatMap(({ system }) => system.facts.sides ?? []).flatMap(({ roll }) => roll?.check ?? []);
  const oldCheck = checks.find(predicate);
  return { oldCheck, check: convertCheck(oldCheck) };
}

beforeAll(fillRegistries);

test("the steps are in ascending order, and the last produces FORMAT_VERSION", () => {
  expect(MIGRATION_STEPS.map(({ version }) => version)).toEqual(createRange(2, FORMAT_VERSION));
});

test("every saved message converts to valid data without a key of format 1", () => {
  expect(MESSAGES.length).toBeGreaterThan(100);
  for (const { _id, type, system } of MESSAGES) {
    const converted = convertSource(type, system);
    expect(parseOrNull(type === "card" ? CARD_SCHEMA : REPLY_SCHEMA, converted.data), _id).toEqual(converted.data);
    expect(
      listKeys(converted).filter((key) => FORMAT_1_KEYS.includes(key)),
      _id,
    ).toEqual([]);
    expect([converted.rootId, converted.hidden], _id).toEqual([
      system.root,
      type === "card" ? system.hidden : undefined,
    ]);
  }
});

test("the saved replies convert to every reply type of format 2", () => {
  const replies = MESSAGES.filter(({ type }) => type === "reply");
  const types = new Set(replies.map(({ system }) => convertSource("reply", system).data.type));
  expect(types.size).toBe(18);
  expect(REPLY_TYPES.keys).toEqual(expect.arrayContaining([...types]));
});

describe("a rule that format 1 implied is stored in the check", () => {
  test("a save fails on a natural 1 and succeeds on a natural 20", () => {
    const { oldCheck, check } = convertSavedCheck(({ kind }) => kind === "save");
    expect(check).toMatchObject({ targetNumber: oldCheck.target, automaticFailure: 1, automaticSuccess: 20 });
  });

  test("morale is rolled under its score", () => {
    const { oldCheck, check } = convertSavedCheck(({ kind }) => kind === "morale");
    expect(check).toMatchObject({ targetNumber: oldCheck.target, isRollUnder: true });
  });

  test("a peripheral skill raises the difficulty by 2", () => {
    const { check } = convertSavedCheck(({ peripheral }) => peripheral);
    expect(check.difficultyModifier).toEqual({ kind: "peripheral", value: 2 });
  });

  test("a story tag is single-use", () => {
    const { check } = convertSavedCheck(({ modifiers }) => modifiers.some(({ kind }) => kind === "tag"));
    expect(check.modifiers.filter(({ isSingleUse }) => isSingleUse).map(({ kind }) => kind)).toEqual(["tag"]);
  });

  test.each([
    [5, 6],
    [undefined, undefined],
  ])("each fate point adds a die: with explodesOn %s, it explodes on %s", (explodesOn, expectedFace) => {
    const pool = { count: 2, sides: 6, keep: 1, explodesOn };
    const fateDie = { count: 1, sides: 6, keep: 1, explodesOn: expectedFace };
    expect(convertCheck({ kind: "skill", pool, modifiers: [], fate: 2 }).extraPools).toEqual([fateDie, fateDie]);
  });

  test("a substitute attribute is added, and the default attribute can be restored", () => {
    const { oldCheck, check } = convertSavedCheck(({ substitute }) => substitute);
    const getAttributeTerm = ({ attribute, modifiers }) => [
      attribute,
      modifiers.find(({ kind }) => kind === "attribute").value,
    ];
    expect(getAttributeTerm(check)).toEqual([oldCheck.substitute.attribute, oldCheck.substitute.value]);
    expect(getAttributeTerm(revertSubstitution(check))).toEqual(getAttributeTerm(oldCheck));
  });
});

describe("the converters", () => {
  test("are pure and idempotent", async () => {
    const property = fc.property(INCOMPLETE_MESSAGES, ({ type, system }) => {
      const converted = convertSource(type, createFrozenCopy(system));
      expect(converted).toHaveProperty("data");
      expect(convertSource(type, system)).toStrictEqual(converted);
      expect(convertSource(type, createFrozenCopy(converted))).toStrictEqual(converted);
    });
    await fc.assert(property, RUN_OPTIONS);
  });

  test("leave a partial update without old keys unchanged", async () => {
    const fields = {
      data: fc.jsonValue(),
      hidden: fc.jsonValue(),
      rootId: fc.string(),
      formatVersion: fc.integer({ min: 1, max: 2 }),
    };
    const updates = fc.record(fields, { requiredKeys: [] }).map(createFrozenCopy);
    const property = fc.property(fc.constantFrom("card", "reply"), updates, (type, update) => {
      expect(convertSource(type, update)).toStrictEqual(update);
    });
    await fc.assert(property, RUN_OPTIONS);
  });
});

describe("migrateSource", () => {
  const { system: savedCard } = MESSAGES.find(({ type }) => type === "card");

  function migrateCopy(documentType, source) {
    const copy = structuredClone(source);
    migrateSource(MIGRATION_STEPS, documentType, copy);
    return copy;
  }

  test("converts in place, and keeps formatVersion", () => {
    expect(migrateCopy("ChatMessage.card", { ...savedCard, formatVersion: 1 })).toEqual({
      ...convertSource("card", savedCard),
      formatVersion: 1,
    });
  });

  test("does not change a newer format, or a type without a converter", () => {
    const newerCard = { ...savedCard, formatVersion: FORMAT_VERSION + 1 };
    expect(migrateCopy("ChatMessage.card", newerCard)).toEqual(newerCard);
    expect(migrateCopy("Actor.swnNpc", savedCard)).toEqual(savedCard);
  });

  test.each([
    ["no facts", () => null],
    ["sides that are not an array", (facts) => ({ ...facts, sides: 1 })],
    [
      "a billion fate dice",
      (facts) => ({ ...facts, sides: [{ roll: { check: { pool: {}, modifiers: [], fate: 1e9 } } }] }),
    ],
  ])("marks a card with %s as unmigratable, and keeps its data", (_, corruptFacts) => {
    const source = { ...savedCard, facts: corruptFacts(savedCard.facts) };
    expect(migrateCopy("ChatMessage.card", source)).toEqual({ ...source, formatVersion: UNMIGRATABLE_VERSION });
  });
});
