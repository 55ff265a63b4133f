import { toStringOrEmpty, type Data } from "../../shared/data";
import { escapeHTML } from "../../shared/html";
import { ApplicationV2 } from "../apps/application";
import { isV14, handshake } from "../core/connection";
import { createElement, requireElement } from "../core/dom";
import { Hooks } from "../core/hooks";
import { createSerialQueue } from "../core/pending-tasks";
import { CHAT_MODE_SETTING, CHAT_MODES, collections, ui } from "../core/registry";
import { Roll } from "../dice/roll";
import { ChatMessage } from "../documents/message";

const BATCH_SIZE = 100;
const NOTIFICATION_LIFETIME_MS = 5000;
const ROLL_COMMANDS = new Map([
  ["r", undefined],
  ["roll", undefined],
  ["pr", CHAT_MODES.public],
  ["gmr", CHAT_MODES.gm],
  ["br", CHAT_MODES.blind],
  ["sr", CHAT_MODES.self],
]);

export class ChatPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["chat-popout", "themed", "theme-light"],
    position: { width: 324 },
  };

  readonly message: ChatMessage;

  constructor({ message }: { message: ChatMessage }) {
    super({ id: `chat-popout-${message.storedId}`, window: { title: message.isContentVisible ? message.alias : "" } });
    this.message = message;
    message.apps[this.id] = this;
  }

  override _renderHTML(): Promise<HTMLElement> {
    return this.message.renderHTML({ canDelete: false });
  }

  override _replaceHTML(card: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(createElement("ol", { class: "plain" }, card));
  }
}

/** `ui.chat`, and the popped-out log. Each element for a message comes from a separate call to `renderHTML`. */
export class ChatLog {
  readonly element: HTMLElement;
  readonly #log: HTMLElement;
  readonly #notifications = requireElement("#chat-notifications .chat-log");
  readonly #enqueue = createSerialQueue();
  #maxMessageCount = BATCH_SIZE;
  #isScrollScheduled = false;

  constructor(element: HTMLElement) {
    this.element = element;
    this.#log = requireElement(".chat-log", element);
  }

  /** Not part of Foundry's API, where the first render does this. */
  renderInitialBatch(): Promise<void> {
    return this.renderBatch(BATCH_SIZE);
  }

  /** Prepends up to `size` of the latest unrendered messages. Scrolling to the top calls it. */
  renderBatch(size = BATCH_SIZE): Promise<void> {
    return this.#enqueue(async () => {
      const messages = collections.ChatMessage.filter((message) => message.visible);
      const firstRenderedIndex = messages.findIndex(
        ({ id }) => id === this.#log.firstElementChild?.getAttribute("data-message-id"),
      );
      const cards = [];
      for (const message of messages.slice(0, firstRenderedIndex < 0 ? undefined : firstRenderedIndex).slice(-size)) {
        cards.push(await message.renderHTML().catch((error: unknown) => (console.error(error), "")));
      }
      this.#log.prepend(...cards);
      this.#maxMessageCount = Math.max(BATCH_SIZE, this.#log.childElementCount);
    });
  }

  postOne(message: ChatMessage): Promise<void> {
    return this.#enqueue(async () => {
      if (!message.visible) return;
      this.#log.append(await message.renderHTML());
      while (this.#log.childElementCount > this.#maxMessageCount) this.#log.firstElementChild?.remove();
      this.scrollBottom();
      if (this === ui.chat) this.notify(message, { newMessage: true });
    });
  }

  /** Lights the pip and shows a notification while no chat log is displayed, even if the message's element is hidden. */
  notify(message: ChatMessage, { newMessage = false } = {}): void {
    if (!this.element.hidden || ui.sidebar.popouts.chat) return;
    requireElement("#sidebar-tabs [data-tab=chat]").classList.add("unread");
    if (!newMessage) return;
    void this.#enqueue(async () => {
      const notification = await this.showNotification(message);
      setTimeout(() => notification.remove(), NOTIFICATION_LIFETIME_MS);
    });
  }

  /** Adds a notification that does not expire. Not part of Foundry's API. */
  async showNotification(message: ChatMessage): Promise<HTMLElement> {
    const element = await message.renderHTML({ canDelete: false, canClose: true });
    return this.#notifications.appendChild(createElement("div", {}, element));
  }

  updateMessage(message: ChatMessage): Promise<void> {
    return this.#enqueue(async () => {
      const elements = this.#findMessageElements(message.storedId);
      for (const element of elements) {
        const options = this.#notifications.contains(element) ? { canDelete: false, canClose: true } : {};
        element.replaceWith(message.visible ? await message.renderHTML(options) : "");
      }
      if (elements.length > 0 || !message.visible) return;
      // Insert a message that has become visible before the next rendered message.
      const ids = [...collections.ChatMessage.keys()];
      const index = ids.indexOf(message.storedId);
      const nextElement = [...this.#log.children].find(
        (card) => ids.indexOf(toStringOrEmpty(card.getAttribute("data-message-id"))) > index,
      );
      const isBeforeRenderedRange =
        nextElement === this.#log.firstElementChild && this.#log.childElementCount >= this.#maxMessageCount;
      if (!isBeforeRenderedRange) this.#log.insertBefore(await message.renderHTML(), nextElement ?? null);
    });
  }

  deleteMessage(id: string): Promise<void> {
    return this.#enqueue(() => {
      for (const element of this.#findMessageElements(id)) element.remove();
    });
  }

  get isAtBottom(): boolean {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = this.#log.parentElement ?? {};
    return scrollHeight - scrollTop - clientHeight < 2;
  }

  scrollBottom(): void {
    if (this.#isScrollScheduled) return;
    this.#isScrollScheduled = true;
    requestAnimationFrame(() => {
      this.#isScrollScheduled = false;
      this.#log.parentElement?.scrollTo({ top: this.#log.scrollHeight });
    });
  }

  async processMessage(text: string): Promise<unknown> {
    const data = { speaker: ChatMessage.getSpeaker() };
    if (!Hooks.call("chatMessage", this, text, { ...data, user: handshake.userId })) return undefined;
    const [, command, formula = ""] = /^(?:<p>)?\/(\w+)(.*?)(?:<\/p>)?$/s.exec(text) ?? [];
    if (!command) return ChatMessage.create({ ...data, content: text });
    if (!ROLL_COMMANDS.has(command)) throw new Error(`/${command} is not a valid chat message command.`);
    const rollData = collections.Actor.get(data.speaker.actor)?.getRollData() ?? {};
    return new Roll(formula, rollData as Data).toMessage(data, { [CHAT_MODE_SETTING]: ROLL_COMMANDS.get(command) });
  }

  #findMessageElements(id: string): Element[] {
    const lists = this === ui.chat ? [this.#log, this.#notifications] : [this.#log];
    return lists.flatMap((list) => [...list.querySelectorAll(`.message[data-message-id="${id}"]`)]);
  }
}

/** v14's chat input is a rich-text editor, so it submits `text` as HTML. */
export const formatChatInput = (text: string): string =>
  isV14 ? `<p>${text.replace(/[&<>]/g, escapeHTML)}</p>` : text;
