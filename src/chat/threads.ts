// Loads threads from the chat log.
import { throwUserError } from "../rules/user-error.ts";
import type { CardView, SideView, Viewer } from "./card-view.ts";
import { REPLIES_BY_ROOT_ID } from "./message-index.ts";
import { CardMessageModel, ReplyMessageModel, UndoMessageModel } from "./message-models.ts";
import { getCreatedTime } from "./message-time.ts";
import { getAuthorAtTime } from "./roster.ts";
import { type CardData, HIDDEN_FIELDS } from "./schema.ts";
import { reduceThread } from "./thread-reducer.ts";
import type { ReplyAuthor, ReplyEvent, SideState, ThreadState } from "./thread-state.ts";
import { buildCardView } from "./visibility.ts";

/** Foundry does not document who sees a whisper without dice, so `isContentVisible` alone does not decide it. */
const isAddressedToUser = ({ whisper, isAuthor }: ChatMessage): boolean =>
  !whisper.length || isAuthor || whisper.includes(game.user.id);

/** Foundry shows a blind message without dice to its author, so that case is excluded here. */
export const canReadMessage = (message: ChatMessage): boolean =>
  message.isContentVisible && isAddressedToUser(message) && (game.user.isGM || !message.blind);

export const toReplyAuthor = ({ id, name, isGM }: User): ReplyAuthor => ({ id: id ?? "", name, isGM });

/** Returns the author of `message` as they were when it was posted. */
export function getMessageAuthor(message: ChatMessage): ReplyAuthor {
  // A deleted user's id is only in the source.
  const author = getAuthorAtTime(message._source.author ?? "", getCreatedTime(message));
  const system: unknown = message.system;
  return system instanceof ReplyMessageModel && system.isByPlayer ? { ...author, isGM: false } : author;
}

function toReplyEvents(message: ChatMessage): ReplyEvent[] {
  const { id } = message;
  const system: unknown = message.system;
  if (!(system instanceof ReplyMessageModel && system.reply && id)) return [];
  return [{ id, time: getCreatedTime(message), author: getMessageAuthor(message), reply: system.reply }];
}

const getReplyEvents = (rootId: string): ReplyEvent[] => REPLIES_BY_ROOT_ID.getMessages(rootId).flatMap(toReplyEvents);

export const getRootMessage = ({ system }: ChatMessage): ChatMessage | undefined =>
  system instanceof ReplyMessageModel || system instanceof UndoMessageModel
    ? game.messages.get(system.rootId)
    : undefined;

/** The latest reduction of each card. A card is parsed again when its message changes. */
const reductionsByCard = new WeakMap<CardData, { events: ReplyEvent[]; thread: ThreadState }>();

/** `reply` is parsed again when its message changes, so its identity covers the id, the time and the data. */
const isSameEvent = (event: ReplyEvent, other: ReplyEvent | undefined): boolean =>
  event.reply === other?.reply && event.author.isGM === other.author.isGM && event.author.name === other.author.name;

/** Returns null unless `message` is a well-formed card. The result is cached, so it must not be mutated. */
export function loadThread(message: ChatMessage): ThreadState | null {
  const id = message.id ?? "";
  const system: unknown = message.system;
  if (!(system instanceof CardMessageModel && system.card)) return null;
  const events = getReplyEvents(id);
  const cached = reductionsByCard.get(system.card);
  if (
    cached?.events.length === events.length &&
    events.every((event, index) => isSameEvent(event, cached.events[index]))
  )
    return cached.thread;
  const thread = reduceThread(id, system.card, system.hidden, events);
  reductionsByCard.set(system.card, { events, thread });
  return thread;
}

/** Throws unless `message` is a card that is still in the log. */
export function requireThread(message: unknown): ThreadState {
  const currentMessage = message instanceof ChatMessage ? game.messages.get(message.id ?? "") : undefined;
  const thread = currentMessage && loadThread(currentMessage);
  if (!thread) throwUserError("notACard");
  return thread;
}

export function isReplyAccepted(message: ChatMessage): boolean {
  const root = getRootMessage(message);
  const thread = root && loadThread(root);
  return thread?.acceptedIds.has(message.id ?? "") ?? false;
}

export const getCurrentViewer = (animatingMessageIds: ReadonlySet<string> = new Set()): Viewer => ({
  id: game.user.id,
  isGM: game.user.isGM,
  animatingMessageIds,
});

/** For a user who cannot read a whispered or blind card, all of its fields are hidden. */
export function getCardView(message: ChatMessage): CardView {
  const thread = requireThread(message);
  if (canReadMessage(message)) return buildCardView(thread, getCurrentViewer());
  return buildCardView({ ...thread, hidden: HIDDEN_FIELDS }, { ...getCurrentViewer(), isGM: false });
}

/** Returns the full state of one side, and this user's view of it and of its card. */
export function requireSide(root: ChatMessage, sideId: string): { state: SideState; side: SideView; view: CardView } {
  const view = getCardView(root);
  const state = requireThread(root).sides.find(({ id }) => id === sideId);
  const side = view.sides.find(({ id }) => id === sideId);
  if (!state || !side) throwUserError("notOnCard");
  return { state, side, view };
}
