// Parses the files that Foundry's "Export Data" writes for items of the swnr and wwn systems.
import { type DocumentDraft, DraftBuilder } from "../../../../features/import/draft-builder.ts";
import type { JsonParser } from "../../../../features/import/formats.ts";
import type { JsonReader } from "../../../../features/import/json-reader.ts";
import { truncateText } from "../../../../features/import/text.ts";
import { throwUserError } from "../../../../rules/user-error.ts";
import { convertItem, getItemKind, parseItemDescription, takeUnreadValues } from "./items.ts";
import { matchesShape, type Shape } from "./shapes.ts";

const SHAPES_BY_TYPE_PATTERN: [RegExp, Shape[]][] = [
  [/^weapon$/i, [[["shock"], ["damage", "stat", "score"]]]],
  [
    /^(armor|item|ammo)$/i,
    [
      [["encumbrance"], ["location", "tl"]],
      [["price"], ["weight"], ["stowed", "aac", "personal", "treasure"]],
    ],
  ],
  [/^cyberware$/i, [[["strain"]]]],
  [/^(focus|edge)$/i, [[["ownedLevel", "level1"]]]],
  [/^feature$/i, [[["type"], ["level"]]]],
  [/^power$/i, [[["subType", "effort"]], [["source"], ["level"]]]],
];

/** This system's own cyberware has the same type name and `strain`, but also a `formatVersion`. */
const isItemExport = (item: JsonReader): boolean =>
  !item.system.hasValue("formatVersion") &&
  SHAPES_BY_TYPE_PATTERN.some(([typePattern, shapes]) => matchesShape(item, typePattern, shapes));

function parseItemExport(item: JsonReader): DocumentDraft {
  const builder = new DraftBuilder(item.getText("name"));
  const kind = getItemKind(item);
  const { notes, img } = parseItemDescription(item);
  const [type, source] =
    convertItem(builder, item, kind, "world") ?? throwUserError("importType", { type: truncateText(kind) });
  for (const [label, value] of takeUnreadValues(item).flatMap(Object.entries<unknown>))
    builder.addUnmapped(label, value);
  return builder.buildItemDraft(type, { ...source, notes }, { img });
}

export const SWN_ITEM_PARSER: JsonParser = {
  findDocument: (entry) => (isItemExport(entry) ? entry : undefined),
  parseDocument: parseItemExport,
};
