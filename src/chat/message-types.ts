import { registerSystemModel } from "../config/data-model.ts";
import type { ModelClass } from "../config/document-types.ts";
import { Registry } from "../config/registry.ts";
import type { EventBindings } from "../ui/event-bindings.ts";
import type { RenderSpec } from "../ui/render.ts";
import type { Viewer } from "./card-view.ts";

export interface MessageRenderContext {
  message: ChatMessage;
  /** The element of this copy of the message. */
  element: HTMLElement;
  bindings: EventBindings;
  viewer: Viewer;
  /** This copy is a notification, which Foundry shows while the chat log is not displayed. */
  isNotification: boolean;
  /** The message's thread has changed since it was last rendered. */
  hasChanged: boolean;
  requestRender: () => void;
}

export interface MessageContent extends Omit<RenderSpec, "bindings"> {
  /** `compact` omits the message's header. `hidden` omits the whole message. */
  layout?: "compact" | "hidden";
}

/** A type also needs an entry in `documentTypes` of `system.json`, and a label under `TYPES` in the language file. */
export interface MessageType {
  type: string;
  model: ModelClass;
  prepareContent(context: MessageRenderContext): MessageContent;
  /** Whether a change of an actor, an item or the targets requires another render of the displayed `message`. */
  isOutdated?(message: ChatMessage): boolean;
  /** Whether this user may not know that `message` exists. It is then hidden, and causes no notification. */
  isConcealed?(message: ChatMessage): boolean;
  /** Returns this user's view of a readable `message` for Export Chat Log. The default is its `content`. */
  formatText?(message: ChatMessage): string;
}

export const MESSAGE_TYPES = new Registry<MessageType>("message type");

export const isMessageConcealed = (message: ChatMessage): boolean =>
  MESSAGE_TYPES.findEntry(message.type)?.isConcealed?.(message) ?? false;

export function registerMessageType(messageType: MessageType): void {
  MESSAGE_TYPES.addEntry(messageType.type, messageType);
  registerSystemModel("ChatMessage", messageType.type, messageType.model);
}
