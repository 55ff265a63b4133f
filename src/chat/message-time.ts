/** The server's timestamp, because clients' clocks differ. */
export const getCreatedTime = (message: ChatMessage): number => message._stats.createdTime ?? 0;

/** Orders messages by the server's clock and then by id, which gives the same order on every client. */
export const compareMessages = (a: ChatMessage, b: ChatMessage): number =>
  getCreatedTime(a) - getCreatedTime(b) || (a.id ?? "").localeCompare(b.id ?? "", "en");

/** Returns a time that separates the messages in the log from later ones. */
export const getLatestMessageTime = (): number =>
  game.messages.contents.reduce((time, message) => Math.max(time, getCreatedTime(message)), 0);
