// Parses the weapons of swnr and wwn. In a list of alternative paths, swnr's are first.
import { getSkillLabel } from "../../../../config/labels.ts";
import type { DraftBuilder } from "../../../../features/import/draft-builder.ts";
import type { JsonReader } from "../../../../features/import/json-reader.ts";
import { stringifyValue } from "../../../../features/import/values.ts";
import { localizeKey } from "../../../../foundry/i18n.ts";
import { normalizeName } from "../../../../rules/skills.ts";
import type { AmmunitionKind } from "../../rules/ammunition.ts";
import { ALL_SKILLS } from "../../rules/skills.ts";
import { findKindByName, takeSwnrKind } from "./ammunition.ts";
import { type ImportedSkills, normalizeChoice, takeSkillKey } from "./skills.ts";

const RANGE_BANDS = ["normal", "max", "short", "medium", "long"];

const BUILT_IN_SKILLS: ImportedSkills = {
  learned: {},
  keysByAlias: new Map(Object.keys(ALL_SKILLS).map((key) => [key, key])),
};

function parseRange(system: JsonReader): string {
  const distances = RANGE_BANDS.map((band) => system.getText(`range.${band}`));
  const range = distances.filter((distance) => distance && distance !== "0").join("/");
  // swnr's default for a weapon without a range.
  return range === "1/2" ? "" : range;
}

function parseMagazine(system: JsonReader): { value: unknown; max: unknown; kind: AmmunitionKind | undefined } {
  const hasUnlimitedAmmo = /^(none|infinite)$/.test(system.peekText("ammo.type"));
  // swnr keeps a default magazine on a weapon that uses none.
  if (hasUnlimitedAmmo) for (const key of ["type", "value", "max"]) system.getValue(`ammo.${key}`);
  const magazine = system.getChild(hasUnlimitedAmmo ? "charges" : "ammo", "charges");
  // wwn names the item that the weapon loads.
  const namedKind = findKindByName(system.peekText("ammoFallback"));
  if (namedKind) system.getValue("ammoFallback");
  if (system.peekText("ammoMode") === "magazine") system.getValue("ammoMode");
  const kind = takeSwnrKind(system, "ammo.type") ?? namedKind;
  return { value: magazine.getValue("value"), max: magazine.getValue("max"), kind };
}

/** Returns whether one of wwn's free-text tags is `normalizedName`. The other tags stay unread. */
function takeTag(system: JsonReader, normalizedName: string): boolean {
  const tag = system.getList("tags").find(({ value }) => normalizeName(stringifyValue(value)) === normalizedName);
  return tag?.takeValue() !== undefined;
}

/** Neither system has an energy trait, so `isEnergy` follows from the ammunition. */
function parseTraits(system: JsonReader, attribute: string, isEnergy: boolean): object {
  const isLight = [attribute, system.peekText("secondStat")].sort().join() === "dex,str";
  if (isLight) system.getValue("secondStat");
  // Both the flag and the tag must be marked as read.
  const takeTrait = (tag: string, ...paths: string[]): boolean =>
    [system.getFlag(...paths), takeTag(system, tag)].includes(true);
  return {
    light: isLight,
    burst: takeTrait("burst", "ammo.burst", "burst"),
    suppress: takeTrait("suppress", "ammo.suppress"),
    nonLethal: takeTrait("nonlethal", "isNonLethal"),
    heavy: takeTag(system, "heavy"),
    energy: isEnergy,
  };
}

/** `skills` is undefined for a world item, and for an NPC, whose attacks use no skill. */
export function parseWeapon(builder: DraftBuilder, name: string, system: JsonReader, skills?: ImportedSkills): object {
  const attribute = normalizeChoice(system.getText("stat", "score"));
  const shockDamage = system.getText("shock.dmg", "shock.damage").replace(/^0$/, "");
  const isMelee = system.getFlag("isMelee", "melee");
  const skillPaths = ["skill", "skillId", "skillFallback"];
  let skill = skillPaths.map((path) => takeSkillKey(system, path, skills ?? BUILT_IN_SKILLS)).find(Boolean);
  if (!skill) {
    skill = shockDamage || attribute === "str" || isMelee ? "stab" : "shoot";
    if (skills) builder.addNote(localizeKey("Import.weaponSkill", { name, skill: getSkillLabel(skill) }));
  }
  const ammo = parseMagazine(system);
  const shockAc = system.getText("shock.ac").replace(/^(-|any)$/i, "");
  const formula = system.getText("damage");
  // Another system's roll data references would evaluate to 0.
  const hasReference = formula.includes("@");
  if (hasReference) builder.addUnmapped(name, formula);
  return {
    skill,
    attribute: attribute || (skill === "shoot" ? "dex" : "str"),
    formula: hasReference ? "" : formula,
    hitBonus: system.getValue("ab", "bonus"),
    shock: shockDamage ? { damage: shockDamage, ac: system.getFlag("shock.anyAc") ? "" : shockAc } : undefined,
    ammo,
    range: parseRange(system),
    traits: parseTraits(system, attribute, skill === "shoot" && ammo.kind === "cellA"),
    addsSkill: system.getFlag("skillBoostsDamage", "skillDamage"),
    save: system.getValue("save"),
  };
}
