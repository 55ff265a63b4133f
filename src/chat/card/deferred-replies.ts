// While a card waits for this player's roll, its replies' rows stay out of the log, so that the card does not move.
import { getRootMessage } from "../threads.ts";

/** Has an entry for each rendered card that waits for this player. */
const deferredRendersByRoot = new WeakMap<ChatMessage, Set<() => void>>();

/** Call it on each render of `root`. */
export function setRepliesDeferred(root: ChatMessage, isDeferred: boolean): void {
  const deferredRenders = deferredRendersByRoot.get(root) ?? new Set();
  if (isDeferred) {
    deferredRendersByRoot.set(root, deferredRenders);
    return;
  }
  deferredRendersByRoot.delete(root);
  for (const requestRender of deferredRenders) requestRender();
}

/** Returns whether `message` is a reply that is deferred. If so, `requestRender` is called when that ends. */
export function deferReply(message: ChatMessage, requestRender: () => void): boolean {
  const root = getRootMessage(message);
  const deferredRenders = root && root !== message ? deferredRendersByRoot.get(root) : undefined;
  deferredRenders?.add(requestRender);
  return deferredRenders !== undefined;
}
