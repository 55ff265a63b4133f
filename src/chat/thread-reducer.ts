// Reduces a card and its replies to one state. It is deterministic, so every client computes the same state.
import type { ErrorCode } from "../rules/user-error.ts";
import { REPLY_TYPES, type ReplyContext, type ReplyData } from "./reply-types.ts";
import type { CardData, HiddenField } from "./schema.ts";
import { createSideState, type ReplyEvent, type ThreadState } from "./thread-state.ts";

/** Only the first reply with a given key is accepted. */
function getDeduplicationKey(reply: ReplyData): string {
  const identity = REPLY_TYPES.getEntry(reply.type).getIdentity?.(reply) ?? [];
  return [reply.type, reply.sideId, reply.sequence, ...identity].join("|");
}

export function createReplyContext(thread: ThreadState, event: ReplyEvent): ReplyContext {
  const { sideId } = event.reply;
  return { ...event, thread, side: thread.sides.find(({ id }) => id === sideId) };
}

/** Returns why the reply of `context` would be rejected, or null if it would be accepted. */
export function getRejectionReason(context: ReplyContext): ErrorCode | null {
  const { thread, reply, author, side } = context;
  const replyType = REPLY_TYPES.getEntry(reply.type);
  if (replyType.role === "gm" && !author.isGM) return "gmOnly";
  if (thread.usedKeys.has(getDeduplicationKey(reply))) return "alreadyDone";
  if ("rulesetId" in reply && reply.rulesetId !== thread.card.rulesetId) return "mixedGames";
  if (reply.sideId !== undefined && !side) return "notOnCard";
  if (replyType.role === "owner" && !author.isGM && !side?.ownerIds.includes(author.id)) return "notYourSide";
  return replyType.getRejectionReason?.(context) ?? null;
}

const compareEvents = (a: ReplyEvent, b: ReplyEvent): number => a.time - b.time || (a.id < b.id ? -1 : 1);

const createThreadState = (id: string, card: CardData, hidden: readonly HiddenField[]): ThreadState => ({
  id,
  card,
  hidden,
  sides: card.sides.map((side, index) => createSideState(side, `${index}`, id)),
  difficulty: card.difficulty ?? null,
  isClosed: false,
  appliedDamage: new Map(),
  usedKeys: new Set(),
  history: [],
  acceptedIds: new Set(),
  cancellations: new Map(),
});

/** Returns whether `event` is accepted. */
function applyEvent(thread: ThreadState, event: ReplyEvent): boolean {
  const context = createReplyContext(thread, event);
  if (getRejectionReason(context)) return false;
  thread.usedKeys.add(getDeduplicationKey(event.reply));
  thread.history.push(event);
  thread.acceptedIds.add(event.id);
  REPLY_TYPES.getEntry(event.reply.type).applyReply?.(context);
  return true;
}

/** Replays the history into `thread` without the reply with `revertedId`. The replies that depended on it go too. */
function replayWithout(thread: ThreadState, previous: ThreadState, revertedId: string): ThreadState {
  const { history, acceptedIds, cancellations } = previous;
  Object.assign(thread, { acceptedIds, cancellations });
  const revert = history.at(-1);
  for (const event of history) {
    if (event.reverted) thread.history.push(event);
    else if (event === revert) thread.history.push({ ...event, reverted: history.find(({ id }) => id === revertedId) });
    else if (revert && (event.id === revertedId || !applyEvent(thread, event))) cancellations.set(event.id, revert);
  }
  return thread;
}

export function reduceThread(
  id: string,
  card: CardData,
  hidden: readonly HiddenField[],
  events: readonly ReplyEvent[],
): ThreadState {
  let thread = createThreadState(id, card, hidden);
  for (const event of events.toSorted(compareEvents)) {
    if (!applyEvent(thread, event)) continue;
    const revertedId = REPLY_TYPES.getEntry(event.reply.type).getRevertedId?.(event.reply);
    if (revertedId) thread = replayWithout(createThreadState(id, card, hidden), thread, revertedId);
  }
  return thread;
}

/** Gives a repeatable `reply` the lowest unused sequence number. Other replies are returned unchanged. */
export function assignSequenceNumber<Reply extends ReplyData>(thread: ThreadState, reply: Reply): Reply {
  if (!("sequence" in REPLY_TYPES.getEntry(reply.type).schema)) return reply;
  const numberedReply = { ...reply, sequence: 0 };
  while (thread.usedKeys.has(getDeduplicationKey(numberedReply))) numberedReply.sequence++;
  return numberedReply;
}
