import type { SystemSource } from "../../config/data-model.ts";
import { ACTOR_TYPES, ITEM_TYPES, type ModelClass } from "../../config/document-types.ts";
import { FORMAT_VERSION } from "../../config/format-version.ts";
import type { DataField } from "../../foundry/fields.ts";
import { hasTranslation, localizeKey } from "../../foundry/i18n.ts";
import { throwUserError } from "../../rules/user-error.ts";
import { coerceToField, findChildField } from "./coerce.ts";
import { IMPORT_SUMMARIES } from "./formats.ts";
import { JsonReader, type UnreadFilter } from "./json-reader.ts";
import { stringifyValue } from "./values.ts";

/** An actor or a world item that is parsed but not yet created. */
export interface DocumentDraft {
  documentName: "Actor" | "Item";
  name: string;
  type: string;
  /** The creation data. */
  data: object;
  /** The main values, for the preview. */
  summary: string;
  /** The attacks and their damage, for the preview. Blank if the type's summary has no `attack`. */
  attackSummary: string;
  /** The values that have no field or were inferred. They are also in the document's notes. */
  unmapped: string[];
}

export interface ItemDraft {
  name: string;
  type: string;
  system: SystemSource;
}

/** The preview shows these for an item of any type that has them. */
const COMMON_ITEM_PATHS = ["formula", "quantity", "price", "techLevel"];

function getFieldLabel({ schema }: ModelClass, path: readonly string[]): string {
  const key = `Import.Field.${path.join("_")}`;
  if (hasTranslation(key)) return localizeKey(key);
  const label = path.reduce<DataField | undefined>(findChildField, schema)?.label;
  return label || path.join(".");
}

interface LabelledValue {
  label: string;
  text: string;
}

const getLabelledValues = (model: ModelClass, system: SystemSource, paths: readonly string[]): LabelledValue[] =>
  paths.map((path) => ({ label: getFieldLabel(model, path.split(".")), text: new JsonReader(system).getText(path) }));

const formatLabelledValues = (values: readonly LabelledValue[]): string[] =>
  values.filter(({ text }) => text).map(({ label, text }) => `${label} ${text}`);

/** Collects one document's data, and records every value that its models cannot store. */
export class DraftBuilder {
  readonly items: ItemDraft[] = [];
  readonly #name: string;
  readonly #unmapped: string[] = [];
  readonly #noteListItems: string[] = [];

  constructor(name: string) {
    if (!name) throwUserError("importNoName");
    this.#name = name;
  }

  /** `text` is shown in the preview and in the document's notes, and `html` only in the notes. */
  addNote(text: string, html = ""): void {
    const details = html ? `<div>${foundry.utils.cleanHTML(html)}</div>` : "";
    this.#unmapped.push(text);
    this.#noteListItems.push(`<li>${foundry.utils.escapeHTML(text)}${details}</li>`);
  }

  /** Lists a `value` that has no field, unless it and its description `html` are empty. */
  addUnmapped(label: string, value: unknown, html?: string): void {
    const text = stringifyValue(value);
    if (text || html) this.addNote(localizeKey("Import.unmapped", { label, value: text }), html);
  }

  /** Lists each property of `reader` that has a value that was not read. */
  addUnreadValues(reader: JsonReader, filter: UnreadFilter): void {
    for (const [key, value] of Object.entries(reader.takeUnread(filter))) this.addUnmapped(key, value);
  }

  /** `properties` are those of the document, such as `img`. */
  addItem(type: string, sourceName: string, source: unknown, properties?: object): void {
    const name = sourceName || localizeKey("Import.unnamed");
    const system = this.#coerceSystem(ITEM_TYPES.getEntry(type).model, source, `${name}, `);
    this.items.push({ ...properties, name, type, system });
  }

  buildActorDraft(type: string, source: unknown, properties?: object): DocumentDraft {
    const { model } = ACTOR_TYPES.getEntry(type);
    const system = this.#coerceSystem(model, source);
    const { paths = [], attack } = IMPORT_SUMMARIES.findEntry(type) ?? {};
    const summaryFields = getLabelledValues(model, system, paths);
    const missingLabels = summaryFields.filter(({ text }) => !text).map(({ label }) => label);
    if (missingLabels.length > 0) this.addNote(localizeKey("Import.defaults", { fields: missingLabels.join(", ") }));

    const notes = stringifyValue(system.notes) + this.#renderNoteList();
    return {
      documentName: "Actor",
      name: this.#name,
      type,
      data: { ...properties, name: this.#name, type, system: { ...system, notes }, items: this.items },
      summary: formatLabelledValues(summaryFields).join(", "),
      attackSummary: attack
        ? this.#summarizeAttacks(attack.weaponType, getLabelledValues(model, system, attack.paths))
        : "",
      unmapped: this.#unmapped,
    };
  }

  /** Builds a world item. `items` must be empty. */
  buildItemDraft(type: string, source: unknown, properties?: object): DocumentDraft {
    const { model } = ITEM_TYPES.getEntry(type);
    const system = this.#coerceSystem(model, source);
    const paths = [...(IMPORT_SUMMARIES.findEntry(type)?.paths ?? []), ...COMMON_ITEM_PATHS];
    const notes = stringifyValue(system.notes) + this.#renderNoteList();
    return {
      documentName: "Item",
      name: this.#name,
      type,
      data: { ...properties, name: this.#name, type, system: { ...system, notes } },
      summary: formatLabelledValues(getLabelledValues(model, system, paths)).join(", "),
      attackSummary: "",
      unmapped: this.#unmapped,
    };
  }

  #summarizeAttacks(weaponType: string, values: readonly LabelledValue[]): string {
    const weapons = this.items
      .filter(({ type }) => type === weaponType)
      .map(({ name, system }) => `${name} ${stringifyValue(system.formula)}`.trim());
    if (weapons.length === 0) weapons.push(localizeKey("Import.noWeapon"));
    return [...weapons, ...formatLabelledValues(values.filter(({ text }) => text !== "0"))].join(", ");
  }

  #renderNoteList(): string {
    if (this.#noteListItems.length === 0) return "";
    return `<h3>${localizeKey("Import.heading")}</h3><ul>${this.#noteListItems.join("")}</ul>`;
  }

  #coerceSystem(model: ModelClass, source: unknown, labelPrefix = ""): SystemSource {
    const system = coerceToField(model.schema, source, (path, value) =>
      this.addUnmapped(labelPrefix + getFieldLabel(model, path), value),
    );
    return { ...(system as SystemSource | undefined), formatVersion: FORMAT_VERSION };
  }
}
