import { describe, expect, it } from "vitest";
import { buildOsrCheck, getTotalAndOutcome } from "../../../rules/fixtures.js";

describe("worked cases in OSR+", () => {
  it("Zed uses Smart from Lockpicking for Reflexes, and misses TN 11 by 1", () => {
    const zed = { smart: 6, deft: 2, trained: ["reflexes", "lockpicking"] };
    const check = buildOsrCheck(zed, { skill: "Reflexes", adjacent: "Domain Knowledge (Lockpicking)" });
    expect(getTotalAndOutcome(check, [2], 11)).toEqual([10, "failure"]);
  });

  it("Deft 3, unskilled, explodes to meet TN 11", () => {
    expect(getTotalAndOutcome(buildOsrCheck({ deft: 3 }, { skill: "lore" }), [6, 2], 11)).toEqual([
      11,
      "criticalSuccess",
    ]);
  });

  it("Deft 0 explodes and still misses TN 9", () => {
    expect(getTotalAndOutcome(buildOsrCheck({}, { skill: "lore" }), [6, 1], 9)).toEqual([7, "failure"]);
  });

  it.each([
    [[1, 1, 1], "criticalFailure"],
    [[1, 1, 4], "success"],
  ])("Smart 6 and Nature against TN 7 on %j is a %s", (faces, outcome) => {
    expect(getTotalAndOutcome(buildOsrCheck({ smart: 6, trained: ["nature"] }, { skill: "nature" }), faces, 7)).toEqual(
      [9, outcome],
    );
  });
});
