import { describe, expect, it } from "vitest";
import { ALL_SKILLS, SKILL_LISTS } from "../../../../src/games/swn/rules/skills.ts";
import { SWN_RULESET } from "../../../../src/games/swn/ruleset.ts";
import { filterSkillKeys, splitWords } from "../../../rules/fixtures.js";

const createGroupPredicate = (name) => (skill) => skill.group === name;

describe("the SWN skill lists", () => {
  const general = "administer connect exert heal know lead notice perform sneak survive trade work";
  const psychic = "biopsionics metapsionics precognition telekinesis telepathy teleportation";

  it.each([
    ["stars", "fix pilot program talk", "psychic", psychic],
    ["worlds", "convince craft magic pray ride sail", "magic", ""],
    ["cities", "drive fix program talk", "magic", "cast summon"],
  ])("%s adds %s, and its special skills are trained-only", (id, added, group, special) => {
    const list = SKILL_LISTS[id];
    expect(filterSkillKeys(list)).toEqual(splitWords(`${general} punch shoot stab ${added} ${special}`));
    expect(filterSkillKeys(list, createGroupPredicate("general"))).toEqual(splitWords(`${general} ${added}`));
    expect(filterSkillKeys(list, createGroupPredicate("combat"))).toEqual(splitWords("punch shoot stab"));
    expect(filterSkillKeys(list, createGroupPredicate(group))).toEqual(splitWords(special));
    expect(filterSkillKeys(list, ({ trainedOnly }) => trainedOnly)).toEqual(splitWords(special));
    expect(ALL_SKILLS).toMatchObject(list);
  });

  it("give each skill one of the six attributes", () => {
    expect(SWN_RULESET).toMatchObject({ id: "swn", attributes: ["str", "dex", "con", "int", "wis", "cha"] });
    expect(filterSkillKeys(ALL_SKILLS, ({ attribute }) => !SWN_RULESET.attributes.includes(attribute))).toEqual([]);
  });
});
