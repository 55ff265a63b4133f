// Prices, and the equality of items that decides whether their stacks merge.
import { throwUserError } from "./user-error.ts";

/** The most money that one trade moves, which is the most that a ledger operation stores. */
export const MAX_TRADE_AMOUNT = 1e9;

export interface LotPrice {
  /** The price of `lotSize` units. */
  price: number;
  lotSize: number;
}

/** A part of a lot is rounded up here and down in a sale, so that buying and selling never creates money. */
export const calculatePurchasePrice = ({ price, lotSize }: LotPrice, quantity: number): number =>
  Math.ceil((price * quantity) / lotSize);

export const calculateSalePrice = ({ price, lotSize }: LotPrice, quantity: number): number =>
  Math.floor((price * quantity) / lotSize);

/** Throws unless `value` is an integer from `min` to `max`. `name` is its label in the error. */
export function validateInteger(name: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value)) throwUserError("notInteger", { name, text: value });
  if (value < min || value > max) throwUserError("outOfRange", { name, min, max });
}

/** Returns `path` and the JSON of each primitive below `value`, as one string each. */
function listLeafValues(value: unknown, path: string, ignoredPaths: readonly string[]): string[] {
  if (value === undefined || ignoredPaths.includes(path)) return [];
  if (typeof value !== "object" || value === null) return [JSON.stringify([path, value])];
  return Object.entries(value).flatMap(([key, child]) =>
    listLeafValues(child, path ? `${path}.${key}` : key, ignoredPaths),
  );
}

/** Returns a key that is equal for equal `data`, regardless of key order and of the values at `ignoredPaths`. */
export const buildStackKey = (data: object, ignoredPaths: readonly string[]): string =>
  listLeafValues(data, "", ignoredPaths).sort().join();
