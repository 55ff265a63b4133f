// Parses the items of swnr and wwn. In a list of alternative paths, swnr's are first.
import type { DraftBuilder } from "../../../../features/import/draft-builder.ts";
import { DOCUMENT_FILTER, findImagePath } from "../../../../features/import/foundry-document.ts";
import type { JsonReader } from "../../../../features/import/json-reader.ts";
import { stringifyValue } from "../../../../features/import/values.ts";
import { localizeKey } from "../../../../foundry/i18n.ts";
import { findKindByName, parseAmmunition, takeSwnrKind } from "./ammunition.ts";
import { summarizeItemEffects } from "./effects.ts";
import { parseArmor, parseCyberware, parsePhysicalItem } from "./equipment.ts";
import { parseFocus } from "./focus.ts";
import type { ImportedSkills } from "./skills.ts";
import { ITEM_FILTER } from "./unread-filters.ts";
import { parseWeapon } from "./weapon.ts";

/** The type and the data of an item of this system. */
type ConvertedItem = [type: string, source: object];

const COMMIT_PERIODS_BY_ALIAS = new Map(
  Object.entries({ "": "never", none: "never", current: "held", commit: "held", active: "held" }),
);

function parseCommitPeriod(system: JsonReader): string {
  const cost = system.getList("consumptions").find((entry) => /effort|pool/i.test(entry.peekText("type")));
  cost?.getChild("type").takeValue();
  const period = stringifyValue(cost?.getValue("cadence") ?? system.getValue("effort", "commitmentOptions.0.length"));
  return COMMIT_PERIODS_BY_ALIAS.get(period) ?? period;
}

function convertGear(item: JsonReader, kind: string): ConvertedItem {
  const { system } = item;
  const ammunitionKind = kind === "ammo" ? findKindByName(item.getText("name")) : takeSwnrKind(system, "uses.ammo");
  if (ammunitionKind) return ["ammunition", parseAmmunition(system, ammunitionKind)];
  return ["gear", { ...parsePhysicalItem(system), consumable: system.getFlag("expendOnUse") }];
}

/** Returns undefined if there is no model for the `kind` of `item`. */
export function convertItem(
  builder: DraftBuilder,
  item: JsonReader,
  kind: string,
  parent: "actor" | "world",
  skills?: ImportedSkills,
): ConvertedItem | undefined {
  const { system } = item;
  const name = item.getText("name");
  if (kind === "weapon")
    return ["swnWeapon", { ...parsePhysicalItem(system), ...parseWeapon(builder, name, system, skills) }];
  if (kind === "armor") return ["swnArmor", parseArmor(system)];
  if (kind === "item" || kind === "ammo") return convertGear(item, kind);
  if (kind === "cyberware") return ["cyberware", parseCyberware(system, parent === "actor")];
  if (kind === "focus" || kind === "edge") return ["focus", parseFocus(name, kind, system, skills)];
  if (kind === "power" || kind === "psychic")
    return ["technique", { commit: parseCommitPeriod(system), save: system.getValue("save", "activation.save") }];
  return undefined;
}

/** A feature and a power have a subtype. */
export function getItemKind(item: JsonReader): string {
  const type = item.getText("type").replace(/^[A-Z]+[a-z]*$/, (text) => text.toLowerCase());
  if (type === "feature") return item.system.getText("type") || type;
  return type === "power" ? item.system.getText("subType") || type : type;
}

export function parseItemDescription(item: JsonReader): { notes: string; img: string | undefined } {
  const sections = ["description", "level1", "level2"].map((path) => item.system.getText(path));
  // swnr's cyberware has a plain-text summary, which is "None" by default.
  const summary = item.peekText("type") === "cyberware" ? item.system.getText("effect").replace(/^None$/, "") : "";
  if (summary) sections.unshift(`<p>${foundry.utils.escapeHTML(summary)}</p>`);
  return { notes: sections.join(""), img: findImagePath(item, "img") };
}

/** Call it after everything else of `item` has been read. */
export const takeUnreadValues = (item: JsonReader): Record<string, unknown>[] => [
  item.system.takeUnread(ITEM_FILTER),
  { effects: summarizeItemEffects(item) },
  item.takeUnread(DOCUMENT_FILTER),
];

export function parseItems(builder: DraftBuilder, items: readonly JsonReader[], skills?: ImportedSkills): void {
  for (const item of items) {
    const kind = getItemKind(item);
    if (kind === "skill" && skills) continue;
    const name = item.getText("name");
    const { notes, img } = parseItemDescription(item);
    const converted = convertItem(builder, item, kind, "actor", skills);
    if (converted) builder.addItem(converted[0], name, { ...converted[1], notes }, { img });

    const unreadValues = takeUnreadValues(item);
    if (converted) builder.addUnmapped(name, unreadValues);
    else builder.addUnmapped(kind || localizeKey("Import.unnamed"), [name, unreadValues], notes);
  }
}
