/** v14's detached windows. An iframe stands in for each popup: it has its own document and no custom elements. */
import { randomID } from "../../shared/data";
import { createElement } from "../core/dom";
import type { ApplicationV2 } from "./application";

interface DetachedWindow {
  window: Window;
  applications: Map<string, ApplicationV2>;
}

const windows = new Map<string, DetachedWindow>();
let focusedWindow: Window = window;

function trackFocus(target: Window): void {
  for (const type of ["focusin", "pointerdown"]) {
    target.addEventListener(type, () => (focusedWindow = target), true);
  }
}

trackFocus(window);

class DetachedWindowManager {
  readonly windows = windows;

  get focused(): Window {
    return focusedWindow;
  }

  querySelectorAll(selector: string): Element[] {
    const documents = [document, ...Array.from(windows.values(), (entry) => entry.window.document)];
    return documents.flatMap((hostDocument) => [...hostDocument.querySelectorAll(selector)]);
  }
}

/** `foundry.applications.detached`. */
export const detachedWindowManager = new DetachedWindowManager();

/** Opens an empty window with the main window's styles, and returns its id. */
export function openDetachedWindow(): string {
  const windowId = randomID();
  const { contentWindow } = document.body.appendChild(createElement("iframe", { class: "detached-window" }));
  if (!contentWindow) throw new Error("The iframe of a detached window has no contentWindow");
  const styleElements = document.head.querySelectorAll("style, link[rel=stylesheet]");
  contentWindow.document.head.append(...Array.from(styleElements, (element) => element.cloneNode(true)));
  contentWindow.document.body.className = document.body.className;
  trackFocus(contentWindow);
  windows.set(windowId, { window: contentWindow, applications: new Map() });
  return windowId;
}

/** Registers `app` in the window `windowId`, or in none if it is undefined. Returns the document of that window. */
export function registerInWindow(app: ApplicationV2, windowId: string | undefined): Document {
  for (const { applications } of windows.values()) applications.delete(app.id);
  if (windowId === undefined) return document;
  const entry = windows.get(windowId);
  if (!entry) throw new Error(`No detached window has the id "${windowId}"`);
  entry.applications.set(app.id, app);
  return entry.window.document;
}

export function closeEmptyWindows(): void {
  for (const [windowId, entry] of windows) {
    if (entry.applications.size > 0) continue;
    windows.delete(windowId);
    if (focusedWindow === entry.window) focusedWindow = window;
    entry.window.frameElement?.remove();
  }
}
