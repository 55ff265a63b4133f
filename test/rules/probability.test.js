import { readFileSync } from "node:fs";
import { csvParse } from "d3-dsv";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { enumerateRolls, sumProbabilities } from "./enumerate-rolls.js";
import { buildOsrCheck, buildSwnCheck, createRunOptions, PLAIN_D6_RULES } from "./fixtures.js";
import { addFateDie } from "../../src/games/osr/rules/base-check.ts";
import { buildMoraleCheck, buildSavingThrow } from "../../src/games/swn/rules/saves.ts";
import { evaluateCheck, isSuccessOutcome } from "../../src/rules/check.ts";
import { calculateExpectedTotal, calculateSuccessProbability, getDistribution } from "../../src/rules/probability.ts";

const buildPilotCheck = (options) => buildSwnCheck({ levels: { pilot: 2 } }, { skill: "pilot", ...options });
const buildTrainedCheck = (options, specialized = [], rules) =>
  buildOsrCheck({ trained: ["lore"], specialized }, { skill: "lore", ...options }, rules);

describe("success probabilities", () => {
  it("match every row of the independent table", () => {
    const rows = csvParse(readFileSync(new URL("probability.csv", import.meta.url), "utf8"));
    expect(rows).toHaveLength(156);
    for (const row of rows) {
      const check =
        row.game === "swn"
          ? buildPilotCheck({ dice: Number(row.pool) })
          : buildTrainedCheck({ advantage: Number(row.advantage) }, row.explodes_on === "5" ? ["lore"] : []);
      const probability = calculateSuccessProbability(check, Number(row.difficulty_minus_bonus) + 2);
      expect(check.pool.count).toBe(Number(row.pool));
      expect(probability, Object.values(row).join()).toBeCloseTo(Number(row.chance_of_success), 9);
    }
  });

  it("are exactly 1 for certain success, 0 for certain failure, and null without a difficulty", () => {
    expect(
      [4, 15, null].map((difficulty) => calculateSuccessProbability(buildPilotCheck({ dice: 4 }), difficulty)),
    ).toEqual([1, 0, null]);
  });

  it("give the expected total", () => {
    expect(calculateExpectedTotal(buildPilotCheck())).toBeCloseTo(9, 9);
    expect(calculateExpectedTotal(buildPilotCheck({ dice: 3 }))).toBeCloseTo(2 + 203 / 24, 9);
    // An exploding d6 averages 4.2. A critical failure has no total, so its 1 is excluded.
    expect(calculateExpectedTotal(buildTrainedCheck())).toBeCloseTo(2 + (4.2 - 1 / 216) / (215 / 216), 9);
  });

  it.each([
    [2, 91 / 216, 1 / 7776],
    [1, 11 / 36, 1 / 1296],
    [0, 1 / 6, 1 / 216],
    [-1, 1 / 36, 11 / 1296],
    [-2, 1 / 216, 91 / 7776],
  ])(
    "of each critical outcome are as published at advantage %i",
    (advantage, explosionProbability, criticalFailureProbability) => {
      const check = buildTrainedCheck({ advantage });
      const rolls = enumerateRolls(check);
      const getProbability = (outcome) =>
        sumProbabilities(rolls, ({ faces }) => evaluateCheck(check, faces, 0).outcome === outcome);
      expect(getProbability("criticalSuccess")).toBeCloseTo(explosionProbability, 9);
      expect(getProbability("criticalFailure")).toBeCloseTo(criticalFailureProbability, 9);
    },
  );

  it.each([
    ["a peripheral Specialist", () => buildPilotCheck({ dice: 3, peripheral: true, circumstance: [-2, -1] })],
    ["a save", () => buildSavingThrow({ mental: 14 }, "mental", { modifier: 2 })],
    ["morale", () => buildMoraleCheck(8, {})],
    ["a plain d6 with a fate point", () => buildTrainedCheck({ fate: true, advantage: 1 }, [], PLAIN_D6_RULES)],
    ["a fate point", () => buildTrainedCheck({ fate: true })],
    ["two fate points at disadvantage", () => addFateDie(addFateDie(buildTrainedCheck({ advantage: -1 })))],
    [
      "a specialized skill with advantage and a fate point",
      () => buildTrainedCheck({ fate: true, advantage: 2 }, ["lore"]),
    ],
  ])("of %s equal an enumeration of all rolls", (_, buildCheck) => {
    const check = buildCheck();
    const rolls = enumerateRolls(check);
    for (const difficulty of [0, 4, 5, 7, 8, 9, 11, 14, 21, 40]) {
      const enumeratedProbability = sumProbabilities(rolls, ({ faces }) =>
        isSuccessOutcome(evaluateCheck(check, faces, difficulty).outcome),
      );
      expect(calculateSuccessProbability(check, difficulty)).toBeCloseTo(enumeratedProbability, 9);
    }
  });

  it("never increase with the difficulty, nor decrease with a bonus or a better pool", async () => {
    const checkBuilders = [
      (step, modifier) => buildPilotCheck({ dice: 2 + Math.min(step, 2), modifier }),
      (step, modifier) => buildTrainedCheck({ advantage: step - 2, modifier }),
      (step, modifier) => buildTrainedCheck({ advantage: step - 2, modifier, fate: true }, ["lore"]),
    ];
    const createIntegerArbitrary = (min, max) => fc.integer({ min, max });
    const property = fc.property(
      fc.constantFrom(...checkBuilders),
      createIntegerArbitrary(0, 3),
      createIntegerArbitrary(-5, 5),
      createIntegerArbitrary(0, 25),
      (buildCheck, step, bonus, difficulty) => {
        const probability = calculateSuccessProbability(buildCheck(step, bonus), difficulty);
        expect(probability).toBeLessThanOrEqual(1);
        expect(calculateSuccessProbability(buildCheck(step, bonus), difficulty + 1)).toBeLessThanOrEqual(probability);
        expect(calculateSuccessProbability(buildCheck(step, bonus + 1), difficulty)).toBeGreaterThanOrEqual(
          probability,
        );
        expect(calculateSuccessProbability(buildCheck(step + 1, bonus), difficulty)).toBeGreaterThanOrEqual(
          probability,
        );
      },
    );
    await fc.assert(property, createRunOptions(100));
  });
});

it("calculates the distribution of a pool that is too large to enumerate", () => {
  const distribution = getDistribution({ kind: "skill", pool: { count: 10, sides: 20, keep: 1 }, modifiers: [] });
  expect(distribution.at(-1)).toBeCloseTo(1 - 0.95 ** 10, 12);
});
