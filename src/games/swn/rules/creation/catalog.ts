// The skills, foci and techniques that a new character can choose from.
import { findSkillKey, splitSkillNames } from "../../../../rules/skills.ts";
import { SKILL_LISTS } from "../skills.ts";

export interface FocusEntry {
  name: string;
  /** `combat`, `general` or `psychic`. Blank if the GM decides. */
  category: string;
  /** Its first level grants one of these. */
  skills: readonly string[];
  /** It can be taken once for each of `skills`. */
  isRepeatable: boolean;
  /** It comes from another game. */
  isSupplemental: boolean;
  /** A focus for non-psychics is a wild talent, and grants one power. */
  requirement?: "psychic" | "nonPsychic";
}

export interface TechniqueEntry {
  name: string;
  discipline: string;
  level: number;
  isCore: boolean;
  /** It works without another power. */
  isStandalone: boolean;
  /** The character needs one of these, unless the list is empty. */
  requiredSkills: readonly string[];
}

export interface CreationCatalog {
  foci: readonly FocusEntry[];
  techniques: readonly TechniqueEntry[];
}

/** The fields of a focus's model that creation reads. */
export interface FocusFields {
  category?: string;
  grantedSkills?: string;
  grantedSkillGroup?: string;
  repeatable?: boolean;
  isSupplemental?: boolean;
  rules?: Record<string, { condition?: string }>;
}

/** The fields of a technique's model that creation reads. */
export interface TechniqueFields {
  discipline?: string;
  level?: number;
  isCore?: boolean;
  isSurcharge?: boolean;
  coreCommit?: string;
  isDependent?: boolean;
  requiredSkills?: string;
}

const listGroupSkills = (...groups: string[]): string[] =>
  Object.entries(SKILL_LISTS.stars)
    .filter(([, { group }]) => groups.includes(group))
    .map(([key]) => key)
    .sort();

export const COMBAT_SKILLS = listGroupSkills("combat");
export const PSYCHIC_SKILLS = listGroupSkills("psychic");
export const NON_PSYCHIC_SKILLS = listGroupSkills("combat", "general");

const findSkillKeys = (names: string): string[] =>
  splitSkillNames(names).flatMap((name) => findSkillKey(SKILL_LISTS.stars, name) ?? []);

export const isStartingFocus = ({ isSupplemental }: FocusEntry): boolean => !isSupplemental;

export function createFocusEntry(name: string, fields: FocusFields): FocusEntry {
  const { category = "", grantedSkills = "", grantedSkillGroup = "", repeatable = false, rules = {} } = fields;
  const conditions = Object.values(rules).map(({ condition }) => condition);
  return {
    name,
    category,
    skills: [...findSkillKeys(grantedSkills), ...listGroupSkills(grantedSkillGroup)],
    isRepeatable: repeatable,
    isSupplemental: fields.isSupplemental ?? false,
    requirement: (["psychic", "nonPsychic"] as const).find((condition) => conditions.includes(condition)),
  };
}

export function createTechniqueEntry(name: string, fields: TechniqueFields): TechniqueEntry {
  const {
    discipline = "",
    level = 0,
    isCore = false,
    isSurcharge,
    coreCommit,
    isDependent,
    requiredSkills = "",
  } = fields;
  return {
    name,
    discipline,
    level,
    isCore,
    isStandalone: !isSurcharge && !coreCommit && !isDependent,
    requiredSkills: findSkillKeys(requiredSkills),
  };
}
