// The undo of a message that has costs but no thread. It is a message of its own, as a reply is.
import { localizeKey } from "../foundry/i18n.ts";
import { focusCard } from "./card/focus.ts";
import { REPLIES_BY_ROOT_ID } from "./message-index.ts";
import { CostMessageModel, UndoMessageModel } from "./message-models.ts";
import { compareMessages } from "./message-time.ts";
import { type MessageContent, type MessageRenderContext, registerMessageType } from "./message-types.ts";
import { getMessageAuthor, getRootMessage } from "./threads.ts";

/** Returns the message that undoes `root`. Only the first one by a GM counts. */
export function findUndoMessage(root: ChatMessage): ChatMessage | undefined {
  const system: unknown = root.system;
  if (!(system instanceof CostMessageModel && system.undoLabel !== undefined)) return undefined;
  return REPLIES_BY_ROOT_ID.getMessages(root.id ?? "")
    .sort(compareMessages)
    .find((message) => message.system instanceof UndoMessageModel && getMessageAuthor(message).isGM);
}

export function isUndoAccepted(message: ChatMessage): boolean {
  const root = getRootMessage(message);
  return root !== undefined && findUndoMessage(root) === message;
}

/** One compact row that links to the undone message. */
function prepareUndoContent({ message, element, bindings }: MessageRenderContext): MessageContent {
  const root = getRootMessage(message);
  if (!root || !isUndoAccepted(message)) return { template: "chat/reply", context: {}, layout: "hidden" };
  const onClick = (): Promise<void> => focusCard(root, element.parentElement ?? element);
  const link = bindings.bindButton("reply-link", formatUndoRow(message), onClick);
  return { template: "chat/reply", context: { link }, layout: "compact" };
}

function formatUndoRow(message: ChatMessage): string {
  const { undoLabel = "" } = (getRootMessage(message)?.system ?? {}) as Partial<CostMessageModel>;
  return localizeKey("Undo.row", { author: getMessageAuthor(message).name, label: undoLabel });
}

export function registerUndoMessages(): void {
  registerMessageType({
    type: "undo",
    model: UndoMessageModel,
    prepareContent: prepareUndoContent,
    isConcealed: (message) => !isUndoAccepted(message),
    formatText: formatUndoRow,
  });
}
