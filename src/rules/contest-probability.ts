import { calculateBonus, type Check, toContestCheck } from "./check.ts";
import { type ContestMode, type ContestSide, winsTie } from "./contest.ts";
import { sumValues } from "./math.ts";
import { getDistribution } from "./probability.ts";

export interface ContestProbability {
  win: number;
  /** The probability of sharing first rank after the tie rule. */
  tie: number;
}

/** One side's accumulated result, and its probabilities relative to the total of the current iteration. */
interface SideAccumulator extends ContestSide, ContestProbability {
  equal: number;
  below: number;
}

/** For each factor, returns the product of all other factors. It does not divide, because a factor may be 0. */
function calculateProductsOfOthers(factors: readonly number[]): number[] {
  const products: number[] = [];
  let prefixProduct = 1;
  for (const factor of factors) {
    products.push(prefixProduct);
    prefixProduct *= factor;
  }
  let suffixProduct = 1;
  for (let index = factors.length - 1; index >= 0; index--) {
    products[index] = (products[index] ?? 1) * suffixProduct;
    suffixProduct *= factors[index] ?? 1;
  }
  return products;
}

const calculateProduct = (factors: readonly number[]): number => factors.reduce((total, factor) => total * factor, 1);

function addHighestModeOutcomes(sides: readonly SideAccumulator[]): void {
  const allBelow = calculateProductsOfOthers(sides.map(({ below }) => below));
  const noPriorityEqual = calculateProductsOfOthers(
    sides.map(({ below, equal, hasPriority }) => below + (hasPriority ? 0 : equal)),
  );
  const noneAbove = calculateProductsOfOthers(sides.map(({ below, equal }) => below + equal));
  for (const [index, side] of sides.entries()) {
    const soleFirst = (side.hasPriority ? noPriorityEqual : allBelow)[index] ?? 0;
    const anyFirst = (side.hasPriority ? noneAbove : noPriorityEqual)[index] ?? 0;
    side.win += side.equal * soleFirst;
    side.tie += side.equal * (anyFirst - soleFirst);
  }
}

function addEachModeOutcomes(sides: readonly SideAccumulator[]): void {
  const opposition = sides.filter(({ isPc }) => !isPc);
  const allBelow = calculateProduct(opposition.map(({ below }) => below));
  const notAbove = opposition.map(({ below, equal }) => below + equal);
  const noneAbove = calculateProduct(notAbove);
  let allPcsLose = 1;
  for (const pc of sides.filter(({ isPc }) => isPc)) {
    const isTieWinner = winsTie(pc, opposition);
    pc.win += pc.equal * (isTieWinner ? noneAbove : allBelow);
    allPcsLose *= pc.below + (isTieWinner ? 0 : pc.equal);
  }
  const noOtherAbove = calculateProductsOfOthers(notAbove);
  for (const [index, side] of opposition.entries()) side.win += side.equal * (noOtherAbove[index] ?? 0) * allPcsLose;
}

/** Calculates exact probabilities by iterating over every total that any side can roll, in ascending order. */
export function calculateContestProbabilities(
  contestSides: readonly (ContestSide & { check: Check })[],
  mode: ContestMode,
): ContestProbability[] {
  const sides = contestSides.map(({ isPc, hasPriority, check }) => {
    const distribution = getDistribution(check);
    const bonus = calculateBonus(toContestCheck(check));
    // A critical failure is below every total.
    const below = Math.max(0, 1 - sumValues(distribution));
    return { isPc, hasPriority, distribution, bonus, below, equal: 0, win: 0, tie: 0 };
  });
  const addOutcomes = mode === "each" ? addEachModeOutcomes : addHighestModeOutcomes;
  const endTotal = Math.max(...sides.map(({ bonus, distribution }) => bonus + distribution.length));
  for (let total = Math.min(...sides.map(({ bonus }) => bonus)); total < endTotal; total++) {
    for (const side of sides) {
      side.below += side.equal;
      side.equal = side.distribution[total - side.bonus] ?? 0;
    }
    addOutcomes(sides);
  }
  return sides.map(({ win, tie }) => ({ win, tie }));
}
