import type { ClientGlobals } from "../../client-globals.ts";

/** One timed run, in milliseconds. It leaves the world unchanged. */
export type Run = () => Promise<number>;

export const client = globalThis as unknown as ClientGlobals;
export const { game } = client;
export const { api } = game.system;

declare const sandbox: { waitUntilIdle(): Promise<number> };

const RENDER_TIMEOUT_MS = 30_000;

export function getElement(selector: string): HTMLElement {
  const element = document.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

export const countElements = (selector: string, root: ParentNode = document): number =>
  root.querySelectorAll(selector).length;

/** Resolves on the first DOM mutation after which `isRendered` returns true. */
export function waitUntil(isRendered: () => boolean): Promise<void> {
  if (isRendered()) return Promise.resolve();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`Timed out after ${RENDER_TIMEOUT_MS} ms waiting for ${isRendered.toString()}`)),
      RENDER_TIMEOUT_MS,
    );
    const observer = new MutationObserver(() => {
      if (!isRendered()) return;
      observer.disconnect();
      clearTimeout(timer);
      resolve();
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

/** Starts from an idle, painted page, and stops once the result has been styled and laid out. */
export async function measureDuration(action: () => unknown, isRendered = () => true): Promise<number> {
  await new Promise(requestAnimationFrame);
  await sandbox.waitUntilIdle();
  const start = performance.now();
  await action();
  await waitUntil(isRendered);
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

export async function closeWindows(): Promise<void> {
  await sandbox.waitUntilIdle();
  for (const app of [...client.foundry.applications.instances.values()]) await app.close({ animate: false });
}

/** Times the opening of a window, which then closes. */
export const createWindowRun =
  (open: () => unknown, isRendered: () => boolean): Run =>
  async () => {
    const time = await measureDuration(open, isRendered);
    await closeWindows();
    return time;
  };

/** Times the posting of a message, which is then deleted. */
export const createMessageRun =
  (post: () => unknown, isRendered: (message: Element) => boolean): Run =>
  async () => {
    const log = getElement("#chat .chat-log");
    const previousMessage = log.lastElementChild;
    const getPostedMessage = () => (log.lastElementChild === previousMessage ? null : log.lastElementChild);
    const time = await measureDuration(post, () => {
      const message = getPostedMessage();
      return !!message && isRendered(message);
    });
    // Without the system's option, a reply cannot be deleted while its card exists.
    await game.messages
      .get(getPostedMessage()?.getAttribute("data-message-id") ?? "")
      ?.delete({ [game.system.id]: { isWithdrawal: true } });
    return time;
  };
