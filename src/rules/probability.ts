import { calculateBonus, type Check, getDicePools, getEffectiveDifficulty, meetsDifficulty } from "./check.ts";
import { CONFIRMATION_DICE, type DicePool } from "./dice.ts";
import { clampValue, createRange, sumValues } from "./math.ts";

/** The probability of each dice sum, indexed by that sum. The remainder to 1 is the probability of a critical failure. */
export type Distribution = readonly number[];

/** An exploding die has no maximum sum, so chains below this probability are truncated. */
const MIN_CHAIN_PROBABILITY = 1e-15;

const distributionCache = new Map<string, Distribution>();

function addProbability(distribution: number[], sum: number, probability: number): void {
  while (distribution.length <= sum) distribution.push(0);
  distribution[sum] = (distribution[sum] ?? 0) + probability;
}

/** Returns the number of ways to choose `k` of `n`. */
const countCombinations = (n: number, k: number): number => (k ? (countCombinations(n - 1, k - 1) * n) / k : 1);

/** Assigns dice to faces in the order in which they are kept, so the time is polynomial in the size of `pool`. */
function calculateKeptSums({ count, sides, keep, keepLowest }: DicePool): number[] {
  const ascendingFaces = createRange(1, sides);
  // The number of outcomes, by the number of assigned dice and then by the sum of the kept ones.
  let outcomeCounts: number[][] = [[1]];
  for (const face of keepLowest ? ascendingFaces : ascendingFaces.reverse()) {
    const nextCounts = createRange(0, count).map((): number[] => []);
    for (const [assignedCount, countsBySum] of outcomeCounts.entries()) {
      for (const faceCount of createRange(0, count - assignedCount)) {
        const combinationCount = countCombinations(count - assignedCount, faceCount);
        const keptValue = face * clampValue(keep - assignedCount, 0, faceCount);
        const target = nextCounts[assignedCount + faceCount] ?? [];
        countsBySum.forEach((outcomes, sum) => addProbability(target, sum + keptValue, outcomes * combinationCount));
      }
    }
    outcomeCounts = nextCounts;
  }
  const countsBySum = outcomeCounts[count] ?? [];
  return countsBySum.slice(0, countsBySum.findLastIndex(Boolean) + 1).map((outcomes) => outcomes / sides ** count);
}

function calculatePoolDistribution(pool: DicePool): Distribution {
  const { explodesOn, sides } = pool;
  if (!explodesOn) return calculateKeptSums(pool);

  const finalSums: number[] = [];
  const explodingSums: number[] = [];
  const selectDistribution = (face: number): number[] => (face >= explodesOn ? explodingSums : finalSums);
  const confirmationProbability = CONFIRMATION_DICE.sides ** -CONFIRMATION_DICE.count;
  for (const [face, probability] of calculateKeptSums(pool).entries()) {
    addProbability(
      selectDistribution(face),
      face,
      face === 1 ? probability * (1 - confirmationProbability) : probability,
    );
  }
  // `explodingSums` grows during iteration, because an added die may explode too.
  for (const [partialSum, probability] of explodingSums.entries()) {
    if (probability < MIN_CHAIN_PROBABILITY) continue;
    for (const face of createRange(1, sides)) {
      addProbability(selectDistribution(face), partialSum + face, probability / sides);
    }
  }
  return finalSums;
}

function combineDistributions(first: Distribution, second: Distribution): Distribution {
  const combined: number[] = [];
  for (const [firstSum, firstProbability] of first.entries()) {
    for (const [secondSum, secondProbability] of second.entries()) {
      addProbability(combined, firstSum + secondSum, firstProbability * secondProbability);
    }
  }
  return combined;
}

export function getDistribution(check: Check): Distribution {
  const pools = getDicePools(check);
  const key = JSON.stringify(pools);
  const distribution = distributionCache.get(key) ?? pools.map(calculatePoolDistribution).reduce(combineDistributions);
  distributionCache.set(key, distribution);
  return distribution;
}

/** Returns the exact probability, or null if the check has no number to meet. */
export function calculateSuccessProbability(check: Check, baseDifficulty: number | null): number | null {
  const difficulty = getEffectiveDifficulty(check, baseDifficulty);
  if (difficulty === null) return null;
  const bonus = calculateBonus(check);
  const successes = getDistribution(check).filter((_, sum) => meetsDifficulty(check, sum, sum + bonus, difficulty));
  // Rounding removes floating-point error, so that equal probabilities compare equal and certainty is 1.
  return Math.round(sumValues(successes) * 1e13) / 1e13;
}

export function calculateExpectedTotal(check: Check): number {
  const distribution = getDistribution(check);
  const weightedSum = sumValues(distribution.map((probability, sum) => probability * sum));
  return weightedSum / sumValues(distribution) + calculateBonus(check);
}
