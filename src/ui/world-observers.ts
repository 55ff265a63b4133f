import { runWithErrorNotification } from "../foundry/notifications.ts";
import { waitForPendingWrites } from "../foundry/pending-writes.ts";

// Renders the open windows and cards that show world data which Foundry does not associate with them.
const DOCUMENT_NAMES = ["Actor", "Item", "ActiveEffect", "Setting", "User"] as const;

const renderersByObserver = new Map<object, () => unknown>();
let isRenderScheduled = false;
let worldRevision = 0;

/** Returns a function that returns the result of `compute`, which is called again only after the world has changed. */
export function cacheUntilWorldChange<Value>(compute: () => Value): () => Value {
  let cache: { revision: number; value: Value } | undefined;
  return () => {
    if (cache?.revision !== worldRevision) cache = { revision: worldRevision, value: compute() };
    return cache.value;
  };
}

/** Calls `render` after each change of the world. It replaces the earlier `render` of `observer`. */
export function observeWorld(observer: object, render: () => unknown): void {
  renderersByObserver.set(observer, render);
}

export function unobserveWorld(observer: object): void {
  renderersByObserver.delete(observer);
}

/** Debounced, and deferred while this client writes, so that a bulk update causes one render. */
const renderObservers = foundry.utils.debounce(async (): Promise<void> => {
  await waitForPendingWrites();
  isRenderScheduled = false;
  for (const render of renderersByObserver.values()) void runWithErrorNotification(render);
}, 0);

function onWorldChange(): void {
  worldRevision++;
  if (isRenderScheduled || !renderersByObserver.size) return;
  isRenderScheduled = true;
  renderObservers();
}

export function registerWorldObservers(): void {
  for (const operation of ["create", "update", "delete"] as const) {
    for (const documentName of DOCUMENT_NAMES) Hooks.on(`${operation}${documentName}`, onWorldChange);
  }
  for (const hook of ["createToken", "deleteToken", "userConnected"] as const) Hooks.on(hook, onWorldChange);
  // Most updates of a token are moves, which no window shows.
  Hooks.on("updateToken", (_token, changes) => {
    if ("name" in changes || "hidden" in changes) onWorldChange();
  });
}
