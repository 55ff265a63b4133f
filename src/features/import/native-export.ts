// Parses the files that Foundry's "Export Data" writes for this system's actors and items.
import { ACTOR_TYPES, ITEM_TYPES, type ModelClass } from "../../config/document-types.ts";
import { FORMAT_VERSION } from "../../config/format-version.ts";
import { throwUserError } from "../../rules/user-error.ts";
import { type DocumentDraft, DraftBuilder } from "./draft-builder.ts";
import type { JsonParser } from "./formats.ts";
import { DOCUMENT_FILTER, findImagePath } from "./foundry-document.ts";
import type { JsonReader } from "./json-reader.ts";
import { isRecord, toInteger } from "./values.ts";

function parseEffects(document: JsonReader): object[] {
  const effects = document.getList("effects").filter(({ value }) => isRecord(value));
  return effects.map((effect) => ({
    ...(effect.takeValue() as object),
    description: foundry.utils.cleanHTML(effect.getText("description")),
  }));
}

/** Omits the id, folder and ownership, which are valid only in the exporting world. */
const getDocumentProperties = (document: JsonReader): object => ({
  img: findImagePath(document, "img"),
  flags: document.getValue("flags"),
  sort: document.getValue("sort"),
  effects: parseEffects(document),
});

/** Returns a copy of the type data of `document` in the current format. */
function migrateSystem(model: ModelClass, document: JsonReader): unknown {
  const source = document.getValue("system", "data");
  if (!isRecord(source)) return source;
  const version = toInteger(source.formatVersion) ?? 1;
  if (version > FORMAT_VERSION) throwUserError("importNewerFormat", { version, max: FORMAT_VERSION });
  return { ...model.migrateData(structuredClone(source)), formatVersion: FORMAT_VERSION };
}

function addEmbeddedItem(builder: DraftBuilder, item: JsonReader): void {
  const name = item.getText("name");
  const type = item.getText("type");
  const model = ITEM_TYPES.findEntry(type)?.model;
  if (!model) {
    builder.addUnmapped(type, [name, item.takeUnread(DOCUMENT_FILTER)]);
    return;
  }
  builder.addItem(type, name, migrateSystem(model, item), getDocumentProperties(item));
  builder.addUnmapped(name, item.takeUnread(DOCUMENT_FILTER));
}

function parseNativeActor(actor: JsonReader): DocumentDraft {
  const builder = new DraftBuilder(actor.getText("name"));
  const { type, model } = ACTOR_TYPES.getEntry(actor.getText("type"));
  const system = migrateSystem(model, actor);
  for (const item of actor.getList("items")) addEmbeddedItem(builder, item);
  const properties = { ...getDocumentProperties(actor), prototypeToken: actor.getValue("prototypeToken") };
  builder.addUnreadValues(actor, DOCUMENT_FILTER);
  return builder.buildActorDraft(type, system, properties);
}

function parseNativeItem(item: JsonReader): DocumentDraft {
  const builder = new DraftBuilder(item.getText("name"));
  const { type, model } = ITEM_TYPES.getEntry(item.getText("type"));
  const system = migrateSystem(model, item);
  const properties = getDocumentProperties(item);
  builder.addUnreadValues(item, DOCUMENT_FILTER);
  return builder.buildItemDraft(type, system, properties);
}

const isNativeActor = (entry: JsonReader): boolean => ACTOR_TYPES.findEntry(entry.peekText("type")) !== undefined;

/** Other systems also have types such as `spell`, but store their text in `description` instead of `notes`. */
function isNativeItem(entry: JsonReader): boolean {
  const system = entry.system.value;
  if (!ITEM_TYPES.findEntry(entry.peekText("type"))) return false;
  return !isRecord(system) || "formatVersion" in system || !("description" in system);
}

export const NATIVE_PARSER: JsonParser = {
  findDocument: (entry) => (isNativeActor(entry) || isNativeItem(entry) ? entry : undefined),
  parseDocument: (document) => (isNativeActor(document) ? parseNativeActor(document) : parseNativeItem(document)),
};
