import { EventEmitter } from "node:events";
import type { DOMWindow } from "jsdom";
import type { ServerSocket } from "../server/hub.ts";

/** An in-process replacement for one WebSocket connection. Each frame arrives in a task of its own, in order. */
export class InProcessSocket extends EventEmitter implements ServerSocket {
  #deliverToClient: ((type: "message" | "close", data?: string) => void) | undefined;
  #isOpen = true;
  #hold: { substring: string; frames: string[]; firstFrame: PromiseWithResolvers<undefined> } | undefined;

  /** Returns the `WebSocket` class for `window`, whose instance is the client's end of this connection. */
  createClientClass(window: DOMWindow): unknown {
    const isOpen = () => this.#isOpen;
    const sendToServer = (json: string) => this.#sendToServer(json);
    const terminate = () => this.terminate();
    const connect = (target: EventTarget) => {
      this.#deliverToClient = (type, data) => target.dispatchEvent(new window.MessageEvent(type, { data }));
      this.emit("open");
    };

    return class WebSocket extends window.EventTarget {
      static readonly OPEN = 1;
      static readonly CLOSED = 3;

      constructor() {
        super();
        connect(this);
      }

      get readyState(): number {
        return isOpen() ? WebSocket.OPEN : WebSocket.CLOSED;
      }

      send(json: string): void {
        sendToServer(json);
      }

      close(): void {
        terminate();
      }
    };
  }

  /** Sends a frame from the server to the client. */
  send(json: string): void {
    setImmediate(() => this.#deliverToClient?.("message", json));
  }

  /** Closes the connection after the frames in transit. Held frames are lost. */
  terminate(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    setImmediate(() => {
      this.emit("close");
      this.#deliverToClient?.("close");
    });
  }

  /** Closes the connection without notifying the client, whose window is being unloaded. */
  detachClient(): void {
    this.#deliverToClient = undefined;
    this.terminate();
  }

  /** Holds the first outgoing frame that contains `substring`, and every later one, until `release` is called. */
  holdFrames(substring: string) {
    if (this.#hold) throw new Error("This client's frames are already held");
    const hold = { substring, frames: new Array<string>(), firstFrame: Promise.withResolvers<undefined>() };
    this.#hold = hold;
    return {
      waitUntilHeld: () => hold.firstFrame.promise,
      release: () => {
        if (this.#hold === hold) this.#hold = undefined;
        for (const json of hold.frames.splice(0)) this.#sendToServer(json);
      },
    };
  }

  #sendToServer(json: string): void {
    if (!this.#isOpen) return;
    const hold = this.#hold;
    if (hold && (hold.frames.length > 0 || json.includes(hold.substring))) {
      hold.frames.push(json);
      hold.firstFrame.resolve(undefined);
      return;
    }
    setImmediate(() => this.emit("message", Buffer.from(json)));
  }
}
