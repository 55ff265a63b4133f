import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { evaluateDice } from "../../src/rules/dice.ts";
import { createRunOptions } from "./fixtures.js";

const d6 = { count: 1, sides: 6, keep: 1, explodesOn: 6 };
const advantage = { ...d6, count: 2 };
const disadvantage = { ...advantage, keepLowest: true };
const createBestTwoPool = (count) => ({ count, sides: 6, keep: 2 });

describe("evaluateDice", () => {
  it.each([
    ["2d6 has no criticals on 1s", [createBestTwoPool(2)], [1, 1], 2, "kept kept"],
    ["2d6 has no criticals on 6s", [createBestTwoPool(2)], [6, 6], 12, "kept kept"],
    ["4d6 keeps the best two", [createBestTwoPool(4)], [2, 6, 1, 4], 10, "dropped kept dropped kept"],
    ["the first of equal faces is kept", [advantage], [4, 4], 4, "kept dropped"],
    ["a 5 does not explode", [d6], [5], 5, "kept"],
    ["6s explode repeatedly", [d6], [6, 6, 6, 3], 21, "exploded exploded exploded kept"],
    [
      "a specialized die chains on 5 or 6",
      [{ ...d6, explodesOn: 5 }],
      [5, 6, 5, 4],
      20,
      "exploded ".repeat(3) + "kept",
    ],
    ["confirming dice neither add nor explode", [d6], [1, 6, 6], 1, "kept confirming confirming"],
    ["a 1 on an extra die is not confirmed", [d6], [6, 1], 7, "exploded kept"],
    ["of two 6s only the kept one explodes, by one die", [advantage], [6, 6, 2], 8, "exploded dropped kept"],
    ["a dropped 1 is not confirmed", [advantage], [1, 3], 3, "dropped kept"],
    ["a dropped 6 does not explode", [disadvantage], [6, 3], 3, "dropped kept"],
    ["disadvantage keeps and confirms any 1", [disadvantage], [6, 1, 2, 1], 1, "dropped kept confirming confirming"],
    ["a second pool follows the first", [d6, d6], [6, 2, 3], 11, "exploded kept kept"],
  ])("%s", (_, pools, faces, sum, roles) => {
    expect(evaluateDice(pools, faces)).toEqual({
      dice: roles.split(" ").map((role, index) => ({ face: faces[index], role })),
      sum,
      hasExploded: roles.includes("exploded"),
      isCriticalFailure: false,
      hasInvalidFace: false,
      nextDice: null,
    });
  });

  it.each([
    [[createBestTwoPool(3)], [], 3, 6],
    [[createBestTwoPool(3)], [4, 4], 3, 6],
    [[{ count: 1, sides: 20, keep: 1 }], [], 1, 20],
    [[advantage], [6, 2], 1, 6],
    [[advantage], [1, 1], 2, 6],
    [[d6], [1, 1], 2, 6],
    [[advantage, d6], [], 2, 6],
    [[advantage, d6], [2, 3], 1, 6],
  ])("%j after %j requires %id%i", (pools, faces, count, sides) => {
    expect(evaluateDice(pools, faces).nextDice).toEqual({ count, sides });
  });

  it("reports a critical failure in any pool", () => {
    expect(evaluateDice([d6, d6], [1, 1, 1, 1, 2, 3]).isCriticalFailure).toBe(true);
    expect(evaluateDice([d6, d6], [4, 1, 1, 1]).isCriticalFailure).toBe(true);
  });

  it("does not depend on how the faces were split between rolls", async () => {
    const pools = fc.array(
      fc.constantFrom(d6, advantage, disadvantage, createBestTwoPool(3), { ...d6, explodesOn: 5 }),
      {
        minLength: 1,
        maxLength: 3,
      },
    );
    const initialFaces = fc.array(fc.constantFrom(1, 1, 2, 3, 4, 5, 6, 6), { maxLength: 12 });
    const property = fc.property(pools, initialFaces, (pools, start) => {
      const stream = [...start, ...Array(12).fill(3)];
      const fullEvaluation = evaluateDice(pools, stream);

      let incrementalEvaluation = evaluateDice(pools, []);
      for (let count = 0; incrementalEvaluation.nextDice && count < stream.length;) {
        count += incrementalEvaluation.nextDice.count;
        incrementalEvaluation = evaluateDice(pools, stream.slice(0, count));
      }
      expect(incrementalEvaluation).toEqual(fullEvaluation);

      const requiredFaceCount = stream.findIndex((_, count) => !evaluateDice(pools, stream.slice(0, count)).nextDice);
      expect(fullEvaluation.dice.map(({ face }) => face)).toEqual(stream.slice(0, requiredFaceCount));
    });
    await fc.assert(property, createRunOptions(100));
  });
});
