import { describe, expect, it } from "vitest";
import { getAttributeModifier } from "../../../../src/games/swn/rules/attributes.ts";
import { buildNpcCheck } from "../../../../src/games/swn/rules/skill-check.ts";
import { SWN_RULESET } from "../../../../src/games/swn/ruleset.ts";
import {
  addModifiers,
  calculateBonus,
  evaluateCheck,
  resolveModifiers,
  toContestCheck,
} from "../../../../src/rules/check.ts";
import { findThreshold } from "../../../../src/rules/thresholds.ts";
import {
  buildFixCheck,
  buildSwnCheck,
  captureUserError,
  createCharacter,
  getTotalAndOutcome,
} from "../../../rules/fixtures.js";

describe("an SWN skill check", () => {
  it("takes its modifier from the score", () => {
    const scores = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18];
    expect(scores.map(getAttributeModifier)).toEqual([-2, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2]);
  });

  it.each([-1, 0, 1, 2, 3, 4])("adds skill level %i, and names each modifier", (level) => {
    const check = buildFixCheck({}, { int: 18, levels: { fix: level } });
    expect(check).toMatchObject({ kind: "skill", skill: "fix", attribute: "int", skillLabel: undefined });
    expect(evaluateCheck(check, [2, 3], 8).modifiers).toEqual([
      { kind: "attribute", value: 2 },
      { kind: level < 0 ? "unskilled" : "skill", value: level },
    ]);
  });

  it("has no criticals", () => {
    expect(getTotalAndOutcome(buildFixCheck(), [1, 1], 2)).toEqual([2, "success"]);
    expect(getTotalAndOutcome(buildFixCheck(), [6, 6], 12)).toEqual([12, "success"]);
    expect(getTotalAndOutcome(buildFixCheck(), [6, 6], 13)).toEqual([12, "failure"]);
  });

  it("pairs any attribute with any skill, or with none", () => {
    expect(calculateBonus(buildFixCheck({ attribute: "Cha" }, { int: 18, cha: 3 }))).toBe(-2);
    expect(calculateBonus(buildSwnCheck({ str: 14 }, { attribute: "str" }))).toBe(1);
    expect(captureUserError(() => buildSwnCheck({}, {}))).toEqual({ code: "nothingToRoll" });
  });

  it("names the difficulties, and the one that a total reaches when none is set", () => {
    const names = ["simple", "significant", "expert", "master", "nearlyImpossible"];
    expect(SWN_RULESET.difficulties).toEqual([6, 8, 10, 12, 14].map((value, index) => ({ value, name: names[index] })));
    expect(getTotalAndOutcome(buildFixCheck(), [4, 5])).toEqual([9, null]);
    expect(getTotalAndOutcome(buildFixCheck({ modifier: -5 }), [1, 2])).toEqual([-2, null]);
    const reached = [-1, 5, 6, 9, 10, 13, 20].map(
      (total) => findThreshold(SWN_RULESET.getResultBands(buildFixCheck()), total).name,
    );
    expect(reached).toEqual(["none", "none", ...names]);
  });

  it("raises the difficulty for a peripheral skill, or in a contest lowers the total", () => {
    const check = buildFixCheck({ peripheral: true, circumstance: [-2] });
    expect(evaluateCheck(check, [4, 4], 8)).toMatchObject({ total: 6, difficulty: 10 });
    expect(evaluateCheck(check, [4, 4], null).difficulty).toBeNull();
    expect(evaluateCheck(toContestCheck(check), [4, 4], 8)).toMatchObject({ total: 4, difficulty: 8 });
    expect(resolveModifiers(toContestCheck(check))).toContainEqual({ kind: "peripheral", value: -2 });
    expect(toContestCheck(buildFixCheck())).toEqual(buildFixCheck());
  });
});

