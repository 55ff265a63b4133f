// A brute-force reference for the calculated probabilities.
import { getDicePools } from "../../src/rules/check.ts";
import { evaluateDice } from "../../src/rules/dice.ts";

const MIN_PROBABILITY = 1e-14;

export const createCartesianProduct = (lists) =>
  lists.reduce((tuples, list) => tuples.flatMap((tuple) => list.map((item) => [...tuple, item])), [[]]);

const listFaces = (sides) => Array.from({ length: sides }, (_, index) => index + 1);

/** Incomplete rolls with equal keys, such as the explosion chains 5, 6 and 6, 5, have the same continuations. */
const getIncompleteRollKey = ({ sum, isCriticalFailure, nextDice, dice }) =>
  [sum, isCriticalFailure, nextDice.count, dice.filter(({ role }) => role === "kept").length, dice.at(-1).role].join();

const getCompleteRollKey = ({ sum, isCriticalFailure, hasExploded }) =>
  isCriticalFailure ? "criticalFailure" : `${sum} ${hasExploded}`;

function mergeRoll(rollsByKey, key, roll) {
  rollsByKey.set(key, { ...roll, probability: roll.probability + (rollsByKey.get(key)?.probability ?? 0) });
}

/** Tries every face of every die that `evaluateDice` requires, and returns the complete rolls with their probabilities. */
export function enumerateRolls(check) {
  const pools = getDicePools(check);
  const completeRolls = new Map();

  let pendingRolls = [{ faces: [], probability: 1, nextDice: evaluateDice(pools, []).nextDice }];
  while (pendingRolls.length) {
    const incompleteRolls = new Map();
    for (const { faces, probability, nextDice } of pendingRolls) {
      const continuations = createCartesianProduct(Array(nextDice.count).fill(listFaces(nextDice.sides)));
      for (const addedFaces of continuations) {
        const allFaces = [...faces, ...addedFaces];
        const evaluation = evaluateDice(pools, allFaces);
        const roll = {
          faces: allFaces,
          probability: probability / continuations.length,
          nextDice: evaluation.nextDice,
        };
        if (evaluation.nextDice) mergeRoll(incompleteRolls, getIncompleteRollKey(evaluation), roll);
        else mergeRoll(completeRolls, getCompleteRollKey(evaluation), roll);
      }
    }
    pendingRolls = [...incompleteRolls.values()].filter(({ probability }) => probability > MIN_PROBABILITY);
  }
  return [...completeRolls.values()];
}

export const sumProbabilities = (rolls, predicate) =>
  rolls.filter(predicate).reduce((total, { probability }) => total + probability, 0);
