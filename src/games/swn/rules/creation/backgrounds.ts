import { ATTRIBUTES, type Attribute } from "../attributes.ts";
import { COMBAT_SKILLS, NON_PSYCHIC_SKILLS } from "./catalog.ts";

/** Each entry is the key of a skill, of `SKILL_CHOICES` or of `SCORE_GAINS`. */
export interface Background {
  freeSkill: string;
  /** The free skill may be replaced by one that fits the character's job. */
  isFreeSkillReplaceable?: boolean;
  /** The quick skills besides `freeSkill`. */
  quickSkills: readonly string[];
  /** By the face of a d6. */
  growth: readonly string[];
  /** By the face of a d8. */
  learning: readonly string[];
}

export const SKILL_CHOICES: Partial<Record<string, readonly string[]>> = {
  anySkill: NON_PSYCHIC_SKILLS,
  anyCombat: COMBAT_SKILLS,
  shootOrTrade: ["shoot", "trade"],
  stabOrShoot: ["stab", "shoot"],
};

export const SCORE_GAINS: Partial<Record<string, { points: number; attributes: readonly Attribute[] }>> = {
  anyScore: { points: 1, attributes: ATTRIBUTES },
  physical: { points: 2, attributes: ["str", "dex", "con"] },
  mental: { points: 2, attributes: ["int", "wis", "cha"] },
};

export const listEntrySkills = (entry: string): readonly string[] => SKILL_CHOICES[entry] ?? [entry];

/** In the order of the d20. */
export const BACKGROUNDS: Record<string, Background> = {
  barbarian: {
    freeSkill: "survive",
    quickSkills: ["notice", "anyCombat"],
    growth: ["anyScore", "physical", "physical", "mental", "exert", "anySkill"],
    learning: ["anyCombat", "connect", "exert", "lead", "notice", "punch", "sneak", "survive"],
  },
  clergy: {
    freeSkill: "talk",
    quickSkills: ["perform", "know"],
    growth: ["anyScore", "mental", "physical", "mental", "connect", "anySkill"],
    learning: ["administer", "connect", "know", "lead", "notice", "perform", "talk", "talk"],
  },
  courtesan: {
    freeSkill: "perform",
    quickSkills: ["notice", "connect"],
    growth: ["anyScore", "mental", "mental", "physical", "connect", "anySkill"],
    learning: ["anyCombat", "connect", "exert", "notice", "perform", "survive", "talk", "trade"],
  },
  criminal: {
    freeSkill: "sneak",
    quickSkills: ["connect", "talk"],
    growth: ["anyScore", "mental", "physical", "mental", "connect", "anySkill"],
    learning: ["administer", "anyCombat", "connect", "notice", "program", "sneak", "talk", "trade"],
  },
  dilettante: {
    freeSkill: "connect",
    quickSkills: ["know", "talk"],
    growth: ["anyScore", "anyScore", "anyScore", "anyScore", "connect", "anySkill"],
    learning: ["anySkill", "anySkill", "connect", "know", "perform", "pilot", "talk", "trade"],
  },
  entertainer: {
    freeSkill: "perform",
    quickSkills: ["talk", "connect"],
    growth: ["anyScore", "mental", "mental", "physical", "connect", "anySkill"],
    learning: ["anyCombat", "connect", "exert", "notice", "perform", "perform", "sneak", "talk"],
  },
  merchant: {
    freeSkill: "trade",
    quickSkills: ["talk", "connect"],
    growth: ["anyScore", "mental", "mental", "mental", "connect", "anySkill"],
    learning: ["administer", "anyCombat", "connect", "fix", "know", "notice", "trade", "talk"],
  },
  noble: {
    freeSkill: "lead",
    quickSkills: ["connect", "administer"],
    growth: ["anyScore", "mental", "mental", "mental", "connect", "anySkill"],
    learning: ["administer", "anyCombat", "connect", "know", "lead", "notice", "pilot", "talk"],
  },
  official: {
    freeSkill: "administer",
    quickSkills: ["talk", "connect"],
    growth: ["anyScore", "mental", "mental", "mental", "connect", "anySkill"],
    learning: ["administer", "anySkill", "connect", "know", "lead", "notice", "talk", "trade"],
  },
  peasant: {
    freeSkill: "exert",
    quickSkills: ["sneak", "survive"],
    growth: ["anyScore", "physical", "physical", "physical", "exert", "anySkill"],
    learning: ["connect", "exert", "fix", "notice", "sneak", "survive", "trade", "work"],
  },
  physician: {
    freeSkill: "heal",
    quickSkills: ["know", "notice"],
    growth: ["anyScore", "physical", "mental", "mental", "connect", "anySkill"],
    learning: ["administer", "connect", "fix", "heal", "know", "notice", "talk", "trade"],
  },
  pilot: {
    freeSkill: "pilot",
    quickSkills: ["fix", "shootOrTrade"],
    growth: ["anyScore", "physical", "physical", "mental", "connect", "anySkill"],
    learning: ["connect", "exert", "fix", "notice", "pilot", "pilot", "shoot", "trade"],
  },
  politician: {
    freeSkill: "talk",
    quickSkills: ["lead", "connect"],
    growth: ["anyScore", "mental", "mental", "mental", "connect", "anySkill"],
    learning: ["administer", "connect", "connect", "lead", "notice", "perform", "talk", "talk"],
  },
  scholar: {
    freeSkill: "know",
    quickSkills: ["connect", "administer"],
    growth: ["anyScore", "mental", "mental", "mental", "connect", "anySkill"],
    learning: ["administer", "connect", "fix", "know", "notice", "perform", "program", "talk"],
  },
  soldier: {
    freeSkill: "anyCombat",
    quickSkills: ["exert", "survive"],
    growth: ["anyScore", "physical", "physical", "physical", "exert", "anySkill"],
    learning: ["administer", "anyCombat", "exert", "fix", "lead", "notice", "sneak", "survive"],
  },
  spacer: {
    freeSkill: "fix",
    quickSkills: ["pilot", "program"],
    growth: ["anyScore", "physical", "physical", "mental", "exert", "anySkill"],
    learning: ["administer", "connect", "exert", "fix", "know", "pilot", "program", "talk"],
  },
  technician: {
    freeSkill: "fix",
    quickSkills: ["exert", "notice"],
    growth: ["anyScore", "physical", "mental", "mental", "connect", "anySkill"],
    learning: ["administer", "connect", "exert", "fix", "fix", "know", "notice", "pilot"],
  },
  thug: {
    freeSkill: "anyCombat",
    quickSkills: ["talk", "connect"],
    growth: ["anyScore", "mental", "physical", "physical", "connect", "anySkill"],
    learning: ["anyCombat", "connect", "exert", "notice", "sneak", "stabOrShoot", "survive", "talk"],
  },
  vagabond: {
    freeSkill: "survive",
    quickSkills: ["sneak", "notice"],
    growth: ["anyScore", "physical", "physical", "mental", "exert", "anySkill"],
    learning: ["anyCombat", "connect", "notice", "perform", "pilot", "sneak", "survive", "work"],
  },
  worker: {
    freeSkill: "work",
    isFreeSkillReplaceable: true,
    quickSkills: ["connect", "exert"],
    growth: ["anyScore", "anyScore", "anyScore", "anyScore", "exert", "anySkill"],
    learning: ["administer", "anySkill", "connect", "exert", "fix", "pilot", "program", "work"],
  },
};