describe("trained-only SWN skills", () => {
  const skillOverrides = { xeno: { label: "Xenolinguistics", trainedOnly: true } };

  it.each([
    ["a psychic skill", { skill: "telepathy" }, "telepathy"],
    ["a skill that the GM made trained-only", { skill: "xeno" }, "Xenolinguistics"],
    ["a check with trainedOnly", { skill: "fix", trainedOnly: true }, "fix"],
  ])("reject %s if unskilled, and allow level 0", (_, options, name) => {
    expect(captureUserError(() => buildSwnCheck({ skillOverrides }, options))).toEqual({
      code: "trainingRequired",
      skill: name,
    });
    expect(calculateBonus(buildSwnCheck({ skillOverrides, levels: { [options.skill]: 0 } }, options))).toBe(0);
  });

  it("are allowed in a check with trainedOnly: false", () => {
    const check = buildSwnCheck({ skillOverrides }, { skill: "xeno", trainedOnly: false });
    expect([check.skillLabel, calculateBonus(check)]).toEqual(["Xenolinguistics", -1]);
  });
});

describe("SWN circumstances and aid", () => {
  it.each([
    [[1], 1, 1],
    [[2, 1], 2, 3],
    [[-2, -2], -2, -4],
    [[2, 2, -3], 1, 1],
  ])("%j sum to %i, or to %i if uncapped", (circumstance, cappedSum, uncappedSum) => {
    expect(resolveModifiers(buildFixCheck({ circumstance })).slice(2)).toEqual([
      { kind: "circumstance", value: cappedSum },
    ]);
    expect(calculateBonus(buildFixCheck({ circumstance, uncapped: true }))).toBe(uncappedSum);
  });

  it("unskilled, aid, foci and other bonuses are outside the limit", () => {
    expect(calculateBonus(buildFixCheck({ circumstance: [-3] }, { levels: {} }))).toBe(-3);
    const check = buildFixCheck({ circumstance: [3], modifier: 4 }, { foci: [{ name: "Cyberdoc", bonus: 2 }] });
    expect(calculateBonus(addModifiers(check, ...SWN_RULESET.getAidModifiers(1, check)))).toBe(2 + 4 + 2 + 1);
    expect(resolveModifiers(check)).toContainEqual({ kind: "other", value: 4 });
  });

  it("any number of successful helpers give +1, against 8 in a contest", () => {
    expect(SWN_RULESET.aidRequiresRoll).toBe(true);
    const plusOne = [{ kind: "aid", value: 1 }];
    expect([0, 1, 5].map((helperCount) => SWN_RULESET.getAidModifiers(helperCount, buildFixCheck()))).toEqual([
      [],
      plusOne,
      plusOne,
    ]);
    expect(SWN_RULESET.contestAidDifficulty).toBe(8);
  });
});

describe("an SWN NPC", () => {
  it("adds its bonus where the task fits its role, with no attribute and no unskilled penalty", () => {
    const check = SWN_RULESET.buildAdHocCheck(2, { skill: "Telepathy", attribute: "wis" });
    expect(check).toMatchObject({ skill: "telepathy", skillLabel: undefined, modifiers: [{ kind: "role", value: 2 }] });
    expect(getTotalAndOutcome(check, [3, 4])).toEqual([9, null]);
  });

  it("otherwise rolls an unmodified 2d6", () => {
    expect(SWN_RULESET.buildAdHocCheck(2, { fitsRole: false }).modifiers).toEqual([]);
  });

  it("accepts a custom skill of the world, and rejects an unknown skill or attribute", () => {
    const { skills } = createCharacter({ skillOverrides: { xeno: { label: "Xenology" } } });
    expect(buildNpcCheck(1, skills, { skill: "xeno" }).skillLabel).toBe("Xenology");
    expect(captureUserError(() => buildNpcCheck(1, skills, { skill: "Juggle" })).code).toBe("unknownSkill");
    expect(captureUserError(() => buildNpcCheck(1, skills, { attribute: "luck" })).code).toBe("unknownAttribute");
  });
});
