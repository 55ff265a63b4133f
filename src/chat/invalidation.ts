// Decides which messages to render again when a document changes.
import { queryAllWindows } from "../foundry/compatibility.ts";
import { REPLIES_BY_ROOT_ID } from "./message-index.ts";
import { CostMessageModel, ReplyMessageModel, UndoMessageModel } from "./message-models.ts";
import { getCreatedTime } from "./message-time.ts";
import { MESSAGE_TYPES } from "./message-types.ts";
import { markMessageChanged, scheduleRender } from "./renderer.ts";
import { REPLY_TYPES } from "./reply-types.ts";
import { getRootMessage } from "./threads.ts";

export function invalidateThread(message: ChatMessage | undefined): void {
  if (!message) return;
  const root = getRootMessage(message) ?? message;
  if (root.system instanceof CostMessageModel) markMessageChanged(root);
}

function invalidateReplies(rootId: string | null, minTime = 0): void {
  for (const reply of REPLIES_BY_ROOT_ID.getMessages(rootId ?? "")) {
    if (getCreatedTime(reply) >= minTime) scheduleRender(reply);
  }
}

function onCreateMessage(message: ChatMessage): void {
  const system: unknown = message.system;
  invalidateThread(message);
  if (system instanceof UndoMessageModel) invalidateReplies(system.rootId);
  if (!(system instanceof ReplyMessageModel)) return;
  // Unless it changes visibility, a new reply can only displace a reply with the same or a later timestamp.
  const changesVisibility = system.reply && REPLY_TYPES.getEntry(system.reply.type).changesVisibility;
  invalidateReplies(system.rootId, changesVisibility ? 0 : getCreatedTime(message));
}

function renderOutdatedCards(): void {
  isCheckScheduled = false;
  for (const element of queryAllWindows("[data-message-id]")) {
    const message = game.messages.get(element.dataset.messageId ?? "");
    if (message && MESSAGE_TYPES.findEntry(message.type)?.isOutdated?.(message)) scheduleRender(message);
  }
}

let isCheckScheduled = false;

/** Renders the displayed cards that depend on something that has changed. A batch of updates causes one check. */
export function invalidateOutdatedCards(): void {
  if (!isCheckScheduled) queueMicrotask(renderOutdatedCards);
  isCheckScheduled = true;
}

export function registerInvalidationHooks(): void {
  Hooks.on("createChatMessage", onCreateMessage);
  Hooks.on("updateChatMessage", (message) => {
    invalidateThread(message);
    invalidateReplies(message.id);
  });
  Hooks.on("deleteChatMessage", (message) => {
    const root = getRootMessage(message);
    invalidateThread(root);
    invalidateReplies((root ?? message).id);
  });
  for (const hook of [
    "updateActor",
    "deleteActor",
    "updateItem",
    "deleteToken",
    "targetToken",
    "controlToken",
  ] as const) {
    Hooks.on(hook, invalidateOutdatedCards);
  }
}
