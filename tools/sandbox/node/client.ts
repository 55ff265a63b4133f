import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { setImmediate as nextTask } from "node:timers/promises";
import { format } from "node:util";
import type { Script } from "node:vm";
import { JSDOM, VirtualConsole } from "jsdom";
import type { Hub } from "../server/hub.ts";
import { toStringOrEmpty, type Data } from "../shared/data.ts";
import { loadBundle, type BundleFunction } from "./bundles.ts";
import { installPolyfills } from "./polyfills.ts";
import { copyToRealm, onUnhandledRejection } from "./realm.ts";
import { InProcessSocket } from "./socket.ts";
import type { System } from "./system.ts";

const CLIENT_ENTRY = resolve(import.meta.dirname, "../client/node-main.ts");
const PAGE_HTML = await readFile(resolve(import.meta.dirname, "../public/game.html"), "utf8");

export interface ClientOptions {
  hub: Hub;
  system: System;
  user: Data;
  theme: string;
  /** Receives each uncaught error, console error and console warning. */
  onError: (text: string) => void;
}

/** The state that a reload replaces. */
interface Page {
  dom: JSDOM;
  socket: InProcessSocket;
  /** Rejects each `evaluate` call that is still running. */
  pendingRejections: Set<(error: Error) => void>;
}

/** One user's client: a jsdom window with its own realm, globals and instance of the system. */
export class NodeClient {
  readonly #options: ClientOptions;
  #page: Page | undefined;
  #localStorageEntries: [string, string][] = [];

  constructor(options: ClientOptions) {
    this.#options = options;
  }

  get socket(): InProcessSocket {
    return this.#getPage().socket;
  }

  /** Starts the client in a new window. Resolves after the `ready` hook, and rejects if startup throws. */
  async load(): Promise<void> {
    const { hub, system, user } = this.#options;
    const clientScript = await loadBundle(CLIENT_ENTRY);
    this.unload();
    // As in a browser, the server sees the previous connection close before the next one opens.
    await nextTask();

    const dom = this.#createDom();
    const socket = new InProcessSocket();
    socket.once("open", () => hub.connect(socket, user));
    Object.assign(dom.window, { WebSocket: socket.createClientClass(dom.window) });
    this.#page = { dom, socket, pendingRejections: new Set() };

    const instantiateBundle = (script: Script) => script.runInContext(dom.getInternalVMContext()) as BundleFunction;
    const loadSystem = async () => {
      for (const script of system.modules) await instantiateBundle(script)();
    };
    await this.#runInPage(() => instantiateBundle(clientScript)(loadSystem));
  }

  /** Closes the window and its connection, and cancels its timers. `localStorage` is kept for the next `load`. */
  unload(): void {
    if (!this.#page) return;
    const { dom, socket, pendingRejections } = this.#page;
    this.#page = undefined;
    this.#localStorageEntries = Object.entries<string>(dom.window.localStorage);
    socket.detachClient();
    dom.window.close();
    for (const reject of pendingRejections) reject(new Error("The client was unloaded during evaluate"));
  }

  /** As Playwright's `page.evaluate`: `pageFunction` is sent as text, and `argument` and the result are copied. */
  evaluate<Result, Argument = undefined>(
    pageFunction: string | ((argument: Argument) => Result | Promise<Result>),
    argument?: Argument,
  ): Promise<Result> {
    return this.#runInPage(({ window }) => {
      if (typeof pageFunction === "string") return window.eval(pageFunction);
      const compiledFunction = window.eval(`(${pageFunction.toString()})`) as (argument: unknown) => unknown;
      return compiledFunction(copyToRealm(argument, window));
    }) as Promise<Result>;
  }

  async #runInPage(task: (dom: JSDOM) => unknown): Promise<unknown> {
    const { dom, pendingRejections } = this.#getPage();
    const unloaded = Promise.withResolvers<never>();
    pendingRejections.add(unloaded.reject);
    try {
      return copyToRealm(await Promise.race([task(dom), unloaded.promise]), globalThis);
    } catch (error) {
      throw copyToRealm(error, globalThis);
    } finally {
      pendingRejections.delete(unloaded.reject);
    }
  }

  #getPage(): Page {
    if (!this.#page) throw new Error(`The client of ${toStringOrEmpty(this.#options.user.name)} is disconnected`);
    return this.#page;
  }

  #createDom(): JSDOM {
    const { system, user, theme, onError } = this.#options;
    const reportError = (...values: unknown[]) => {
      // Promise callbacks of an unloaded window still run, which they would not do in a browser.
      if (this.#page?.dom === dom) onError(format(...values));
    };
    const virtualConsole = new VirtualConsole()
      .on("error", reportError)
      .on("warn", reportError)
      .on("jsdomError", (error) => reportError(error.cause ?? error))
      .on("log", console.log);
    const query = new URLSearchParams({ user: toStringOrEmpty(user.name), theme });
    const url = `http://localhost/game?${query.toString()}`;
    const dom = new JSDOM(PAGE_HTML, { url, virtualConsole, runScripts: "outside-only", pretendToBeVisual: true });

    installPolyfills(dom, system);
    onUnhandledRejection(dom.window, reportError);
    for (const [key, value] of this.#localStorageEntries) dom.window.localStorage.setItem(key, value);
    return dom;
  }
}
