import * as fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { REPLY_SCHEMA, REPLY_TYPES } from "../../src/chat/reply-types.ts";
import { CARD_SCHEMA } from "../../src/chat/schema.ts";
import { reduceThread } from "../../src/chat/thread-reducer.ts";
import { buildCardView } from "../../src/chat/visibility.ts";
import { parseOrNull } from "../../src/config/schemas.ts";
import { fillRegistries } from "../config/fill-registries.js";
import { createViewer, GM, PLAYERS, RUN_OPTIONS, THREAD_INPUTS } from "./thread-arbitraries.js";

const PLAYER_REPLY_TYPES = ["answer", "reroll", "fate", "oppose", "aid", "applyDamage", "undoDamage"];

const reduceInput = ({ card, hidden, events }) => reduceThread("root", card, hidden, events);

const buildAllViews = (thread) => [GM, ...PLAYERS].map((user) => buildCardView(thread, createViewer(user)));

/** Replaces each side's `checkTransforms` by their results, because `toEqual` compares functions by identity. */
function toComparableThread(thread) {
  const sides = thread.sides.map((side) => ({
    ...side,
    checkTransforms: side.checkTransforms.map((transform) => transform({ modifiers: [], circumstanceLimit: 2 })),
  }));
  return { ...thread, sides };
}

beforeAll(fillRegistries);

test("the generated threads accept every reply type, and include tie-breaks", async () => {
  const threads = (await fc.sample(THREAD_INPUTS, RUN_OPTIONS)).map(reduceInput);
  const acceptedTypes = new Set(threads.flatMap(({ history }) => history.map(({ reply }) => reply.type)));
  expect(acceptedTypes).toEqual(new Set(REPLY_TYPES.keys));
  const sides = threads.flatMap((thread) => buildCardView(thread, createViewer(GM)).sides);
  expect(sides.some(({ tiedTotals }) => tiedTotals.length)).toBe(true);
});

test("the state and every user's view are independent of the order in which replies arrive", async () => {
  const inputsWithOrder = THREAD_INPUTS.chain((input) =>
    fc.tuple(fc.constant(input), fc.shuffledSubarray(input.events, { minLength: input.events.length })),
  );
  const property = fc.property(inputsWithOrder, ([input, shuffledEvents]) => {
    const reloadedThread = reduceInput(structuredClone(input));
    // A client renders after each arrival, so this also detects a reducer that mutates its input.
    const prefixes = [[], ...shuffledEvents.map((_, index) => shuffledEvents.slice(0, index + 1))];
    const liveThreads = prefixes.map((events) => reduceInput({ ...input, events }));
    liveThreads.forEach(buildAllViews);
    expect(toComparableThread(liveThreads.at(-1))).toEqual(toComparableThread(reloadedThread));
    expect(buildAllViews(liveThreads.at(-1))).toEqual(buildAllViews(reloadedThread));
  });
  await fc.assert(property, RUN_OPTIONS);
});

test("duplicates are rejected, a player rolls only for an owned side, and rejected replies change nothing", async () => {
  const property = fc.property(THREAD_INPUTS, (input) => {
    const thread = reduceInput(input);
    const countedEvents = thread.history.filter(({ reverted }) => !reverted);
    expect(thread.usedKeys.size).toBe(countedEvents.length);
    for (const { author, reply } of thread.history.filter(({ author }) => !author.isGM)) {
      expect(PLAYER_REPLY_TYPES).toContain(reply.type);
      if ("round" in reply) expect(thread.sides.find(({ id }) => id === reply.sideId).ownerIds).toContain(author.id);
    }
    expect(
      toComparableThread(
        reduceInput({ ...input, events: input.events.filter(({ id }) => thread.acceptedIds.has(id)) }),
      ),
    ).toEqual(toComparableThread(thread));
  });
  await fc.assert(property, RUN_OPTIONS);
});

test("a reverted reply leaves the state that the thread would have without it and its dependents", async () => {
  const property = fc.property(THREAD_INPUTS, (input) => {
    const thread = reduceInput(input);
    const events = thread.history.filter(({ reverted }) => !reverted);
    const { sides, difficulty, hidden, isClosed, appliedDamage } = toComparableThread(
      reduceInput({ ...input, events }),
    );
    expect(toComparableThread(thread)).toMatchObject({ sides, difficulty, hidden, isClosed, appliedDamage });
    const removedIds = [...thread.acceptedIds].filter((id) => !thread.history.some((event) => event.id === id));
    expect([...thread.cancellations.keys()]).toEqual(expect.arrayContaining(removedIds));
  });
  await fc.assert(property, RUN_OPTIONS);
});

test("an arbitrary JSON value in any field of a reply is rejected, or reduces to a valid view", async () => {
  const property = fc.property(THREAD_INPUTS, fc.nat(), fc.jsonValue(), (input, keyIndex, value) => {
    const events = input.events.flatMap((event) => {
      const keys = Object.keys(event.reply);
      const corruptReply = parseOrNull(REPLY_SCHEMA, { ...event.reply, [keys[keyIndex % keys.length]]: value });
      return corruptReply ? [{ ...event, reply: corruptReply }] : [];
    });
    expect(parseOrNull(CARD_SCHEMA, value)).toBeNull();
    for (const { sides } of buildAllViews(reduceInput({ ...input, events }))) {
      expect(sides.length).toBeGreaterThanOrEqual(input.card.sides.length);
      for (const { roll } of sides) expect(roll?.total ?? 0).toSatisfy(Number.isInteger);
    }
  });
  await fc.assert(property, RUN_OPTIONS);
});
