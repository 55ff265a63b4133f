import type { JsonReader } from "../../../features/import/json-reader.ts";
import { findSkillKey, generateSkillKey } from "../../../rules/skills.ts";
import { SKILLS } from "../rules/skills.ts";

export type TrainedSkills = Record<string, { trained: true; attribute: string; label?: string; base?: string }>;

export const getScore = (character: JsonReader, attribute: string): unknown =>
  character.getValue(`${attribute}_modified_sheet`, `${attribute}_modified`, attribute);

export const getGroupSkillKeys = (group: string): string[] =>
  Object.keys(SKILLS).filter((key) => SKILLS[key]?.group === group);

/** Splits a title such as `Domain Knowledge (Tides)` into the key of its base skill and its subject. */
function parseSpecialty(title: string): { base: string; label: string } {
  const [, prefix, subject = ""] = /^(domain|craft)[^(:]*[(:]([^)]+)/i.exec(title) ?? [];
  if (!prefix) return { base: "", label: title };
  return { base: prefix.toLowerCase() === "craft" ? "crafting" : "domainKnowledge", label: subject.trim() || title };
}

export function parseTrainedSkills(character: JsonReader): TrainedSkills {
  const skills: TrainedSkills = {};
  for (const skill of [...character.getList("skills_bonus.skill_object"), ...character.getList("object_skills")]) {
    const title = skill.getText("post_title");
    if (!title) continue;
    const { base, label } = parseSpecialty(title);
    const builtInKey = base ? undefined : findSkillKey(SKILLS, title.replace(/^(weapon|arcana)\b|\(arcana\)/i, ""));
    const duplicateKey = Object.keys(skills).find((key) => skills[key]?.label === label && skills[key].base === base);
    const key = builtInKey ?? duplicateKey ?? generateSkillKey(label, { ...SKILLS, ...skills });
    const attribute = skill.getText("attribute").toLowerCase();
    skills[key] = { trained: true, attribute, ...(builtInKey ? {} : { label, base }) };
  }
  return skills;
}
