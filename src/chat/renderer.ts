// Renders the system's messages for this viewer, and updates every copy of a message in place.
import { preserveChatScroll } from "../foundry/chat-log.ts";
import { localizeKey } from "../foundry/i18n.ts";
import { createElement } from "../ui/dom.ts";
import { EventBindings } from "../ui/event-bindings.ts";
import { renderInto } from "../ui/render.ts";
import { renderTemplate } from "../ui/templates.ts";
import { deferReply } from "./card/deferred-replies.ts";
import { validateDeletion } from "./deletion.ts";
import { isMessageConcealed, MESSAGE_TYPES } from "./message-types.ts";
import { canReadMessage, getCurrentViewer } from "./threads.ts";

/** A message is rendered in the log, as a notification and in pop-outs. A copy lives as long as its element. */
const elementsByMessage = new WeakMap<ChatMessage, Set<WeakRef<HTMLElement>>>();
const containersByElement = new WeakMap<HTMLElement, HTMLElement>();
const notificationElements = new WeakSet<HTMLElement>();
const renderQueue = new Set<ChatMessage>();
const changedMessages = new WeakSet<ChatMessage>();

/** The messages whose 3D dice are animating on this client. */
export const ANIMATING_MESSAGE_IDS = new Set<string>();

/** Foundry renders a placeholder for each roll, and their number would disclose an explosion or a confirmation. */
function maskMessageElement(message: ChatMessage, element: HTMLElement): void {
  const content = element.querySelector(".message-content");
  if (content) content.innerHTML = renderTemplate("chat/masked", {});
  if (isMessageConcealed(message)) element.style.display = "none";
}

function renderMessageElement(message: ChatMessage, element: HTMLElement): void {
  const bindings = new EventBindings();
  const { template, context, layout } = MESSAGE_TYPES.getEntry(message.type).prepareContent({
    message,
    element,
    bindings,
    viewer: getCurrentViewer(ANIMATING_MESSAGE_IDS),
    isNotification: notificationElements.has(element),
    hasChanged: changedMessages.delete(message),
    requestRender: () => scheduleRender(message),
  });
  element.classList.toggle("mob-compact", layout !== undefined);
  const isDeferred = deferReply(message, () => scheduleRender(message));
  element.classList.toggle("mob-deferred", isDeferred);
  element.style.display = layout === "hidden" ? "none" : "";
  const container = containersByElement.get(element);
  if (container) renderInto(container, { template, context, bindings });
}

function flushRenderQueue(): void {
  const messages = [...renderQueue];
  renderQueue.clear();
  for (const message of messages) {
    const references = elementsByMessage.get(message) ?? new Set();
    for (const reference of references) {
      const element = reference.deref();
      if (element) renderMessageElement(message, element);
      else references.delete(reference);
    }
  }
}

/** Batches the renders of replies that arrive together. A message without a copy needs no render. */
export function scheduleRender(message: ChatMessage): void {
  if (!elementsByMessage.has(message)) return;
  if (!renderQueue.size) queueMicrotask(() => preserveChatScroll(flushRenderQueue));
  renderQueue.add(message);
}

/** Schedules a render for which `hasChanged` is true. */
export function markMessageChanged(message: ChatMessage): void {
  changedMessages.add(message);
  scheduleRender(message);
}

export class SystemChatMessage extends ChatMessage {
  protected static override async _preDeleteOperation(
    ...[messages, operation, user]: Parameters<typeof ChatMessage._preDeleteOperation>
  ): Promise<boolean> {
    const result = await super._preDeleteOperation(messages, operation, user);
    return result !== false && validateDeletion(messages, operation);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    if (!MESSAGE_TYPES.findEntry(this.type)) return element;
    if (!canReadMessage(this)) {
      maskMessageElement(this, element);
      return element;
    }
    // Only a notification has a button that dismisses it.
    if (options?.canClose) notificationElements.add(element);
    const container = createElement("div", { className: "mob mob-message", tabIndex: -1 });
    element.querySelector(".message-content")?.replaceChildren(container);
    containersByElement.set(element, container);
    renderMessageElement(this, element);
    elementsByMessage.set(this, (elementsByMessage.get(this) ?? new Set()).add(new WeakRef(element)));
    return element;
  }

  /** Foundry would export the faces of a hidden roll, and none of the card. */
  override export(): string {
    const messageType = MESSAGE_TYPES.findEntry(this.type);
    if (!messageType) return super.export();
    if (!this.visible || isMessageConcealed(this)) return "";
    const time = new Date(this.timestamp).toLocaleString(game.i18n.lang);
    if (!canReadMessage(this)) return `[${time}] ${this.author?.name ?? ""}\n${localizeKey("Card.masked")}`;
    return messageType.formatText ? `[${time}] ${this.alias}\n${messageType.formatText(this)}` : super.export();
  }
}
