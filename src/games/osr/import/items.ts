import { getSkillLabel } from "../../../config/labels.ts";
import type { DraftBuilder } from "../../../features/import/draft-builder.ts";
import type { JsonReader } from "../../../features/import/json-reader.ts";
import { stringifyValue, sumOrStringify, toInteger } from "../../../features/import/values.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { findSkillKey, normalizeName } from "../../../rules/skills.ts";
import { SKILL_BONUS, SKILLS } from "../rules/skills.ts";
import { getGroupSkillKeys, getScore, type TrainedSkills } from "./skills.ts";

/** An attack has a total modifier but no weapon class, so it gets a weapon skill that gives that total. */
export function parseAttacks(builder: DraftBuilder, character: JsonReader, skills: TrainedSkills): void {
  const getSkillBonus = (key: string): number => {
    const attribute = skills[key]?.attribute || (SKILLS[key]?.attribute ?? "");
    return (toInteger(getScore(character, attribute)) ?? 0) + (skills[key] ? SKILL_BONUS : 0);
  };
  for (const listName of ["equipped_weapons", "custom_attacks", "unarmed"]) {
    for (const attack of character.getList(`all_attacks.${listName}`)) {
      const name = attack.getText("title");
      const modifier = attack.getValue("attack_modifier");
      const namedSkill = listName === "unarmed" ? "handToHand" : findSkillKey(SKILLS, name);
      const matchingSkill = getGroupSkillKeys("weapon").find((key) => getSkillBonus(key) === toInteger(modifier));
      const skill = namedSkill ?? matchingSkill ?? "edged";
      if (!namedSkill) builder.addNote(localizeKey("Import.weaponSkill", { name, skill: getSkillLabel(skill) }));
      const hitBonus = modifier === undefined ? 0 : sumOrStringify(modifier, -getSkillBonus(skill));
      builder.addItem("osrWeapon", name, { skill, hitBonus, formula: attack.getText("damage") });
    }
  }
}

function findArcanaSkill(spell: JsonReader): string | undefined {
  const attribute = normalizeName(spell.peekText("attribute"));
  const skill = getGroupSkillKeys("arcana").find((key) => SKILLS[key]?.attribute === attribute);
  if (skill) spell.getChild("attribute").takeValue();
  return skill;
}

export function parseBuilderItems(builder: DraftBuilder, character: JsonReader): void {
  const addItems = (path: string, type: string, parseSystem?: (entry: JsonReader) => object): void => {
    // The builder repeats equipment in several lists.
    const isEquipment = type !== "spell" && type !== "storyTag";
    for (const entry of character.getList(path)) {
      const name = entry.getText("post_title", "name", "label");
      if (isEquipment && builder.items.some((item) => item.name === name)) continue;
      builder.addItem(type, name, { notes: entry.getValue("post_content", "desc"), ...parseSystem?.(entry) });
    }
  };
  const shieldFlag = character.getChild("has_equipped_shield");
  if (/^(true|1)$/.test(stringifyValue(shieldFlag.value))) {
    shieldFlag.takeValue();
    addItems("modifier_shield", "osrArmor", (shield) => ({ defense: shield.getValue("modifier") }));
  }
  addItems("object_equipped.Armor", "osrArmor");
  addItems("object_equipped.Weapons", "gear");
  addItems("spellbook", "spell", (spell) => ({ skill: findArcanaSkill(spell) }));
  for (const kind of ["conflict", "flaw"]) addItems(`${kind}_tags`, "storyTag", () => ({ kind }));
}
