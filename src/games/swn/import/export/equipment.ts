// Parses the physical items of swnr and wwn, other than weapons. In a list of alternative paths, swnr's are first.
import type { JsonReader } from "../../../../features/import/json-reader.ts";
import { sumOrStringify, toInteger } from "../../../../features/import/values.ts";
import { ARMOR_CATEGORIES } from "../../equipment/armor-model.ts";

function parseLocation(system: JsonReader): string {
  // Only wwn has `equipped` and `stowed`.
  if (!system.hasValue("equipped", "stowed")) return system.getText("location").replace("other", "elsewhere");
  const isStowed = system.getFlag("stowed");
  if (system.getFlag("equipped")) return "readied";
  return isStowed ? "stowed" : "elsewhere";
}

/** swnr has a switch for each stack. Here a stack is always bundled. */
function parseBundleSize(system: JsonReader): unknown {
  system.getFlag("bundle.bundled");
  return system.getValue("bundle.amount") || undefined;
}

export const parsePhysicalItem = (system: JsonReader): Record<string, unknown> => ({
  quantity: system.getValue("quantity"),
  encumbrance: system.getValue("encumbrance", "weight"),
  bundleSize: parseBundleSize(system),
  location: parseLocation(system),
  price: system.getValue("cost", "price"),
  techLevel: system.getValue("tl"),
});

/** wwn's `type` is a weight class, which has no field. */
function parseArmorCategory(system: JsonReader): string | undefined {
  const category = ARMOR_CATEGORIES.find((key) => key === system.peekText("type"));
  if (category) return system.getText("type");
  return system.getFlag("powered") ? "powered" : undefined;
}

export function parseArmor(system: JsonReader): object {
  const enchantment = system.getValue("aac.mod", "mod");
  const isShield = system.getFlag("shield", "isShield") || system.peekText("type") === "shield";
  // In swnr, armor applies only while it is both readied and in use.
  const isUnused = system.hasValue("use") && !system.getFlag("use") && parseLocation(system) === "readied";
  const baseAc = system.getValue("aac.value", "ac");
  // Both systems store a second AC, for worlds that split melee from ranged.
  const secondAc = system.getChild("meleeAc", "acRanged");
  if (toInteger(secondAc.value) !== null && secondAc.value === baseAc) secondAc.takeValue();
  return {
    ...parsePhysicalItem(system),
    ...(isUnused ? { location: "stowed" } : {}),
    ac: sumOrStringify(baseAc, enchantment),
    shieldBonus: isShield ? sumOrStringify(system.getValue("shieldACBonus") || 1, enchantment) : 0,
    category: parseArmorCategory(system),
  };
}

/** swnr has no `installed`: every implant that an actor owns counts toward its Strain. */
export const parseCyberware = (system: JsonReader, isOwned: boolean): object => ({
  ...parsePhysicalItem(system),
  location: "stowed",
  strain: system.getValue("strain", "permanentStrain"),
  installed: (system.hasValue("installed") ? system.getFlag("installed") : true) && isOwned,
});
