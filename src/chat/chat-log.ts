// What the system changes in Foundry's chat log.
import { extendChatLog } from "../foundry/chat-log.ts";
import { isMessageConcealed } from "./message-types.ts";
import { getRootMessage } from "./threads.ts";

/**
 * Returns the size of a first batch that also holds the card of each reply in the last `size` messages.
 * It adds at most `size` messages that are not replies, so a reply to a very old card does not render the whole log.
 */
function getInitialBatchSize(size: number): number {
  const latestMessages = game.messages.filter(({ visible }) => visible).toReversed();
  const missingRoots = new Set<ChatMessage>();
  for (const message of latestMessages.slice(0, size)) {
    missingRoots.delete(message);
    const root = getRootMessage(message);
    if (root?.visible) missingRoots.add(root);
  }

  let batchSize = size;
  let nonReplyCount = 0;
  for (const [index, message] of latestMessages.entries().drop(size)) {
    if (!missingRoots.size || nonReplyCount === size) break;
    if (missingRoots.delete(message)) batchSize = index + 1;
    if (!getRootMessage(message)) nonReplyCount++;
  }
  return batchSize;
}

export function registerChatLog(): void {
  extendChatLog(
    (Base) =>
      class SystemChatLog extends Base {
        #hasRenderedBatch = false;

        /** Foundry notifies of a message even if its element is hidden. */
        override notify(message: ChatMessage, options?: object): void {
          if (!isMessageConcealed(message)) super.notify(message, options);
        }

        override renderBatch(size: number): Promise<void> {
          const batchSize = this.#hasRenderedBatch ? size : getInitialBatchSize(size);
          this.#hasRenderedBatch = true;
          return super.renderBatch(batchSize);
        }
      },
  );
}
