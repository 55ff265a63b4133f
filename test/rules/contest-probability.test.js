import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { evaluateCheck, toContestCheck } from "../../src/rules/check.ts";
import { calculateContestProbabilities } from "../../src/rules/contest-probability.ts";
import { CONTEST_MODES, rankSides } from "../../src/rules/contest.ts";
import { createCartesianProduct, enumerateRolls, sumProbabilities } from "./enumerate-rolls.js";
import { buildOsrCheck, buildSwnCheck, createRunOptions } from "./fixtures.js";

function enumerateScoredSides({ check, ...side }) {
  return enumerateRolls(check).map(({ faces, probability }) => {
    const { total, isCriticalFailure } = evaluateCheck(toContestCheck(check), faces, null);
    return { ...side, probability, score: isCriticalFailure ? -Infinity : total };
  });
}

function expectEnumeratedProbabilities(sides, mode) {
  const contests = createCartesianProduct(sides.map(enumerateScoredSides)).map((scoredSides) => ({
    ranks: rankSides(scoredSides, mode),
    probability: scoredSides.reduce((product, { probability }) => product * probability, 1),
  }));
  const sumOutcomeProbability = (index, outcome) =>
    sumProbabilities(contests, ({ ranks }) => ranks[index].outcome === outcome);
  expect(calculateContestProbabilities(sides, mode)).toEqual(
    sides.map((_, index) => ({
      win: expect.closeTo(sumOutcomeProbability(index, "won"), 9),
      tie: expect.closeTo(sumOutcomeProbability(index, "tied"), 9),
    })),
  );
}

const createPcSide = (check) => ({ isPc: true, hasPriority: true, check });
const createNpcSide = (check) => ({ isPc: false, hasPriority: false, check });
const buildDexCheck = (options) => buildSwnCheck({}, { attribute: "dex", ...options });

describe("contest probabilities", () => {
  it("give a PC the 146 ties in 1,296 against an equal NPC", () => {
    const [thief, guard] = calculateContestProbabilities(
      [createPcSide(buildDexCheck()), createNpcSide(buildDexCheck())],
      "highest",
    );
    expect(thief.win).toBeCloseTo((575 + 146) / 1296, 9);
    expect(guard.win).toBeCloseTo(575 / 1296, 9);
  });

  it("are 1 for a side whose minimum exceeds the maximum of 100 other sides", () => {
    const guards = Array(100).fill(createNpcSide(buildDexCheck({ modifier: -11 })));
    const probabilities = calculateContestProbabilities([createPcSide(buildDexCheck()), ...guards], "highest");
    expect(probabilities.map(({ win, tie }) => win + tie)).toEqual([expect.closeTo(1, 9), ...Array(100).fill(0)]);
  });

  describe.each(CONTEST_MODES)("in mode %s equal an enumeration of all rolls", (mode) => {
    it("for SWN, with a Specialist and a peripheral skill", () => {
      const party = [createPcSide(buildDexCheck({ dice: 3 })), createPcSide(buildDexCheck({ peripheral: true }))];
      expectEnumeratedProbabilities([...party, createNpcSide(buildDexCheck({ modifier: 1 }))], mode);
    });

    it("for OSR+, with explosions and critical failures", () => {
      const buildDeftCheck = (score, advantage) => buildOsrCheck({ deft: score }, { attribute: "deft", advantage });
      expectEnumeratedProbabilities([createPcSide(buildDeftCheck(4, -1)), createNpcSide(buildDeftCheck(1, 1))], mode);
    });

    it("for any mix of sides", async () => {
      // A d3 ties often. It can critically fail but never explode, which keeps the enumeration small.
      const createD3Side = ({ bonus, explodesOn, ...side }) => ({
        ...side,
        check: {
          kind: "skill",
          pool: { count: 1, sides: 3, keep: 1, explodesOn },
          modifiers: [{ kind: "other", value: bonus }],
        },
      });
      const createSideArbitrary = (isPc) =>
        fc.record({
          isPc,
          hasPriority: fc.boolean(),
          bonus: fc.integer({ min: -2, max: 1 }),
          explodesOn: fc.constantFrom(6, undefined),
        });
      const others = fc.array(createSideArbitrary(fc.boolean()), { maxLength: 2 });
      const property = fc.property(
        createSideArbitrary(fc.constant(true)),
        others,
        createSideArbitrary(fc.constant(false)),
        (first, rest, last) => expectEnumeratedProbabilities([first, ...rest, last].map(createD3Side), mode),
      );
      await fc.assert(property, createRunOptions(50));
    });
  });
});
