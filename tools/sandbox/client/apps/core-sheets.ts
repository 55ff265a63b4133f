/** Minimal versions of the core sheets that a system's users open. */
import { toPlainObject, type Data } from "../../shared/data";
import { isV14 } from "../core/connection";
import { createButton, createElement } from "../core/dom";
import type { ClientDocument } from "../documents/document";
import { CHANGE_TYPES, getEffectChanges, type ActiveEffect, type EffectChange } from "../documents/effect";
import { DocumentSheetV2 } from "./document-sheet";
import type { FormDataExtended } from "./form-data";

export class CoreSheet<SheetDocument extends ClientDocument> extends DocumentSheetV2<SheetDocument> {
  override _replaceHTML(children: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...children);
  }
}

function renderChangeRow({ key = "", type = "add", value = "" }: Partial<EffectChange>, index: number): HTMLElement {
  const getFieldAttributes = (property: string) => ({
    name: `changes.${String(index)}.${property}`,
    "aria-label": property,
  });
  const typeOptions = CHANGE_TYPES.map(
    (name, mode) => new Option(name, isV14 ? name : String(mode), false, name === type),
  );
  return createElement(
    "li",
    { class: "form-group" },
    createElement("input", { ...getFieldAttributes("key"), value: key }),
    createElement("select", getFieldAttributes(isV14 ? "type" : "mode"), ...typeOptions),
    createElement("input", { ...getFieldAttributes("value"), value: String(value) }),
  );
}

export class ActiveEffectConfig extends CoreSheet<ActiveEffect> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["active-effect-config"],
    window: { contentClasses: ["standard-form"] },
    position: { width: 560 },
    form: { closeOnSubmit: true },
  };

  override _renderHTML(): Promise<HTMLElement[]> {
    const rows = createElement(
      "ol",
      { class: "plain standard-form" },
      ...getEffectChanges(this.document).map(renderChangeRow),
    );
    const addButton = createButton("Add change", () => rows.append(renderChangeRow({}, rows.children.length)));
    const nameLabel = createElement(
      "label",
      {},
      "Name",
      createElement("input", { name: "name", value: this.document.name }),
    );
    return Promise.resolve([
      nameLabel,
      rows,
      createElement("footer", { class: "form-footer" }, addButton, createElement("button", {}, "Submit Changes")),
    ]);
  }

  override _processFormData(event: Event, form: HTMLFormElement, data: FormDataExtended): Data {
    const { name, changes } = super._processFormData(event, form, data);
    const changesData = {
      changes: Object.values(toPlainObject(changes)).filter((change) => toPlainObject(change).key),
    };
    return { name, ...(isV14 ? { system: changesData } : changesData) };
  }
}
