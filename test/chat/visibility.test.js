// Each test changes only hidden data, and expects a player's view to be unchanged.
import * as fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { reduceThread } from "../../src/chat/thread-reducer.ts";
import { buildCardView } from "../../src/chat/visibility.ts";
import { fillRegistries } from "../config/fill-registries.js";
import { createViewer, GM, PLAYERS, RUN_OPTIONS, THREAD_INPUTS } from "./thread-arbitraries.js";

const POST_ROLL_REPLY_TYPES = [
  "reroll",
  "fate",
  "addCircumstance",
  "setComplication",
  "uncap",
  "disallowAttribute",
  "applyDamage",
  "undoDamage",
];

/** Returns a deep copy of `input`, with `transform` applied to each plain object in it. */
const mapObjects = (input, transform) =>
  JSON.parse(JSON.stringify(input), (_, value) => (value?.constructor === Object ? transform(value) : value));

/** `omitPublicValues` removes the values that depend on `field` and are intentionally visible. */
async function expectFieldHidden(field, changeInput, omitPublicValues = (view) => view) {
  let gmVisibleChangeCount = 0;
  const buildView = ({ card, hidden, events }, user) => {
    const eventsWithoutReveal = events.filter(({ reply }) => reply.field !== field);
    const thread = reduceThread("root", card, [field, ...hidden], eventsWithoutReveal);
    return omitPublicValues(buildCardView(thread, createViewer(user)));
  };
  const property = fc.property(THREAD_INPUTS, fc.constantFrom(...PLAYERS), (input, player) => {
    const changedInput = changeInput(input);
    expect(buildView(changedInput, player)).toEqual(buildView(input, player));
    if (JSON.stringify(buildView(changedInput, GM)) !== JSON.stringify(buildView(input, GM))) gmVisibleChangeCount++;
  });
  await fc.assert(property, RUN_OPTIONS);
  // The property is vacuous unless `changeInput` affects the GM's view.
  expect(gmVisibleChangeCount).toBeGreaterThan(RUN_OPTIONS.numRuns / 4);
}

const replaceFaces = (roll) => ({ ...roll, faces: roll.check.pool.count === 2 ? [1, 2] : [4] });

beforeAll(fillRegistries);

test("a hidden result discloses no dice, no tie, and no reply that follows the roll", async () => {
  await expectFieldHidden("result", (input) => {
    const events = input.events.filter(({ reply }) => !POST_ROLL_REPLY_TYPES.includes(reply.type) && !reply.round);
    return mapObjects({ ...input, events }, (object) => (object.check ? replaceFaces(object) : object));
  });
});

test("a hidden difficulty affects only the outcomes", async () => {
  const raiseDifficulty = (object) => {
    if (object.type === "setDifficulty") return { ...object, value: object.value + 100 };
    return object.difficulty ? { ...object, difficulty: object.difficulty + 100 } : object;
  };
  // A helper's outcome changes the total, so the sides of a card with aid are omitted.
  const omitAidedSides = ({ sides, ...view }) => ({
    ...view,
    sides: sides.some(({ aids }) => aids.length) ? [] : sides,
  });
  const omitOutcomes = (view) =>
    mapObjects(omitAidedSides(view), (object) => ({ ...object, outcome: undefined, damage: undefined }));
  await expectFieldHidden("difficulty", (input) => mapObjects(input, raiseDifficulty), omitOutcomes);
});

test("a hidden NPC's name and UUID are not disclosed", async () => {
  const renameNpcs = (input) =>
    JSON.parse(
      JSON.stringify(input)
        .replaceAll("Villain", "Horror")
        .replaceAll(/Actor\.[xy]/g, "$&2"),
    );
  // A card has no data on an actor that is not one of its sides, so it names such an actor when damage is applied.
  const hasExternalRecipient = ({ card, events }) =>
    events.some(
      ({ reply }) => reply.type === "applyDamage" && !card.sides.some(({ uuid }) => uuid === reply.actorUuid),
    );
  await expectFieldHidden("npc", (input) => (hasExternalRecipient(input) ? input : renameNpcs(input)));
});
