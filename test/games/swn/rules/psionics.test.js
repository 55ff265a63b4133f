import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  assignHolders,
  assignTorchedPoints,
  calculateAvailableEffort,
  getEffortTerms,
  getNpcEffortTerms,
  getPsionicSaveBonus,
  sumEffortTerms,
} from "../../../../src/games/swn/rules/effort.ts";
import { resolveCorePeriod, resolveTierValue, TIER_KEYS } from "../../../../src/games/swn/rules/techniques.ts";
import { findTorchedAttribute } from "../../../../src/games/swn/rules/torching.ts";

const RUN_OPTIONS = { seed: 13, numRuns: 500 };

const SKILL_LEVEL = fc.integer({ min: -1, max: 4 });
const POINT_COUNT = fc.nat(4);
const EFFORT_STATE = fc.record({
  max: fc.nat(8),
  scene: POINT_COUNT,
  day: POINT_COUNT,
  held: POINT_COUNT,
  torched: POINT_COUNT,
});

const calculateMaxEffort = (highestLevel, metapsionicsLevel, attributeModifier) =>
  sumEffortTerms(getEffortTerms({ highestLevel, metapsionicsLevel, attributeModifier }));

describe("maximum Effort", () => {
  test.each([
    ["Wis 14, Biopsionics 0", [0, -1, 1], 2],
    ["worked example 3, without Psychic Training's 1", [2, 1, 1], 5],
    ["Wis 3, Con 3, Telepathy 0", [0, -1, -2], 1],
    ["no psychic skill", [-1, -1, 2], 0],
  ])("%s", (_, stats, expected) => {
    expect(calculateMaxEffort(...stats)).toBe(expected);
  });

  test("is 1 + skill + modifier, at least 1, plus 1 each at Metapsionics 1 and 3", () => {
    const property = fc.property(fc.nat(4), SKILL_LEVEL, fc.integer({ min: -3, max: 3 }), (other, meta, modifier) => {
      const highestLevel = Math.max(other, meta);
      const expected = Math.max(1, 1 + highestLevel + modifier) + [0, 0, 1, 1, 2, 2][meta + 1];
      expect(calculateMaxEffort(highestLevel, meta, modifier)).toBe(expected);
    });
    fc.assert(property, RUN_OPTIONS);
  });

  test("of an NPC is a third of its hit dice, rounded up", () => {
    const maxima = [0, 1, 3, 4, 9, 10].map((hitDice) => sumEffortTerms(getNpcEffortTerms(hitDice)));
    expect(maxima).toEqual([1, 1, 1, 2, 3, 4]);
  });
});

describe("commitments", () => {
  test("each affordable commitment lowers the available Effort by exactly 1", () => {
    const periodLists = fc.array(fc.constantFrom("scene", "day", "held"), { maxLength: 3 });
    const property = fc.property(EFFORT_STATE, periodLists, (state, periods) => {
      fc.pre(periods.length <= calculateAvailableEffort(state));
      const nextState = { ...state };
      for (const [index, isTorched] of assignTorchedPoints(state, periods).entries()) {
        if (isTorched) nextState.torched--;
        if (!isTorched || periods[index] === "held") nextState[periods[index]]++;
      }
      const expected = calculateAvailableEffort(state) - periods.length;
      expect([calculateAvailableEffort(nextState), nextState.torched >= 0]).toEqual([expected, true]);
    });
    fc.assert(property, RUN_OPTIONS);
  });

  test("a torched point is available however far the maximum has fallen", () => {
    const property = fc.property(EFFORT_STATE, (state) => calculateAvailableEffort(state) >= state.torched);
    fc.assert(property, RUN_OPTIONS);
  });

  test("every committed point is listed, and no holder has more than it claims", () => {
    const property = fc.property(fc.nat(8), fc.array(POINT_COUNT), (total, counts) => {
      const holders = assignHolders(
        total,
        counts.map((count, holder) => ({ holder, count })),
      );
      expect(holders).toHaveLength(total);
      for (const [holder, count] of counts.entries())
        expect(holders.filter((other) => other === holder).length).toBeLessThanOrEqual(count);
    });
    fc.assert(property, RUN_OPTIONS);
  });

  test("the cheapest replacement of a core power's commitment applies", () => {
    const replacementLists = [[], [""], ["scene", ""], ["scene", "never"]];
    const periods = replacementLists.map((replacements) => resolveCorePeriod("day", replacements));
    expect(periods).toEqual(["day", "day", "scene", "never"]);
  });
});

test("a blank tier keeps the value of the level below", () => {
  const formulas = ["", "1d6", "", "3d6", ""];
  const tiers = Object.fromEntries(TIER_KEYS.map((key, level) => [key, { formula: formulas[level] }]));
  const values = [-1, 0, 1, 2, 3, 4].map((level) => resolveTierValue(tiers, "formula", level));
  expect(values).toEqual(["", "", "1d6", "1d6", "3d6", "3d6"]);
});

test("the save bonus against psionics is 2, and 3 from Metapsionics 2", () => {
  expect([-1, 0, 1, 2, 4].map(getPsionicSaveBonus)).toEqual([0, 2, 2, 3, 3]);
});

test("the torching table", () => {
  const attributes = [1, 2, 3, 4, 5, 6].map((face) => findTorchedAttribute(face, "cha"));
  expect(attributes).toEqual(["wis", "wis", "con", "con", "cha", undefined]);
});
