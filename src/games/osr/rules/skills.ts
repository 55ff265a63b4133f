import { defineSkills, type SkillDefinition, type SkillMap } from "../../../rules/skills.ts";

export const ATTRIBUTES = ["mighty", "deft", "smart"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export interface Skill extends SkillDefinition {
  trained: boolean;
  /** Its die explodes on a 5 as well as on a 6. */
  specialized: boolean;
}

export const SKILL_BONUS = 2;

// prettier-ignore
export const SKILLS: SkillMap = {
  ...defineSkills("general", {
    athletics: "mighty", influence: "mighty", survival: "mighty",
    culture: "deft", lore: "deft", perception: "deft", performance: "deft", reflexes: "deft",
    crafting: "smart", domainKnowledge: "smart", nature: "smart",
  }),
  ...defineSkills("arcana", { psionics: "mighty", thaumaturgy: "deft", sorcery: "smart" }),
  ...defineSkills("weapon", {
    blunt: "mighty", edged: "mighty", flexible: "mighty", handToHand: "mighty", heavy: "mighty", reach: "mighty",
    firearms: "deft", light: "deft", missile: "deft", small: "deft", thrown: "deft",
  }),
};

/** The skills that are learned separately for each subject. */
export const SPECIALTY_SKILLS = ["domainKnowledge", "crafting"];
