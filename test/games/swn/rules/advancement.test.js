import { describe, expect, it } from "vitest";
import {
  addLevelUpPoints,
  calculateAttackBonus,
  calculateMaxHitPoints,
  getNextLevelXp,
  CLASSES,
  deductBoostCost,
  deductSkillCost,
} from "../../../../src/games/swn/rules/advancement.ts";
import { captureUserError } from "../../../rules/fixtures.js";

const createPoints = (any, expert = 0) => ({ any, expert });

describe("an SWN class", () => {
  const half = [0, 1, 1, 2, 2, 3, 3, 4, 4, 5];
  const partial = [1, 2, 2, 3, 4, 5, 5, 6, 6, 7];
  const full = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

  it.each([
    ["expert", half, 0, 1],
    ["psychic", half, 0, 0],
    ["warrior", full, 2, 0],
    ["expertPsychic", half, 0, 1],
    ["expertWarrior", partial, 2, 1],
    ["psychicWarrior", partial, 2, 0],
  ])("%s has attack bonuses %j, %i more HP per level and %i more skill points", (name, bonuses, hp, extraPoints) => {
    expect(CLASSES).toContain(name);
    expect(full.map((level) => calculateAttackBonus(name, level))).toEqual(bonuses);
    expect(calculateMaxHitPoints([3, 4], name, 1, 0)).toBe(9 + 2 * hp);
    expect(addLevelUpPoints(name, createPoints(2, 1))).toEqual(createPoints(5, 1 + extraPoints));
  });

  it("gains at least 1 HP from each die, and from each level", () => {
    expect(calculateMaxHitPoints([1, 6], "expert", -2, 0)).toBe(5);
    expect(calculateMaxHitPoints([1, 1, 1], "expert", 0, 11)).toBe(12);
  });
});

describe("spending SWN skill points", () => {
  const createSkill = (level, group = "general") => ({ level, group });

  it.each([
    [1, 1],
    [2, 1],
    [3, 3],
    [4, 6],
    [5, 9],
  ])("step %i of a skill or of boosts costs as many points, from level %i", (step, minLevel) => {
    const purchases = [
      (level, points) => deductSkillCost(createSkill(step - 2), level, points),
      (level, points) => deductBoostCost(17, step - 1, level, points),
    ];
    for (const buy of purchases) {
      expect(buy(minLevel, createPoints(step))).toEqual(createPoints(0));
      expect(captureUserError(() => buy(minLevel - 1, createPoints(9)))).toEqual({ code: "levelTooLow", minLevel });
      expect(captureUserError(() => buy(10, createPoints(step - 1)))).toEqual({
        code: "tooFewPoints",
        cost: step,
        available: step - 1,
      });
    }
  });

  it("stops at skill level 4, at a score of 18 and after five boosts", () => {
    expect(captureUserError(() => deductSkillCost(createSkill(4), 10, createPoints(20)))).toEqual({
      code: "atMaximum",
      max: 4,
    });
    expect(captureUserError(() => deductBoostCost(18, 0, 10, createPoints(20)))).toEqual({
      code: "atMaximum",
      max: 18,
    });
    expect(captureUserError(() => deductBoostCost(10, 5, 10, createPoints(20)))).toEqual({ code: "noMoreBoosts" });
  });

  it("uses an Expert's extra points first", () => {
    expect(deductSkillCost(createSkill(0), 2, createPoints(3, 3))).toEqual(createPoints(3, 1));
    expect(deductSkillCost(createSkill(1), 3, createPoints(2, 1))).toEqual(createPoints(0, 0));
    expect(captureUserError(() => deductSkillCost(createSkill(1), 3, createPoints(1, 1)))).toMatchObject({
      cost: 3,
      available: 2,
    });
  });

  it("does not spend an Expert's extra points on combat skills, psychic skills and attributes", () => {
    expect(deductSkillCost(createSkill(0, "combat"), 2, createPoints(3, 3))).toEqual(createPoints(1, 3));
    expect(deductSkillCost(createSkill(0, "psychic"), 2, createPoints(3, 3))).toEqual(createPoints(1, 3));
    expect(deductBoostCost(10, 1, 2, createPoints(3, 3))).toEqual(createPoints(1, 3));
  });
});

it("a level needs the total XP of the table, and 24 more for each past the tenth", () => {
  const levels = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
  expect(levels.map((level) => getNextLevelXp(level))).toEqual([3, 6, 12, 18, 27, 39, 54, 72, 93, 117, 141]);
});
