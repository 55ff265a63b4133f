/** The browser APIs that the sandbox or the system uses and jsdom lacks. */
import { MessageChannel, moveMessagePortToContext, receiveMessageOnPort } from "node:worker_threads";
import type { Context } from "node:vm";
import type { DOMWindow, JSDOM } from "jsdom";
import type { System } from "./system.ts";

/** Node's own `structuredClone` would return objects of Node's realm, which the client does not treat as plain data. */
function cloneInContext(value: unknown, context: Context): unknown {
  const { port1, port2 } = new MessageChannel();
  const receiver = moveMessagePortToContext(port2, context);
  try {
    port1.postMessage(value);
    return receiveMessageOnPort(receiver)?.message;
  } finally {
    port1.close();
  }
}

/** Serves only the system's own files and compendiums. The response has no headers and no stream. */
function createFetch(window: DOMWindow, system: System) {
  const baseUrl = window.location.href;
  return (input: string | URL) => {
    const url = new URL(input, baseUrl);
    const body = url.origin === new URL(baseUrl).origin ? system.readResource(url.pathname) : undefined;
    return window.Promise.resolve(body).then((text) => ({
      ok: text !== undefined,
      status: text === undefined ? 404 : 200,
      text: () => window.Promise.resolve(text ?? ""),
      json: () => window.Promise.resolve(text ?? "").then<unknown>(window.JSON.parse),
    }));
  };
}

function createClipboard(window: DOMWindow): Pick<Clipboard, "readText" | "writeText"> {
  let content = "";
  return {
    readText: () => window.Promise.resolve(content),
    writeText(text) {
      content = text;
      return window.Promise.resolve();
    },
  };
}

function openDialog(this: HTMLDialogElement): void {
  this.open = true;
}

export function installPolyfills(dom: JSDOM, system: System): void {
  const { window } = dom;
  Object.assign(window, {
    MessageChannel,
    fetch: createFetch(window, system),
    structuredClone: (value: unknown) => cloneInContext(value, dom.getInternalVMContext()),
  });
  Object.assign(window.navigator, { clipboard: createClipboard(window) });
  Object.assign(window.HTMLDialogElement.prototype, { show: openDialog, showModal: openDialog });
  // There is no layout: nothing scrolls, and only the `hidden` attribute hides an element.
  Object.assign(window.Element.prototype, {
    scrollTo() {},
    scrollIntoView() {},
    checkVisibility(this: Element) {
      return this.isConnected && !this.closest("[hidden]");
    },
  });
}
