import { defineSkills, type SkillDefinition, type SkillMap } from "../../../rules/skills.ts";

export const UNSKILLED_LEVEL = -1;
export const MAX_SKILL_LEVEL = 4;

/** A skill check rolls 2 dice, or up to 4 for a Specialist, and keeps the best two. */
export const MIN_SKILL_DICE = 2;
export const MAX_SKILL_DICE = 4;

export interface Skill extends SkillDefinition {
  level: number;
  dice: number;
}

// The rules allow any attribute with any skill. These are the defaults.
// prettier-ignore
const SHARED_SKILLS = {
  ...defineSkills("general", {
    administer: "int", connect: "cha", exert: "str", heal: "int", know: "int", lead: "cha", notice: "wis",
    perform: "cha", sneak: "dex", survive: "wis", trade: "cha", work: "int",
  }),
  ...defineSkills("combat", { punch: "str", shoot: "dex", stab: "str" }),
};

const MODERN_SKILLS = defineSkills("general", { fix: "int", program: "int", talk: "cha" });

// prettier-ignore
export const SKILL_LISTS = {
  stars: {
    ...SHARED_SKILLS,
    ...MODERN_SKILLS,
    ...defineSkills("general", { pilot: "dex" }),
    ...defineSkills("psychic", {
      biopsionics: "wis", metapsionics: "wis", precognition: "wis", telekinesis: "wis", telepathy: "wis",
      teleportation: "wis",
    }, true),
  },
  worlds: {
    ...SHARED_SKILLS,
    ...defineSkills("general", { convince: "cha", craft: "int", magic: "int", pray: "wis", ride: "dex", sail: "int" }),
  },
  cities: {
    ...SHARED_SKILLS,
    ...MODERN_SKILLS,
    ...defineSkills("general", { drive: "dex" }),
    ...defineSkills("magic", { cast: "int", summon: "cha" }, true),
  },
} satisfies Record<string, SkillMap>;

export type SkillListId = keyof typeof SKILL_LISTS;

/** A skill that was learned under one list stays on the sheet under another. */
export const ALL_SKILLS: SkillMap = { ...SKILL_LISTS.cities, ...SKILL_LISTS.worlds, ...SKILL_LISTS.stars };
