import { sumValues } from "./math.ts";

export interface StackStats {
  quantity: number;
  /** The encumbrance of one bundle. */
  encumbrance: number;
  bundleSize: number;
}

/** An incomplete bundle counts as a whole one. */
export const calculateStackEncumbrance = ({ quantity, encumbrance, bundleSize }: StackStats): number =>
  Math.ceil(quantity / bundleSize) * encumbrance;

export const calculateEncumbrance = (stacks: readonly StackStats[]): number =>
  sumValues(stacks.map(calculateStackEncumbrance));
