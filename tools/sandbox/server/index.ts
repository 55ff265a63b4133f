import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { WebSocketServer } from "ws";
import { getErrorMessage } from "../shared/data.ts";
import type { Manifest } from "../shared/protocol.ts";
import type { WorldData } from "../shared/world.ts";
import { Hub } from "./hub.ts";
import { handleRoute, type HttpResponse, type RouteContext } from "./routes.ts";
import { Store } from "./store.ts";
import { createEmptyWorld } from "./worlds.ts";

export { createSampleWorld } from "./sample-world.ts";
export { createEmptyWorld, getUserId } from "./worlds.ts";

export interface SandboxOptions {
  /** The built system: the directory that holds system.json. */
  systemDir: string;
  /** The output directory of `buildSandbox`. */
  clientDir: string;
  port?: number;
  foundry?: 13 | 14;
  world?: WorldData;
  /** Milliseconds by which to delay the next frame. */
  delay?: () => number;
  diceSoNice?: boolean;
  hostileCss?: boolean;
  /** Called with the live world, not a copy, after each write to it. */
  onChange?: (world: WorldData) => void;
}

export interface Sandbox {
  url: string;
  getWorld(): WorldData;
  /** Returns the sequence number of the latest broadcast. */
  getSequence(): number;
  close(): Promise<void>;
}

/** Returns the request's URL, or undefined if its Host or Origin header is not this loopback server. */
function parseLocalUrl({ headers: { host = "", origin }, socket, url = "" }: IncomingMessage): URL | undefined {
  const base = `http://${host}`;
  const isLocalHost = ["127.0.0.1", "localhost"].some((name) => host === `${name}:${String(socket.localPort)}`);
  return isLocalHost && (origin ?? base) === base && URL.canParse(url, base) ? new URL(url, base) : undefined;
}

async function handleRequest(context: RouteContext, request: IncomingMessage): Promise<HttpResponse> {
  const url = parseLocalUrl(request);
  if (!url) return { status: 403, body: "The sandbox accepts only same-origin requests on loopback" };
  return handleRoute(context, url).catch((error: unknown) => ({ status: 500, body: getErrorMessage(error) }));
}

export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  const { systemDir, clientDir, port = 0, foundry = 14, diceSoNice = false, hostileCss = false } = options;
  const manifest = JSON.parse(await readFile(join(systemDir, "system.json"), "utf8")) as Manifest;
  const world = structuredClone(options.world ?? createEmptyWorld());
  const store = new Store(world, manifest, options.onChange);
  const hub = new Hub(store, { manifest, foundry, diceSoNice, hostileCss }, options.delay);
  const socketServer = new WebSocketServer({ noServer: true });

  const server = createServer((request, response) => {
    void handleRequest({ systemDir, clientDir, manifest, foundry, users: world.users }, request).then((reply) =>
      response.writeHead(reply.status, reply.headers).end(reply.body),
    );
  });
  server.on("upgrade", (request, stream, head) => {
    const userName = parseLocalUrl(request)?.searchParams.get("user");
    const user = world.users.find(({ name }) => name === userName);
    if (!user) {
      stream.end("HTTP/1.1 403 Forbidden\r\n\r\n");
      return;
    }
    socketServer.handleUpgrade(request, stream, head, (socket) => {
      hub.connect(socket, user);
    });
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${String((server.address() as AddressInfo).port)}`,
    getWorld: () => structuredClone(world),
    getSequence: () => hub.getSequence(),
    async close() {
      for (const socket of socketServer.clients) socket.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
