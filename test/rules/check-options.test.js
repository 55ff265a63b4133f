import { describe, expect, it } from "vitest";
import { expandSkillOptions, selectBestOptions, toRequestedCheck } from "../../src/rules/check-options.ts";
import { buildOsrCheck, buildSwnCheck, captureUserError } from "./fixtures.js";

const selectBestSkill = (stats, skills, difficulty) =>
  selectBestOptions({ skills }, (options) => buildSwnCheck(stats, options), difficulty).skill;
const [exert, shoot, stab, telepathy] = ["exert", "shoot", "stab", "telepathy"].map((skill) => ({ skill }));

describe("selectBestOptions", () => {
  it("compares the sum of the skill level and the attribute modifier", () => {
    expect(selectBestSkill({ dex: 18, levels: { exert: 1, shoot: 0, stab: 1 } }, [exert, shoot, stab], 8)).toBe(
      "shoot",
    );
  });

  it("selects the highest success probability, which depends on the difficulty", () => {
    // The best two of 3d6 average more than 2d6 + 1, but never reach 13.
    const athlete = { levels: { exert: 0, shoot: 1 }, foci: [{ name: "Specialist", skills: "exert", dice: 3 }] };
    expect(selectBestSkill(athlete, [shoot, exert], 8)).toBe("exert");
    expect(selectBestSkill(athlete, [exert, shoot], 13)).toBe("shoot");
    expect(selectBestSkill(athlete, [shoot, exert], null)).toBe("exert");
  });

  it.each([null, 2, 30])("at difficulty %s selects the highest expected total", (difficulty) => {
    expect(selectBestSkill({ levels: { exert: 1, shoot: 2 } }, [exert, shoot], difficulty)).toBe("shoot");
  });

  it.each([null, 8])("at difficulty %s subtracts 2 for a peripheral skill, and breaks a tie by index", (difficulty) => {
    const skills = [{ ...shoot, peripheral: true }, exert];
    expect(selectBestSkill({ levels: { shoot: 2, exert: 1 } }, skills, difficulty)).toBe("exert");
    expect(selectBestSkill({ levels: { shoot: 3, exert: 1 } }, skills, difficulty)).toBe("shoot");
    expect(selectBestSkill({ levels: { shoot: 3, exert: 1 } }, skills.toReversed(), difficulty)).toBe("exert");
  });

  it("skips an unavailable trained-only skill, unless all skills are unavailable", () => {
    expect(selectBestSkill({ wis: 18 }, [telepathy, exert], 8)).toBe("exert");
    expect(selectBestSkill({}, [telepathy, { ...exert, trainedOnly: true }], 8)).toBe("telepathy");
  });

  it("skips a skill that cannot use the adjacent option", () => {
    const request = { skills: [{ skill: "nature" }, { skill: "athletics" }], adjacent: "lore" };
    const buildCheck = (options) => buildOsrCheck({ trained: ["athletics", "lore"] }, options);
    expect(selectBestOptions(request, buildCheck, 9).skill).toBe("athletics");
  });

  it("throws for any other invalid option", () => {
    expect(captureUserError(() => selectBestSkill({}, [exert, { ...shoot, attribute: "luck" }], 8)).code).toBe(
      "unknownAttribute",
    );
  });
});

describe("a requested check", () => {
  it("expands to the shared options, overridden by those of each skill", () => {
    expect(
      expandSkillOptions({ attribute: "str", modifier: 1, skills: [exert, { ...shoot, attribute: "dex" }] }),
    ).toEqual([
      { skill: "exert", attribute: "str", modifier: 1 },
      { skill: "shoot", attribute: "dex", modifier: 1 },
    ]);
  });

  it("expands to one set of options if it has no skills", () => {
    expect(expandSkillOptions({ save: "mental", skills: [] })).toEqual([{ save: "mental" }]);
  });

  it("can be converted from check options", () => {
    expect(toRequestedCheck({ skill: "exert", modifier: 1 })).toEqual({ skills: [exert], modifier: 1 });
    expect(toRequestedCheck({ save: "mental" })).toEqual({ save: "mental" });
    expect(expandSkillOptions(toRequestedCheck({ save: "mental" }))).toEqual([{ save: "mental" }]);
  });
});
