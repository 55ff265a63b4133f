// Members of the chat log that the v13 types omit.

interface ChatLog {
  isAtBottom: boolean;
  scrollBottom(): unknown;
  /** Plays the message's sound, lights the unread pip and shows a notification. */
  notify(message: ChatMessage, options?: object): void;
  /** Prepends up to `size` older messages. */
  renderBatch(size: number): Promise<void>;
}

export type ChatLogClass = new () => ChatLog;

interface ChatInterface {
  chat?: ChatLog;
  sidebar?: { popouts: { chat?: ChatLog } };
}

/** Replaces the class of the chat log with the subclass that `extend` returns. */
export function extendChatLog(extend: (Base: ChatLogClass) => ChatLogClass): void {
  const classes = CONFIG.ui as unknown as { chat: ChatLogClass };
  classes.chat = extend(classes.chat);
}

/** Foundry scrolls to new messages, but not when `updateMessages` makes an existing message taller. */
export function preserveChatScroll(updateMessages: () => void): void {
  const { chat, sidebar } = ui as unknown as ChatInterface;
  const logsAtBottom = [chat, sidebar?.popouts.chat].filter((chatLog) => chatLog?.isAtBottom);
  updateMessages();
  for (const chatLog of logsAtBottom) chatLog?.scrollBottom();
}
