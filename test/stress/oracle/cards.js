// Compares the clients' cards with each other and with the server's messages.
import { isDeepStrictEqual } from "node:util";
import { wasDisplaced } from "./costs.js";
import { canReadCard } from "./secrets.js";
import { replayStoredThread } from "./thread.js";

export const findDifference = (description, actual, expected) =>
  isDeepStrictEqual(actual, expected)
    ? []
    : [`${description}: ${JSON.stringify(actual)}, expected ${JSON.stringify(expected)}`];

/** A side that rolled has a total, unless a tie-break may be waiting for it. A side that did not roll has none. */
function findRollErrors(card, { sides }, { status }) {
  const rollCounts = [...sides.values()].map(({ rollCount }) => rollCount);
  const mayAwaitTieBreak = sides.size > 1 && card.data.kind !== "request" && !status.done;
  const hasTotals = status.sides.map(
    ({ total }, index) => total !== null || (mayAwaitTieBreak && rollCounts[index] > 0),
  );
  const expected = rollCounts.map((rollCount) => rollCount > 0);
  return findDifference(`The sides with a roll on ${card.id}`, hasTotals, expected);
}

function findCardErrors(log, card, views) {
  const { id } = card;
  const thread = replayStoredThread(log, card);
  const errors = views.flatMap(({ user, cards: { [id]: view } }) => {
    const statusTotals = view.status.sides.flatMap(({ total }) => total ?? []);
    return view.totals ? findDifference(`${user.name}'s rendered totals on ${id}`, view.totals, statusTotals) : [];
  });
  const fullViews = views.filter(({ user }) => canReadCard(card, user) && (user.isGM || !thread.hidden.size));
  const reference = fullViews[0]?.cards[id];
  for (const { user, cards } of fullViews) {
    const { status, verdicts } = cards[id];
    errors.push(...findDifference(`${user.name}'s status of ${id}`, status, reference.status));
    if (verdicts && reference.verdicts)
      errors.push(...findDifference(`${user.name}'s verdicts on ${id}`, verdicts, reference.verdicts));
  }
  return reference ? [...errors, ...findRollErrors(card, thread, reference)] : errors;
}

/** Reports each reply that the card had accepted, and that a user then deleted without the card. */
function findDeletionErrors(log, card) {
  const isDeletedByUser = ({ deletion }) => deletion?.round === log.round && !deletion.isWithdrawal;
  return log
    .getReplies(card.id)
    .filter((reply) => isDeletedByUser(reply) && ["answer", "fate", "reroll"].includes(reply.data.type))
    .filter((reply) => !wasDisplaced(log, reply))
    .map(({ id }) => `The accepted roll ${id} was deleted without its card`);
}

/** `views` are the results of `readLog`, each with its `user`. */
export function findLogErrors(log, views) {
  const messages = [...log.messages.values()].filter(({ deletion }) => !deletion);
  const expectedIds = messages.map(({ id }) => id);
  const idErrors = views.flatMap(({ user, ids }) => findDifference(`${user.name}'s message ids`, ids, expectedIds));
  if (idErrors.length) return idErrors;
  return messages
    .filter(({ type }) => type === "card")
    .flatMap((card) => [...findCardErrors(log, card, views), ...findDeletionErrors(log, card)]);
}
