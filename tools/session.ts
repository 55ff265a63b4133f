// A sandbox server with connected browser clients, for the tests and the benchmark.
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { launchBrowser } from "./browser.ts";
import { type SandboxOptions, startSandbox } from "./sandbox/server/index.ts";

export { createEmptyWorld, getUserId } from "./sandbox/server/index.ts";

declare const game: { ready: boolean } | undefined;
declare const sandbox: {
  dice(faces: number[]): void;
  takeNotifications(): string[];
  waitUntilIdle(): Promise<number>;
  disconnect(): unknown;
};

export type Session = Awaited<ReturnType<typeof startSession>>;

type ClientOptions = BrowserContextOptions & { theme?: string };

/** The directory of the built system that is tested or measured. */
export const SYSTEM_DIR = process.env.SYSTEM_DIR ?? "dist";

let browser: Promise<Browser> | undefined;

/** Closes the browser that this process's sessions share. A script must call it; Vitest ends its workers itself. */
export async function closeBrowser(): Promise<void> {
  await (await browser)?.close();
  browser = undefined;
}

/** Starts a sandbox that users can join. tools/sandbox/README.md describes the result. */
export async function startSession({
  systemDir = SYSTEM_DIR,
  clientDir = "build/sandbox",
  ...options
}: Partial<SandboxOptions> = {}) {
  const server = await startSandbox({ systemDir, clientDir, ...options });
  const userNames = server.getWorld().users.map(({ name }) => name);
  const connectedPages = new Set<Page>();
  const openedPages: Page[] = [];
  const errors: string[] = [];

  /** Resolves when every client is idle, and the server has sent no broadcast since the poll began. */
  async function waitUntilIdle(): Promise<void> {
    let sequence: number;
    do {
      sequence = server.getSequence();
      await Promise.all([...connectedPages].map((page) => page.evaluate(() => sandbox.waitUntilIdle())));
    } while (sequence !== server.getSequence());
  }

  /** Rejects with the page's error if it throws before `game.ready` is true. */
  async function loadPage(page: Page, navigate: () => Promise<unknown>): Promise<Page> {
    const pageError = new Promise((_, reject) => page.once("pageerror", reject));
    const waitUntilReady = () => page.waitForFunction(() => typeof game !== "undefined" && game.ready);
    await Promise.race([pageError, navigate().then(waitUntilReady)]);
    connectedPages.add(page);
    await waitUntilIdle();
    return page;
  }

  return {
    url: server.url,
    getWorld: () => server.getWorld(),
    waitUntilIdle,

    async connectClient(
      userName: string,
      { theme = "dark", viewport = { width: 1440, height: 900 }, ...context }: ClientOptions = {},
    ) {
      if (!userNames.includes(userName)) throw new Error(`There is no user named ${userName}`);
      const page = await (await (browser ??= launchBrowser())).newPage({ viewport, ...context });
      openedPages.push(page);
      page.on("pageerror", (error) => errors.push(`${userName}: ${error.stack || error.message}`));
      page.on("console", (message) => {
        if (["error", "warning"].includes(message.type()))
          errors.push(`${userName}: ${message.text()} (${message.location().url})`);
      });
      return loadPage(page, () =>
        page.goto(`${server.url}/game?${new URLSearchParams({ user: userName, theme }).toString()}`),
      );
    },

    async disconnectClient(page: Page) {
      await page.evaluate(() => sandbox.disconnect());
      connectedPages.delete(page);
      await page.close();
      await waitUntilIdle();
    },

    reloadClient: (page: Page) => loadPage(page, () => page.reload()),
    queueDice: (page: Page, faces: number[]) => page.evaluate((queuedFaces) => sandbox.dice(queuedFaces), faces),
    takeNotifications: (page: Page) => page.evaluate(() => sandbox.takeNotifications()),

    /** Returns and clears the logged errors and warnings, which would otherwise make `close` throw. */
    takeErrors: () => errors.splice(0),

    async close() {
      try {
        await waitUntilIdle();
      } finally {
        await Promise.all(openedPages.map((page) => page.close()));
        await server.close();
      }
      if (errors.length > 0) throw new Error(`Pages logged errors:\n${errors.join("\n")}`);
    },
  };
}
