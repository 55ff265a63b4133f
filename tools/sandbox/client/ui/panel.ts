import { toStringOrEmpty } from "../../shared/data";
import { TextEditor } from "../apps/text-editor";
import { onDrop } from "../core/dom";
import { Hooks } from "../core/hooks";
import { createSerialQueue, trackTask } from "../core/pending-tasks";
import type { ClientDocument } from "../documents/document";
import { fromUuid } from "../documents/uuid";

export const getChangeHooks = (...names: string[]): string[] =>
  names.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);

let arePanelsFrozen = false;

/** Stops rendering the token list, the directories and the other panels again, until the next load. */
export function freezePanels(): void {
  arePanelsFrozen = true;
}

/** Calls `render` immediately, and once after each synchronous batch of calls to `hooks`. */
export function renderOnHooks(render: () => void, hooks: string[]): void {
  const enqueue = createSerialQueue();
  let isScheduled = false;
  const runScheduledRender = () => {
    isScheduled = false;
    if (!arePanelsFrozen) render();
  };
  for (const hook of hooks) {
    Hooks.on(hook, () => {
      if (!isScheduled) void enqueue(runScheduledRender);
      isScheduled = true;
    });
  }
  render();
}

export function onDropDocument(
  element: HTMLElement,
  name: string,
  handleDocument: (document: ClientDocument) => unknown,
): void {
  onDrop(element, (event) => {
    const { type, uuid } = TextEditor.getDragEventData(event);
    if (type === name)
      void trackTask(
        fromUuid(toStringOrEmpty(uuid)).then((droppedDocument) => droppedDocument && handleDocument(droppedDocument)),
      );
  });
}

export const openSheet = (document?: ClientDocument | null) => document?.sheet?.render({ force: true });
