// Generates cards, and acceptable and unacceptable replies to them from any user.
import * as fc from "fast-check";
import { REPLY_SCHEMA, REPLY_TYPES } from "../../src/chat/reply-types.ts";
import { CARD_SCHEMA, HIDDEN_FIELDS } from "../../src/chat/schema.ts";
import { parseOrNull } from "../../src/config/schemas.ts";

export const RUN_OPTIONS = { seed: 20_260_314, numRuns: 400 };

export const GM = { id: "gm", name: "GM", isGM: true };
export const PLAYERS = ["ann", "bo"].map((id) => ({ id, name: id, isGM: false }));

export const createViewer = ({ id, isGM }) => ({ id, isGM, animatingMessageIds: new Set() });

const POOLS = { swn: { count: 2, sides: 6, keep: 2 }, osr: { count: 1, sides: 6, keep: 1, explodesOn: 6 } };

// There are few distinct totals, so that ties are frequent.
const FACES = { swn: fc.constantFrom([3, 3], [3, 4], [6, 6]), osr: fc.constantFrom([2], [3], [6, 2], [1, 1, 1]) };

const PARTICIPANTS = [
  { uuid: "Actor.a", name: "Ada", isPc: true, ownerIds: ["ann"] },
  { uuid: "Actor.b", name: "Bix", isPc: true, ownerIds: ["ann", "bo"] },
  { uuid: "Actor.x", name: "Villain X", ownerIds: [] },
  { uuid: "Actor.y", name: "Villain Y", ownerIds: [] },
];

/** Reply types that other replies depend on are generated more often. The default weight is 1. */
const REPLY_WEIGHTS = { answer: 7, aid: 4, setAidAllowed: 4, applyDamage: 2, undoDamage: 2, revert: 3 };

const getReplyId = (index) => `reply${index}`;

const createRollArbitrary = (rulesetId) =>
  fc.record({
    check: fc.record({
      kind: fc.constant("skill"),
      pool: fc.constant(POOLS[rulesetId]),
      modifiers: fc.constantFrom([], [{ kind: "skill", value: 1 }]),
      circumstanceLimit: fc.constant(2),
    }),
    faces: FACES[rulesetId],
  });

function createCardArbitrary(rulesetId) {
  const createSideArbitrary = (participant) =>
    fc
      .option(createRollArbitrary(rulesetId), { freq: 2 })
      .map((roll) => (roll ? { ...participant, roll } : { ...participant, request: {} }));
  return fc.record({
    kind: fc.constantFrom("check", "request", "contest", "contest"),
    rulesetId: fc.constant(rulesetId),
    sides: fc
      .shuffledSubarray(PARTICIPANTS, { minLength: 1, maxLength: 3 })
      .chain((participants) => fc.tuple(...participants.map(createSideArbitrary))),
    mode: fc.constantFrom("highest", "highest", "each"),
    difficulty: fc.constantFrom(undefined, 7, 9),
    damage: fc.constantFrom(undefined, { amount: 3, formula: "3" }, { amount: 3, formula: "3", isHealing: true }),
  });
}

/** Three sides have the same total, so that answers with a later `round` break a tie. */
const createTiedCardArbitrary = (rulesetId) =>
  createRollArbitrary(rulesetId).map((roll) => ({
    kind: "contest",
    rulesetId,
    sides: PARTICIPANTS.slice(0, 3).map((participant) => ({ ...participant, roll, isActing: true })),
  }));

/** The reply schemas are strict, so this keeps only the `fields` that the schema of `type` has. */
function pickReplyFields(type, fields) {
  const keys = Object.keys(REPLY_TYPES.getEntry(type).schema);
  return { type, ...Object.fromEntries(keys.map((key) => [key, fields[key]])) };
}

function createReplyArbitrary({ rulesetId, sides }) {
  const optionalRoll = fc.option(createRollArbitrary(rulesetId), {
    nil: undefined,
    freq: rulesetId === "osr" ? 4 : 20,
  });
  return fc
    .record({
      type: fc.constantFrom(...REPLY_TYPES.keys.flatMap((key) => Array(REPLY_WEIGHTS[key] ?? 1).fill(key))),
      sideId: fc.constantFrom("0", "0", "1", "1", "2"),
      round: fc.constantFrom(0, 0, 1),
      sequence: fc.constantFrom(0, 1),
      participant: fc
        .tuple(fc.constantFrom(...PARTICIPANTS), optionalRoll)
        .map(([participant, roll]) => ({ ...participant, roll })),
      subject: fc.constantFrom(...PARTICIPANTS, ...sides),
      faces: FACES.osr,
      value: fc.constantFrom(-1, 1, 8),
      isAllowed: fc.boolean(),
      replyId: fc.nat(5).map(getReplyId),
      field: fc.constantFrom(...HIDDEN_FIELDS),
    })
    .map(({ type, subject: { uuid, name }, ...fields }) =>
      pickReplyFields(type, {
        ...fields,
        rulesetId,
        actorUuid: uuid,
        name,
        helperUuid: uuid,
        helperName: name,
        label: "Expert",
        text: "Alarm",
        amount: 3,
      }),
    );
}

/** Timestamps are often equal, in which case the ids determine the order. */
function createEventsArbitrary(card) {
  const event = fc.record({
    time: fc.nat(8),
    author: fc.constantFrom(GM, GM, ...PLAYERS),
    reply: createReplyArbitrary(card),
  });
  return fc
    .array(event, { maxLength: 24, size: "max" })
    .map((events) =>
      events
        .map((event, index) => ({ ...event, id: getReplyId(index), reply: parseOrNull(REPLY_SCHEMA, event.reply) }))
        .filter(({ reply }) => reply),
    );
}

/** Generates the arguments of `reduceThread`. The registries must be filled before a value is generated. */
export const THREAD_INPUTS = fc
  .constantFrom("swn", "osr")
  .chain((rulesetId) =>
    fc.oneof(createCardArbitrary(rulesetId), createCardArbitrary(rulesetId), createTiedCardArbitrary(rulesetId)),
  )
  .chain((card) =>
    fc.record({
      card: fc.constant(parseOrNull(CARD_SCHEMA, card)),
      hidden: fc.subarray([...HIDDEN_FIELDS]),
      events: createEventsArbitrary(card),
    }),
  );
