import { describe, expect, it } from "vitest";
import { SKILLS, SPECIALTY_SKILLS } from "../../../../src/games/osr/rules/skills.ts";
import { OSR_RULESET } from "../../../../src/games/osr/ruleset.ts";
import { filterSkillKeys, splitWords } from "../../../rules/fixtures.js";

describe("the OSR+ skill list", () => {
  it.each([
    ["mighty", "athletics influence survival", "psionics", "blunt edged heavy flexible reach handToHand"],
    ["deft", "lore perception reflexes performance culture", "thaumaturgy", "light small missile thrown firearms"],
    ["smart", "domainKnowledge nature crafting", "sorcery", ""],
  ])("gives %s its skills", (name, ...groups) => {
    const listGroupSkills = (group) =>
      filterSkillKeys(SKILLS, (skill) => skill.attribute === name && skill.group === group);
    expect(["general", "arcana", "weapon"].map(listGroupSkills)).toEqual(groups.map(splitWords));
  });

  it("has three attributes, two specialties and no trained-only skill", () => {
    expect(OSR_RULESET).toMatchObject({ id: "osr", attributes: ["mighty", "deft", "smart"] });
    expect(SPECIALTY_SKILLS.toSorted()).toEqual(["crafting", "domainKnowledge"]);
    expect(filterSkillKeys(SKILLS, ({ trainedOnly }) => trainedOnly)).toEqual([]);
  });
});
