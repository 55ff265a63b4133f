import { describe, expect, it } from "vitest";
import { SWN_RULESET } from "../../../../src/games/swn/ruleset.ts";
import { addModifiers, evaluateCheck } from "../../../../src/rules/check.ts";
import { rankSides } from "../../../../src/rules/contest.ts";
import { buildSwnCheck, getTotalAndOutcome } from "../../../rules/fixtures.js";

describe("worked cases in SWN", () => {
  const thief = { dex: 14, levels: { sneak: 1 } };

  it("Dex 14 and Sneak 1 meet difficulty 8 on 3, 3", () => {
    expect(getTotalAndOutcome(buildSwnCheck(thief, { skill: "sneak" }), [3, 3], 8)).toEqual([8, "success"]);
  });

  it("Dex 14, unskilled, misses difficulty 8 on 3, 4", () => {
    expect(getTotalAndOutcome(buildSwnCheck({ dex: 14 }, { skill: "sneak" }), [3, 4], 8)).toEqual([7, "failure"]);
  });

  it("Pilot 2 as a peripheral skill rolls 9 against 10", () => {
    const check = buildSwnCheck({ levels: { pilot: 2 } }, { skill: "pilot", attribute: "int", peripheral: true });
    expect(evaluateCheck(check, [3, 4], 8)).toMatchObject({ total: 9, difficulty: 10, outcome: "failure" });
  });

  it("circumstances of +2 and +1, and two helpers, add 3 in total", () => {
    const check = buildSwnCheck({ levels: { exert: 0 } }, { skill: "exert", circumstance: [2, 1] });
    expect(getTotalAndOutcome(addModifiers(check, ...SWN_RULESET.getAidModifiers(2, check)), [3, 4], 10)).toEqual([
      10,
      "success",
    ]);
  });

  it("a Specialist with Wis 7 and Notice 1 meets difficulty 10 on 1, 5, 5", () => {
    const specialist = { wis: 7, levels: { notice: 1 }, foci: [{ name: "Specialist", skills: "Notice", dice: 3 }] };
    expect(getTotalAndOutcome(buildSwnCheck(specialist, { skill: "notice" }), [1, 5, 5], 10)).toEqual([10, "success"]);
  });

  it("a thief wins a tie of 8 to 8 against a guard", () => {
    const [sneak] = getTotalAndOutcome(buildSwnCheck(thief, { skill: "sneak" }), [3, 3]);
    const [watch] = getTotalAndOutcome(SWN_RULESET.buildAdHocCheck(1, {}), [4, 3]);
    expect([sneak, watch, SWN_RULESET.tieRule]).toEqual([8, 8, "pc"]);
    const sides = [
      { isPc: true, hasPriority: true, score: sneak },
      { isPc: false, hasPriority: false, score: watch },
    ];
    expect(rankSides(sides, "highest").map(({ outcome }) => outcome)).toEqual(["won", "lost"]);
  });
});
