import { toStringOrEmpty, type Data } from "../../shared/data";
import { TextEditor } from "../apps/text-editor";
import { createButton, createElement, requireElement, onDrop } from "../core/dom";
import { Hooks } from "../core/hooks";
import { i18n } from "../core/i18n";
import { getCurrentUser, collections } from "../core/registry";
import { Macro } from "../documents/macro";
import { fromUuid } from "../documents/uuid";
import { getChangeHooks, renderOnHooks } from "./panel";

const HOTBAR_SLOT_COUNT = 10;

interface Tool {
  name: string;
  title: string;
  order: number;
  visible?: boolean;
  onChange?(event: Event, active: boolean): void;
}

export function renderSceneControls(): void {
  const controls = { tokens: { name: "tokens", tools: {} as Record<string, Tool> } };
  Hooks.callAll("getSceneControlButtons", controls);
  const tools = Object.values(controls)
    .flatMap((group) => Object.values(group.tools))
    .filter(({ visible }) => visible !== false)
    .sort((a, b) => a.order - b.order)
    .map((tool) =>
      createButton(i18n.localize(tool.title), (event) => tool.onChange?.(event, true), { "data-tool": tool.name }),
    );
  requireElement("#scene-controls").append(...tools);
}

/** Core's default handling of a drop that no `hotbarDrop` hook has canceled. */
async function assignDroppedDocument({ uuid }: Data, slot: string): Promise<void> {
  const droppedDocument = await fromUuid(toStringOrEmpty(uuid));
  if (!droppedDocument) return;
  const command = `(await fromUuid(${JSON.stringify(uuid)})).sheet.render({ force: true });`;
  const macro =
    droppedDocument instanceof Macro
      ? droppedDocument
      : await Macro.create({ name: `Display ${droppedDocument.name}`, type: "script", command });
  await getCurrentUser().assignHotbarMacro(macro as Macro, slot);
}

export function renderHotbar(): void {
  const element = requireElement("#hotbar");
  const renderSlot = (slot: string) => {
    const macro = collections.Macro.get(getCurrentUser().hotbar[slot]);
    const item = createElement(
      "li",
      { "data-slot": slot },
      macro && createButton(macro.name, () => macro.execute(), { title: macro.name }),
    );
    onDrop(item, (event) => {
      const data = TextEditor.getDragEventData(event);
      if (Hooks.call("hotbarDrop", { element, locked: false }, data, slot)) void assignDroppedDocument(data, slot);
    });
    return item;
  };
  renderOnHooks(
    () =>
      element.replaceChildren(
        ...Array.from({ length: HOTBAR_SLOT_COUNT }, (_, index) => renderSlot(String(index + 1))),
      ),
    getChangeHooks("User", "Macro"),
  );
}
