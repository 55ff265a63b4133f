// Decides which replies count, as far as costs, rolls and secrets depend on it.
import { compareEvents } from "./server-log.js";

const getKey = ({ data }) =>
  [data.type, data.sideId, data.sequence, data.round, data.actorUuid, data.participant?.uuid, data.field].join();

const createState = ({ data, hidden }) => ({
  sides: new Map(data.sides.map((side, index) => [`${index}`, { ...side, rollCount: side.roll ? 1 : 0 }])),
  hidden: new Set(hidden),
  isClosed: false,
  hitsByUuid: new Map(),
  keys: new Set(),
  history: [],
});

function canAccept(state, reply) {
  const { type, sideId, round, participant, actorUuid, field } = reply.data;
  const side = state.sides.get(sideId);
  if (state.keys.has(getKey(reply)) || (sideId !== undefined && !side)) return false;
  switch (type) {
    case "answer":
      return !state.isClosed && !(side.isSkipped && reply.isByPlayer) && round === side.rollCount;
    case "oppose":
      return !state.isClosed && !state.sides.values().some(({ uuid }) => uuid === participant.uuid);
    case "skip":
      return side.rollCount === 0;
    case "fate":
    case "reroll":
      return round < side.rollCount;
    case "applyDamage":
    case "undoDamage":
      return state.hitsByUuid.has(actorUuid) === (type === "undoDamage");
    case "hide":
    case "reveal":
      return state.hidden.has(field) === (type === "reveal");
    default:
      return true;
  }
}

/** Returns whether `reply` is accepted. */
function applyReply(state, reply) {
  if (!canAccept(state, reply)) return false;
  const { type, sideId, round, participant, actorUuid, field } = reply.data;
  state.keys.add(getKey(reply));
  state.history.push(reply);
  if (type === "answer") Object.assign(state.sides.get(sideId), { rollCount: round + 1, isSkipped: false });
  else if (type === "oppose") state.sides.set(reply.id, { ...participant, rollCount: 1 });
  else if (type === "skip") state.sides.get(sideId).isSkipped = true;
  else if (type === "close") state.isClosed = true;
  else if (type === "applyDamage") state.hitsByUuid.set(actorUuid, reply);
  else if (type === "undoDamage") state.hitsByUuid.delete(actorUuid);
  else if (type === "hide") state.hidden.add(field);
  else if (type === "reveal") state.hidden.delete(field);
  return true;
}

/** Returns the state of `card`, the ids that were accepted, and for each cancelled id the reply that cancelled it. */
export function replayThread(card, replies) {
  let state = createState(card);
  const acceptedIds = new Set([card.id]);
  const cancellations = new Map();
  for (const reply of replies.toSorted(compareEvents)) {
    const { type, replyId, actorUuid } = reply.data;
    if (type === "revert") {
      const { history } = state;
      if (!history.some(({ id }) => id === replyId)) continue;
      state = createState(card);
      for (const event of history)
        if (event.id === replyId || !applyReply(state, event)) cancellations.set(event.id, reply);
    } else {
      const hit = state.hitsByUuid.get(actorUuid);
      if (!applyReply(state, reply)) continue;
      if (type === "undoDamage") cancellations.set(hit.id, reply);
    }
    acceptedIds.add(reply.id);
  }
  return { ...state, acceptedIds, cancellations };
}

/** Replays `card` as it is now, or as it was at its deletion. */
export function replayStoredThread(log, card) {
  const wasOnCard = ({ isOrphan, deletion }) =>
    !isOrphan && (!deletion || (!deletion.isWithdrawal && deletion.time >= card.deletion?.time));
  return replayThread(card, log.getReplies(card.id).filter(wasOnCard));
}
