// Indexes that fill as messages are prepared, so that no lookup scans the log. They may hold ids of deleted messages.
import { getMessagesByIds } from "../foundry/documents.ts";

export class MessageIndex {
  readonly #messageIds = new Map<string, Set<string>>();

  addMessage(key: string, { id }: ChatMessage): void {
    if (id) this.#messageIds.set(key, (this.#messageIds.get(key) ?? new Set<string>()).add(id));
  }

  get keys(): string[] {
    return [...this.#messageIds.keys()];
  }

  removeMessage(key: string, { id }: ChatMessage): void {
    if (id) this.#messageIds.get(key)?.delete(id);
  }

  getMessages(key: string): ChatMessage[] {
    return getMessagesByIds(this.#messageIds.get(key) ?? []);
  }
}

/** The replies to a card, and the `undo` messages of any other message. */
export const REPLIES_BY_ROOT_ID = new MessageIndex();

/** The cards that request a roll, by the UUID of each requested actor. */
export const REQUESTS_BY_ACTOR_UUID = new MessageIndex();

/** The messages with costs, by the UUID of each actor or item that pays. */
export const COSTS_BY_DOCUMENT_UUID = new MessageIndex();

/** The messages of a rest, by the UUID of each actor that rests. */
export const RESTS_BY_ACTOR_UUID = new MessageIndex();
