import { createRange, sumValues } from "../../../../rules/math.ts";
import { type CarriedLocation, getEncumbranceBand, getEncumbranceLimits } from "../encumbrance.ts";

export interface CarriedStack {
  encumbrance: number;
  location: CarriedLocation;
  /** It never changes its location. */
  isFixed: boolean;
}

const OPPOSITE_LOCATIONS = { readied: "stowed", stowed: "readied" } as const;

function calculateMove(stacks: readonly CarriedStack[], strengthScore: number): number {
  const limits = getEncumbranceLimits(strengthScore);
  const calculateLoad = (location: CarriedLocation): { value: number; max: number } => ({
    value: sumValues(stacks.filter((stack) => stack.location === location).map(({ encumbrance }) => encumbrance)),
    max: limits[location],
  });
  return getEncumbranceBand({ readied: calculateLoad("readied"), stowed: calculateLoad("stowed") }).move;
}

/**
 * Returns a location for each of `stacks` that gives the highest Move. Earlier stacks have priority to keep theirs.
 * It tries each combination, which is fast enough for the at most ten stacks of a package.
 */
export function assignLocations(stacks: readonly CarriedStack[], strengthScore: number): CarriedLocation[] {
  // The last stack has the lowest bit, so the first best candidate moves the latest stacks.
  const candidates = createRange(0, 2 ** stacks.length - 1).map((mask) =>
    stacks.map((stack, index) => {
      const isMoved = !stack.isFixed && (mask >> (stacks.length - 1 - index)) & 1;
      return isMoved ? { ...stack, location: OPPOSITE_LOCATIONS[stack.location] } : stack;
    }),
  );
  const moves = candidates.map((candidate) => calculateMove(candidate, strengthScore));
  return (candidates[moves.indexOf(Math.max(...moves))] ?? stacks).map(({ location }) => location);
}
