import { describe, expect, it } from "vitest";
import { includesSkill } from "../../../../src/games/swn/rules/foci.ts";
import { buildFixCheck, createCharacter, getTotalAndOutcome } from "../../../rules/fixtures.js";

describe("SWN foci", () => {
  const specialist = { name: "Specialist", skills: "Heal, Fix", dice: 3 };
  const master = { name: "Master", skills: "know; fix", dice: 4 };

  it("give the largest pool, only for their own skills", () => {
    const foci = [specialist, master];
    expect(getTotalAndOutcome(buildFixCheck({}, { foci }), [1, 2, 3, 6])).toEqual([9, null]);
    expect(buildFixCheck({}, { foci }).poolModifiers).toEqual([{ kind: "focus", value: 2, label: "Master" }]);
    expect(["heal", "sneak"].map((skill) => buildFixCheck({ skill }, { foci }).pool.count)).toEqual([3, 2]);
  });

  it("are overridden by the dice option, as a skill's dice are", () => {
    expect(buildFixCheck({ dice: 2 }, { foci: [specialist] }).pool.count).toBe(2);
    const skillOverrides = { xeno: { dice: 4 } };
    expect([undefined, 3].map((dice) => buildFixCheck({ skill: "xeno", dice }, { skillOverrides }).pool.count)).toEqual(
      [4, 3],
    );
  });

  it("that list no skill apply to every skill", () => {
    const { foci, skills } = createCharacter({ foci: [{ name: "Lucky", skills: " ", bonus: 1 }] });
    const filterFoci = (skill) => foci.filter((focus) => includesSkill(focus, skills, skill));
    expect(filterFoci("work").map(({ name }) => name)).toEqual(["Lucky"]);
    expect(filterFoci(undefined)).toEqual([]);
  });

  it("are listed in order, between the roller's own modifiers and the situational ones", () => {
    const foci = [
      { name: "Lucky", bonus: 1 },
      { name: "Cyberdoc", bonus: 2 },
    ];
    const { modifiers } = buildFixCheck({ circumstance: [1, 0], modifier: 3 }, { foci });
    const names = modifiers.map(({ kind, label }) => label ?? kind);
    expect(names).toEqual(["attribute", "skill", "Lucky", "Cyberdoc", "circumstance", "other"]);
  });
});
