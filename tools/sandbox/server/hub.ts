import { setTimeout as wait } from "node:timers/promises";
import { toStringOrEmpty, getErrorMessage, type Data } from "../shared/data.ts";
import type { Broadcast, Frame, Request, Handshake } from "../shared/protocol.ts";
import type { Store } from "./store.ts";

type ServerInfo = Pick<Handshake, "manifest" | "foundry" | "diceSoNice" | "hostileCss">;

/** The server's end of a WebSocket, or of an in-process connection. */
export interface ServerSocket {
  send(json: string): void;
  terminate(): void;
  on(event: "message" | "error" | "close", listener: (json: Buffer) => void): unknown;
}

interface Connection {
  user: Data;
  send(frame: Frame): void;
}

/** A FIFO queue for one direction of a connection, which delays each task by `getDelay()` ms. */
function createDelayQueue(getDelay?: () => number): (task: () => void) => void {
  let tail: Promise<unknown> = Promise.resolve();
  return (task) => {
    tail = Promise.all([tail, getDelay && wait(getDelay())]).then(task);
  };
}

/** Applies requests to the store, and broadcasts the results to every client in the same order. */
export class Hub {
  private readonly connections = new Set<Connection>();
  private sequence = 0;
  private readonly store: Store;
  private readonly serverInfo: ServerInfo;
  private readonly getDelay?: () => number;

  constructor(store: Store, serverInfo: ServerInfo, getDelay?: () => number) {
    this.store = store;
    this.serverInfo = serverInfo;
    this.getDelay = getDelay;
  }

  connect(socket: ServerSocket, user: Data): void {
    const [enqueueInbound, enqueueOutbound] = [createDelayQueue(this.getDelay), createDelayQueue(this.getDelay)];
    const userId = toStringOrEmpty(user._id);
    const connection: Connection = {
      user,
      send(frame) {
        const json = JSON.stringify(frame);
        enqueueOutbound(() => {
          socket.send(json);
        });
      },
    };

    this.broadcast({ kind: "presence", userId, active: true });
    this.connections.add(connection);
    const { world } = this.store;
    connection.send({
      kind: "handshake",
      ...this.serverInfo,
      world,
      userId,
      active: this.getActiveUserIds(),
      sequence: this.sequence,
    });

    socket.on("message", (json) => {
      enqueueInbound(() => {
        this.handleMessage(connection, json.toString());
      });
    });
    socket.on("error", () => {
      socket.terminate();
    });
    socket.on("close", () => {
      if (!this.connections.delete(connection)) return;
      if (!this.getActiveUserIds().includes(userId)) this.broadcast({ kind: "presence", userId, active: false });
    });
  }

  /** Returns the sequence number of the latest broadcast. */
  getSequence(): number {
    return this.sequence;
  }

  private getActiveUserIds(): string[] {
    return Array.from(this.connections, ({ user }) => toStringOrEmpty(user._id));
  }

  /** A deleted user's client receives no further broadcast. `requester` still needs its response. */
  private removeDeletedUsers(requester: Connection): void {
    for (const connection of this.connections) {
      if (connection === requester || this.store.world.users.includes(connection.user)) continue;
      this.connections.delete(connection);
    }
  }

  private handleMessage(connection: Connection, json: string): void {
    let replyTo: number | undefined;
    try {
      const request = JSON.parse(json) as Request & { id: number };
      replyTo = request.id;
      if (request.kind === "operation") {
        const result = this.store.applyOperation(connection.user, request.operation);
        this.removeDeletedUsers(connection);
        this.broadcast(result, connection, replyTo);
      } else if (request.kind === "setting") {
        this.store.setSetting(connection.user, request.key, request.value);
        this.broadcast({ kind: "setting", key: request.key, value: request.value }, connection, replyTo);
      } else if (request.kind === "draft") {
        this.broadcast(request, connection, replyTo);
      } else connection.send({ kind: "pong", sequence: this.sequence, replyTo });
    } catch (error) {
      connection.send({ kind: "error", reason: getErrorMessage(error), sequence: this.sequence, replyTo });
    }
  }

  private broadcast(event: Broadcast, requester?: Connection, replyTo?: number): void {
    const sequence = ++this.sequence;
    for (const connection of this.connections)
      connection.send({ ...event, sequence, ...(connection === requester && { replyTo }) });
  }
}
