// The content of card and reply messages.
import { localizeKey } from "../../foundry/i18n.ts";
import { formatInteger } from "../../rules/math.ts";
import { type ButtonContext, toggleSetEntry } from "../../ui/control-contexts.ts";
import { announceText } from "../../ui/live-region.ts";
import type { CardView } from "../card-view.ts";
import { ReplyMessageModel } from "../message-models.ts";
import type { MessageContent, MessageRenderContext, MessageType } from "../message-types.ts";
import type { RollReplyFields } from "../reply-types.ts";
import type { ThreadState } from "../thread-state.ts";
import { canReadMessage, getCurrentViewer, getRootMessage, loadThread } from "../threads.ts";
import { buildCardView } from "../visibility.ts";
import { formatRollDifficulty, hasPinnedRollButton, isAwaitingViewer, prepareCardContext } from "./context.ts";
import { setRepliesDeferred } from "./deferred-replies.ts";
import { getLiveState } from "./extensions.ts";
import { focusCard } from "./focus.ts";
import { formatContestResult, formatHistoryEntry, getDisplayName, getOutcomeLabel } from "./format.ts";
import { pinSides } from "./pinned-sides.ts";
import { formatCardText } from "./plain-text.ts";

const expandedSectionsByMessage = new WeakMap<ChatMessage, Set<string>>();

/** The view that each card last rendered, and the state of the live documents that its content then depended on. */
const lastRenderByMessage = new WeakMap<ChatMessage, { view: CardView; liveState: string }>();

function isCardOutdated(message: ChatMessage): boolean {
  const lastRender = lastRenderByMessage.get(message);
  return lastRender !== undefined && getLiveState(lastRender.view) !== lastRender.liveState;
}

function prepareCardContent(thread: ThreadState, renderContext: MessageRenderContext): MessageContent {
  const { message, bindings, viewer, hasChanged, requestRender } = renderContext;
  const expandedSections = expandedSectionsByMessage.get(message) ?? new Set<string>();
  const toggleSection = (key: string): void => {
    toggleSetEntry(expandedSections, key);
    expandedSectionsByMessage.set(message, expandedSections);
    requestRender();
  };
  const view = buildCardView(thread, viewer);
  lastRenderByMessage.set(message, { view, liveState: getLiveState(view) });
  if (hasChanged) pinSides(message, view.sides.filter(isAwaitingViewer));
  setRepliesDeferred(message, hasPinnedRollButton(message, view));
  const context = prepareCardContext({ root: message, view, bindings, expandedSections, toggleSection });
  if (hasChanged) announceText(context.announcement);
  return { template: "chat/card", context };
}

/** Without its card, a roll has no total or verdict, and only a GM is sure to be allowed to see its dice. */
function getOrphanLabel({ system }: ChatMessage): string {
  const { reply } = system as { reply?: Partial<RollReplyFields> | null };
  const { name = "", roll } = reply?.participant ?? {};
  if (!roll || !game.user.isGM) return localizeKey("Card.rootDeleted");
  return localizeKey("Card.rootDeletedRoll", { name, faces: roll.faces.join(", ") });
}

/** Returns null if this user may not know of the reply: even an empty row would disclose that something happened. */
function getReplyLabel(message: ChatMessage): string | null {
  if (!canReadMessage(message)) return null;
  const root = getRootMessage(message);
  if (!root) return getOrphanLabel(message);
  if (!canReadMessage(root)) return null;
  const thread = loadThread(root);
  const isThisReply = ({ id }: { id: string }): boolean => id === message.id;
  if (!thread?.acceptedIds.has(message.id ?? "")) {
    return message.isAuthor || game.user.isGM ? localizeKey("Card.replyRejected") : null;
  }
  const entry = buildCardView(thread, getCurrentViewer()).history.find(isThisReply);
  return entry ? formatHistoryEntry(entry) : null;
}

/** Returns the current result of the side that an accepted reply concerns, such as `Mara 9 vs 8 Success`. */
function formatReplyResult({ message, viewer }: MessageRenderContext): string | undefined {
  const root = getRootMessage(message);
  const thread = root && loadThread(root);
  const event = thread?.history.find(({ id }) => id === message.id);
  if (!thread || !event) return undefined;
  const view = buildCardView(thread, viewer);
  // A reply that adds a side has no `sideId`.
  const rolledSide = thread.sides.find(({ rolls }) => rolls.some(({ messageIds }) => messageIds.includes(event.id)));
  const side = view.sides.find(({ id }) => id === (event.reply.sideId ?? rolledSide?.id));
  if (!side || side.status === "waiting") return undefined;
  const { roll } = side;
  const sideParts = [
    roll && formatInteger(roll.total),
    roll && formatRollDifficulty(roll, view),
    getOutcomeLabel(side, view)?.text,
  ];
  const sideText = [getDisplayName(side), ...sideParts]
    .filter((part) => part !== undefined && part !== false)
    .join(" ");
  return [sideText, formatContestResult(view)?.text].filter(Boolean).join(". ");
}

/** A reply is one compact row that links to its card. A notification is seen without the card, so it adds the result. */
function prepareReplyContent(renderContext: MessageRenderContext): MessageContent {
  const { message, element, bindings, isNotification } = renderContext;
  const label = getReplyLabel(message);
  if (label === null) return { template: "chat/reply", context: {}, layout: "hidden" };
  const root = getRootMessage(message);
  const link: ButtonContext = root
    ? bindings.bindButton("reply-link", label, () => focusCard(root, element.parentElement ?? element))
    : { key: "reply-link", label, isDisabled: true };
  const result = isNotification ? formatReplyResult(renderContext) : undefined;
  return { template: "chat/reply", context: { link, result }, layout: "compact" };
}

const isReply = ({ system }: ChatMessage): boolean => system instanceof ReplyMessageModel;

/** The members of `MessageType` that cards and replies share. */
export const THREAD_CONTENT: Omit<MessageType, "type" | "model"> = {
  prepareContent(renderContext) {
    const thread = loadThread(renderContext.message);
    if (thread) return prepareCardContent(thread, renderContext);
    return isReply(renderContext.message)
      ? prepareReplyContent(renderContext)
      : { template: "chat/malformed", context: {} };
  },

  isOutdated: isCardOutdated,

  isConcealed: (message) => isReply(message) && getReplyLabel(message) === null,

  formatText(message) {
    const thread = loadThread(message);
    if (thread) return formatCardText(message, buildCardView(thread, getCurrentViewer()));
    return isReply(message) ? (getReplyLabel(message) ?? "") : localizeKey("Card.malformed");
  },
};
