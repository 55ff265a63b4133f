import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { buildCheckpoint, evaluateLedger, getLatestTime, MAX_ENTRY_COUNT } from "../../src/rules/ledger.ts";
import { applyAddOperation } from "../../src/rules/resource-operations.ts";

const RUN_OPTIONS = { seed: 20270108, numRuns: 200 };
const [INITIAL_HP, MAX_HP] = [12, 20];

const initialValues = [{ path: "hp", value: INITIAL_HP }];
const buildHit = (time, delta) => ({
  time,
  initialValues,
  operations: [{ type: "add", path: "hp", delta, limit: { max: MAX_HP } }],
});
const buildEdit = (time, seenTime, from, to) => ({
  time,
  initialValues,
  edits: [{ path: "hp", from, to, max: MAX_HP, seenTime }],
});
const getHp = (ledger) => evaluateLedger(ledger, applyAddOperation).get("hp") ?? INITIAL_HP;

/** Hits and healing in the order of posting. `undoDelay` is how many later changes precede the undo, if there is one. */
const createChangesArbitrary = (lengths) =>
  fc.array(
    fc.record({ delta: fc.integer({ min: -9, max: 9 }), undoDelay: fc.option(fc.nat(8), { freq: 2 }) }),
    lengths,
  );

const buildEntries = (changes) =>
  changes.flatMap(({ delta, undoDelay }, index) => {
    const [key, time] = [`change${index}`, index + 1];
    const undo = { ...buildHit(time + undoDelay + 0.5, -delta), cancels: { key, time } };
    return [[key, buildHit(time, delta)], ...(undoDelay === null ? [] : [[`${key}-cancel`, undo]])];
  });

const calculateExpectedHp = (changes) =>
  changes
    .filter(({ undoDelay }) => undoDelay === null)
    .reduce((hp, { delta }) => Math.min(MAX_HP, Math.max(0, hp + delta)), INITIAL_HP);

describe("a ledger", () => {
  test("leaves what the remaining changes would have left, for any order and repetition of writes", async () => {
    const inputs = createChangesArbitrary({ maxLength: 12 }).chain((changes) => {
      const writes = [...buildEntries(changes), ...buildEntries(changes)];
      return fc.tuple(fc.constant(changes), fc.shuffledSubarray(writes, { minLength: writes.length }));
    });
    const property = fc.property(inputs, ([changes, writes]) => {
      expect(getHp(Object.fromEntries(writes))).toBe(calculateExpectedHp(changes));
    });
    await fc.assert(property, RUN_OPTIONS);
  });

  test("keeps its value through compactions, also if replaced entries and older checkpoints are written again", async () => {
    const property = fc.property(createChangesArbitrary({ minLength: 100, maxLength: 200 }), (changes) => {
      const entries = buildEntries(changes);
      const checkpoints = [];
      let ledger = Object.fromEntries(entries.filter(([, { time }]) => time <= 80));
      for (const [key, entry] of entries.filter(([, { time }]) => time > 80).sort(([, a], [, b]) => a.time - b.time)) {
        ledger[key] = entry;
        const checkpoint = buildCheckpoint(ledger, applyAddOperation);
        if (!checkpoint) continue;
        checkpoints.push([`checkpoint${checkpoints.length}`, checkpoint]);
        const laterEntries = Object.entries(ledger).filter(([, { time }]) => time > checkpoint.time);
        ledger = Object.fromEntries([...laterEntries, checkpoints.at(-1)]);
      }
      expect(checkpoints.length).toBeGreaterThan(0);
      expect(getHp(ledger)).toBe(calculateExpectedHp(changes));
      expect(getHp({ ...ledger, ...Object.fromEntries([...entries, ...checkpoints]) })).toBe(getHp(ledger));
    });
    await fc.assert(property, { ...RUN_OPTIONS, numRuns: 20 });
  });

  test("of edits alone is compacted too", () => {
    const ledger = {};
    for (let index = 0; index <= MAX_ENTRY_COUNT; index++) {
      const time = getLatestTime(ledger);
      ledger[`edit${index}`] = buildEdit(time + 0.01, time, getHp(ledger), index % 7);
    }
    const checkpoint = buildCheckpoint(ledger, applyAddOperation);
    expect(checkpoint.time).toBe(ledger.edit32.time);
    expect(getHp({ ...ledger, checkpoint })).toBe(MAX_ENTRY_COUNT % 7);
  });

  test("reverses a change that a checkpoint has replaced", () => {
    const checkpoint = { time: 5, isCheckpoint: true, initialValues: [{ path: "hp", value: 8 }] };
    expect(getHp({ checkpoint, undo: { ...buildHit(6, 4), cancels: { key: "hit", time: 1 } } })).toBe(12);
  });
});

describe("an edit", () => {
  test("erases no concurrent hit", () => {
    expect(getHp({ hit: buildHit(1, -3), edit: buildEdit(2, 0, 12, 10) })).toBe(7);
  });

  test("does not add to a concurrent edit", () => {
    expect(getHp({ first: buildEdit(1, 0, 12, 15), second: buildEdit(2, 0, 12, 15) })).toBe(15);
  });

  test("that refills the pool keeps the undo of an earlier hit within the maximum", () => {
    const undo = { time: 3, initialValues: [], cancels: { key: "hit", time: 1 } };
    expect(getHp({ hit: buildHit(1, -4), edit: buildEdit(2, 1, 8, MAX_HP), undo })).toBe(MAX_HP);
  });
});
