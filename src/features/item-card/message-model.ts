// The message of an item that is posted without being used.
import * as v from "valibot";
import { ITEM_TEXT_ENTRIES, type ItemText, RULESET_ID_SCHEMA } from "../../chat/schema.ts";
import { SystemDataModel } from "../../config/data-model.ts";
import { FORMAT_VERSION } from "../../config/format-version.ts";
import { OPTIONAL_STRING, parseOrNull, STORED_COUNT } from "../../config/schemas.ts";
import { createObjectField, type DataSchema } from "../../foundry/fields.ts";

export interface PostedItem extends ItemText {
  rulesetId: string;
  name: string;
  typeLabel: string;
  /** Its main values, such as its damage and range. */
  values: string[];
  price?: string;
  techLevel?: number;
}

const POSTED_ITEM_SCHEMA: v.GenericSchema<unknown, PostedItem> = v.strictObject({
  ...ITEM_TEXT_ENTRIES,
  rulesetId: RULESET_ID_SCHEMA,
  name: v.string(),
  typeLabel: v.string(),
  values: v.array(v.string()),
  price: OPTIONAL_STRING,
  techLevel: v.optional(STORED_COUNT),
});

export class ItemMessageModel extends SystemDataModel<ChatMessage> {
  declare data: object;

  static override defineSchema(): DataSchema {
    return { data: createObjectField(), ...super.defineSchema() };
  }
}

/** Returns null if `message` is malformed, or has a newer format. */
export function parsePostedItem({ system }: ChatMessage): PostedItem | null {
  const isSupported = system instanceof ItemMessageModel && system.formatVersion <= FORMAT_VERSION;
  return isSupported ? parseOrNull(POSTED_ITEM_SCHEMA, system.data) : null;
}
