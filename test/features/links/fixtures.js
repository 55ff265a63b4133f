import { parseLink } from "../../../src/features/links/parser.ts";
import { LINK_PATTERN } from "../../../src/features/links/syntax.ts";
import { SKILLS } from "../../../src/games/osr/rules/skills.ts";
import { ALL_SKILLS } from "../../../src/games/swn/rules/skills.ts";
import { createCustomSkill, findSkillKey } from "../../../src/rules/skills.ts";

/** Both games' skills, a specialty, and a custom skill whose name is also a difficulty. */
export const KNOWN_SKILLS = {
  ...ALL_SKILLS,
  ...SKILLS,
  lockpicking: { ...createCustomSkill("smart"), base: "domainKnowledge", label: "Lockpicking" },
  master: { ...createCustomSkill("cha"), label: "Master" },
};

export const resolveSkillKey = (name) => findSkillKey(KNOWN_SKILLS, name);

export function parseFirstLink(source) {
  const [[, command, text, , title]] = source.matchAll(LINK_PATTERN);
  return parseLink(command, text, resolveSkillKey, title);
}

export const createLink = (request, overrides) => ({
  request,
  difficulty: null,
  hidden: [],
  opponents: null,
  ...overrides,
});
