// The skills that an item's fields may name.
import { findActorModel } from "../actor/base-model.ts";
import { findCreatureModel } from "../actor/creature-model.ts";
import type { Ruleset } from "../config/rulesets.ts";
import { getWorldRuleset, getWorldSkills } from "../config/settings.ts";
import { findItemModel, type SkillFields } from "../item/model.ts";
import { findSkillKey, type SkillMap, splitSkillNames } from "../rules/skills.ts";
import { throwUserError } from "../rules/user-error.ts";

export const getItemRuleset = (item: Item): Ruleset =>
  findItemModel(item)?.ruleset ?? findActorModel(item.actor)?.ruleset ?? getWorldRuleset();

/** Returns the skills of the item's owner, or else the world's. */
export const getItemSkills = (item: Item): SkillMap =>
  findCreatureModel(item.actor)?.skills ?? getWorldSkills(getItemRuleset(item));

export const findSkillField = (document: Actor | Item, path: string): SkillFields[string] =>
  findItemModel(document)?.skillFields[path];

export function validateSkillNames(item: Item, text: string): void {
  const skills = getItemSkills(item);
  const unknownName = splitSkillNames(text).find((name) => name.trim() && !findSkillKey(skills, name));
  if (unknownName) throwUserError("unknownSkill", { name: unknownName.trim() });
}
