import { registerSheet } from "../foundry/applications.ts";
import type { DataField } from "../foundry/fields.ts";
import { registerSystemModel, type SystemSource } from "./data-model.ts";
import { Registry } from "./registry.ts";

/** The static side of a data model. */
export interface ModelClass {
  schema: DataField;
  migrateData(source: SystemSource): SystemSource;
}

/** A type also needs an entry in `documentTypes` of `system.json`, and a label under `TYPES` in the language file. */
export interface DocumentType {
  type: string;
  model: ModelClass;
  /** Foundry stores a user's chosen sheet by class name, so renaming the class needs a migration. */
  sheet: object;
}

export interface ActorType extends DocumentType {
  /** The paths below `system` that a token can show, as a bar or as a single value. */
  tokenAttributes: { bar: string[]; value: string[] };
}

export interface ItemType extends DocumentType {
  /** The part of the item sheet that is particular to this type: a path below `templates/`, without the extension. */
  detailsTemplate: string;
}

export const ACTOR_TYPES = new Registry<ActorType>("actor type");
export const ITEM_TYPES = new Registry<ItemType>("item type");

export function registerActorType(actorType: ActorType): void {
  const { type, model, sheet, tokenAttributes } = actorType;
  ACTOR_TYPES.addEntry(type, actorType);
  registerSystemModel("Actor", type, model);
  registerSheet(Actor, sheet, type);
  CONFIG.Actor.trackableAttributes = { ...CONFIG.Actor.trackableAttributes, [type]: tokenAttributes };
}

export function registerItemType(itemType: ItemType): void {
  const { type, model, sheet } = itemType;
  ITEM_TYPES.addEntry(type, itemType);
  registerSystemModel("Item", type, model);
  registerSheet(Item, sheet, type);
}
