/** The interface of tools/session.ts with no browser, network or prior build. ../README.md describes it. */
import { setTimeout as wait } from "node:timers/promises";
import { Hub } from "../server/hub.ts";
import type { SandboxOptions } from "../server/index.ts";
import { createSampleWorld as createSampleWorldFrom } from "../server/sample-world.ts";
import { createEmptyWorld } from "../server/worlds.ts";
import type { WorldData } from "../shared/world.ts";
import { NodeClient } from "./client.ts";
import { ObservedStore, type OperationObserver } from "./observed-store.ts";
import { buildCachedPacks, loadSystem } from "./system.ts";

export { createEmptyWorld, getUserId } from "../server/worlds.ts";

declare const sandbox: {
  dice(faces: number[]): void;
  takeNotifications(): string[];
  waitUntilIdle(): Promise<number>;
};

export type NodeSession = Awaited<ReturnType<typeof startSession>>;

type SessionOptions = Partial<Pick<SandboxOptions, "systemDir" | "foundry" | "world" | "delay" | "diceSoNice">> & {
  onOperation?: OperationObserver;
};

/** Returns the world that `npm start` serves. */
export async function createSampleWorld(): Promise<WorldData> {
  return createSampleWorldFrom(await buildCachedPacks());
}

export async function startSession(options: SessionOptions = {}) {
  const { systemDir, foundry = 14, diceSoNice = false, delay, onOperation } = options;
  const system = await loadSystem(systemDir);
  const { manifest } = system;
  const world = structuredClone(options.world ?? createEmptyWorld());
  const store = new ObservedStore(world, manifest, onOperation);
  const hub = new Hub(store, { manifest, foundry, diceSoNice, hostileCss: false }, delay);
  const createdClients: NodeClient[] = [];
  const connectedClients = new Set<NodeClient>();
  const errors: string[] = [];

  /** Resolves when two consecutive polls find every client idle at the same broadcast sequence number. */
  async function waitUntilIdle(): Promise<void> {
    for (let previousSequence: number | undefined; ;) {
      // A poll can be faster than a timer with no delay, which in a browser fires before the poll returns.
      await wait(0);
      const sequences = await Promise.all(
        [...connectedClients].map((client) => client.evaluate(() => sandbox.waitUntilIdle())),
      );
      if (sequences.every((sequence) => sequence === previousSequence)) return;
      previousSequence = Math.min(...sequences);
    }
  }

  async function loadClient(client: NodeClient): Promise<NodeClient> {
    connectedClients.delete(client);
    await client.load();
    connectedClients.add(client);
    await waitUntilIdle();
    return client;
  }

  return {
    getWorld: () => structuredClone(world),
    waitUntilIdle,

    async connectClient(userName: string, { theme = "dark" } = {}): Promise<NodeClient> {
      const user = world.users.find(({ name }) => name === userName);
      if (!user) throw new Error(`There is no user named ${userName}`);
      const onError = (text: string) => errors.push(`${userName}: ${text}`);
      const client = new NodeClient({ hub, system, user, theme, onError });
      createdClients.push(client);
      return loadClient(client);
    },

    async disconnectClient(client: NodeClient): Promise<void> {
      connectedClients.delete(client);
      client.unload();
      await waitUntilIdle();
    },

    reloadClient: loadClient,
    queueDice: (client: NodeClient, faces: number[]) =>
      client.evaluate((queuedFaces) => sandbox.dice(queuedFaces), faces),
    takeNotifications: (client: NodeClient) => client.evaluate(() => sandbox.takeNotifications()),

    /** The default `substring` matches the next document write. `waitUntilIdle` blocks while a frame is held. */
    holdFrames: (client: NodeClient, substring = "operation") => client.socket.holdFrames(substring),

    /** Returns and clears the logged errors and warnings, which would otherwise make `close` throw. */
    takeErrors: () => errors.splice(0),

    async close(): Promise<void> {
      try {
        await waitUntilIdle();
      } finally {
        connectedClients.clear();
        for (const client of createdClients) client.unload();
      }
      if (errors.length > 0) throw new Error(`Clients logged errors:\n${errors.join("\n")}`);
    },
  };
}
