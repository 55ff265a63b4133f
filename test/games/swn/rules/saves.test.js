import { describe, expect, it } from "vitest";
import {
  buildMoraleCheck,
  buildReactionCheck,
  buildSavingThrow,
  calculateCharacterSaves,
  calculateNpcSave,
} from "../../../../src/games/swn/rules/saves.ts";
import { SWN_RULESET } from "../../../../src/games/swn/ruleset.ts";
import { calculateSuccessProbability } from "../../../../src/rules/probability.ts";
import { findThreshold } from "../../../../src/rules/thresholds.ts";
import { captureUserError, createCharacter, getTotalAndOutcome } from "../../../rules/fixtures.js";

describe("SWN saves", () => {
  const saves = { physical: 15, evasion: 12, mental: 9 };

  it.each([
    [1, { str: 14, dex: 18, wis: 3, cha: 7 }, { physical: 14, evasion: 13, mental: 16 }],
    [4, { con: 18, int: 14, wis: 14 }, { physical: 10, evasion: 11, mental: 11 }],
  ])("at level %i are 16 minus the level and the better modifier", (level, scores, expected) => {
    expect(calculateCharacterSaves(level, createCharacter(scores).attributes)).toEqual(expected);
  });

  it("of an NPC are 15 minus half its hit dice, with a minimum of 2", () => {
    expect([0, 1, 2, 3, 10, 26, 40].map(calculateNpcSave)).toEqual([15, 15, 14, 14, 10, 2, 2]);
  });

  it("succeed at or above the save, regardless of the difficulty", () => {
    const check = buildSavingThrow(saves, "Evasion", {});
    expect(check.save).toBe("evasion");
    expect(getTotalAndOutcome(check, [12], 30)).toEqual([12, "success"]);
    expect(getTotalAndOutcome(check, [11], 2)).toEqual([11, "failure"]);
    expect(calculateSuccessProbability(check, null)).toBe(0.45);
    expect(SWN_RULESET.getResultBands(check)).toEqual([]);
  });

  it("fail on a natural 1 and succeed on a natural 20", () => {
    expect(getTotalAndOutcome(buildSavingThrow(saves, "mental", { modifier: 20 }), [1])).toEqual([21, "failure"]);
    expect(getTotalAndOutcome(buildSavingThrow(saves, "mental", { modifier: -20 }), [20])).toEqual([0, "success"]);
  });

  it("reject an unknown name", () => {
    expect(captureUserError(() => buildSavingThrow(saves, "Luck", {}))).toEqual({ code: "unknownSave", name: "Luck" });
  });
});

describe("SWN morale and reactions", () => {
  it("morale fails when 2d6 exceeds the score", () => {
    expect(getTotalAndOutcome(buildMoraleCheck(8, {}), [1, 2])).toEqual([3, "success"]);
    expect(getTotalAndOutcome(buildMoraleCheck(8, {}), [4, 4])).toEqual([8, "success"]);
    expect(getTotalAndOutcome(buildMoraleCheck(8, {}), [4, 5])).toEqual([9, "failure"]);
  });

  it("a bonus lowers the morale total, and a penalty raises it", () => {
    expect(getTotalAndOutcome(buildMoraleCheck(8, { circumstance: [2] }), [5, 5])).toEqual([8, "success"]);
    expect(getTotalAndOutcome(buildMoraleCheck(8, { modifier: -1 }), [4, 4])).toEqual([9, "failure"]);
    expect(calculateSuccessProbability(buildMoraleCheck(8, { circumstance: [2] }), null)).toBeCloseTo(33 / 36);
  });

  it.each([
    ["hostile", [0, 2]],
    ["unfriendly", [3, 5]],
    ["neutral", [6, 8]],
    ["warm", [9, 11]],
    ["friendly", [12, 14]],
  ])("a reaction is %s on %j", (name, totals) => {
    const bands = SWN_RULESET.getResultBands(buildReactionCheck({}));
    expect(totals.map((total) => findThreshold(bands, total).name)).toEqual([name, name]);
  });

  it("a reaction is 2d6 and any modifier", () => {
    expect(getTotalAndOutcome(buildReactionCheck({ modifier: 1 }), [4, 5])).toEqual([10, null]);
  });
});
