import { buildSkillCheck as buildOsrSkillCheck } from "../../src/games/osr/rules/skill-check.ts";
import { SKILLS } from "../../src/games/osr/rules/skills.ts";
import { ATTRIBUTES, getAttributeModifier } from "../../src/games/swn/rules/attributes.ts";
import { applyFocus, includesSkill } from "../../src/games/swn/rules/foci.ts";
import { buildSkillCheck as buildSwnSkillCheck } from "../../src/games/swn/rules/skill-check.ts";
import { SKILL_LISTS } from "../../src/games/swn/rules/skills.ts";
import { evaluateCheck } from "../../src/rules/check.ts";
import { createCustomSkill } from "../../src/rules/skills.ts";
import { catchUserError, UserError } from "../../src/rules/user-error.ts";

export const STANDARD_RULES = { plainD6: false };
export const PLAIN_D6_RULES = { plainD6: true };

/** Returns options for fast-check. The seed is fixed, so that every run generates the same cases. */
export const createRunOptions = (numRuns) => ({ seed: 20_260_102, numRuns, endOnFailure: true });

const mapValues = (object, transform) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value, key)]));

/** Creates an SWN character's stats. An omitted score is 10, and a skill that is not in `levels` is unskilled. */
export function createCharacter({ levels = {}, foci = [], skillOverrides = {}, ...scores } = {}) {
  const createAttribute = (score = 10) => ({ score, mod: getAttributeModifier(score) });
  const customSkills = mapValues(skillOverrides, (skill) => ({ ...createCustomSkill("int"), ...skill }));
  return {
    attributes: Object.fromEntries(ATTRIBUTES.map((key) => [key, createAttribute(scores[key])])),
    skills: mapValues({ ...SKILL_LISTS.stars, ...customSkills }, (skill, key) => ({
      level: levels[key] ?? -1,
      dice: 2,
      ...skill,
    })),
    foci: foci.map((focus) => ({ skills: "", dice: 2, bonus: 0, ...focus })),
  };
}

/** Creates an OSR+ hero's stats, which include Domain Knowledge (Lockpicking). An omitted score is 0. */
export function createHero({ trained = [], specialized = [], standing = {}, skillOverrides = {}, ...otherStats } = {}) {
  const { mighty = 0, deft = 0, smart = 0, wounds = 0, storyTags = [], name = "Zed" } = otherStats;
  const lockpicking = { ...createCustomSkill("smart"), label: "Lockpicking", base: "domainKnowledge" };
  return {
    name,
    wounds,
    storyTags,
    attributes: mapValues({ mighty, deft, smart }, (score, key) => ({ score, advantage: standing[key] ?? 0 })),
    skills: mapValues({ ...SKILLS, lockpicking }, (skill, key) => ({
      ...skill,
      ...skillOverrides[key],
      trained: trained.includes(key),
      specialized: specialized.includes(key),
    })),
  };
}

/** Builds a skill check of `createCharacter(stats)`, and applies each applicable focus. */
export function buildSwnCheck(stats, options) {
  const character = createCharacter(stats);
  const baseCheck = buildSwnSkillCheck(character, options);
  return character.foci
    .filter((focus) => includesSkill(focus, character.skills, baseCheck.skill))
    .reduce((check, focus) => applyFocus(check, focus, options), baseCheck);
}

export const buildOsrCheck = (stats, options, rules = STANDARD_RULES) =>
  buildOsrSkillCheck(createHero(stats), options, rules);

export const buildFixCheck = (options, stats) =>
  buildSwnCheck({ levels: { fix: 0 }, ...stats }, { skill: "fix", ...options });

export const buildLoreCheck = (options, stats, rules) => buildOsrCheck(stats, { skill: "lore", ...options }, rules);

export function getTotalAndOutcome(check, faces, difficulty = null) {
  const { total, outcome } = evaluateCheck(check, faces, difficulty);
  return [total, outcome];
}

/** Returns the code and the message parameters of the `UserError` that `operation` throws, or null if it returns. */
export function captureUserError(operation) {
  const result = catchUserError(operation);
  if (!(result instanceof UserError)) return null;
  return { code: result.code, ...JSON.parse(result.message.replace(/^\S+/, "")) };
}

/** Returns the words of `text`, sorted. */
export const splitWords = (text) => text.split(/\s+/).filter(Boolean).sort();

/** Returns the sorted keys of the `skills` that match `predicate`. */
export const filterSkillKeys = (skills, predicate = () => true) =>
  Object.keys(skills)
    .filter((key) => predicate(skills[key]))
    .sort();
