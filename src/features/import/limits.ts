import { throwUserError } from "../../rules/user-error.ts";
import { isRecord } from "./values.ts";

const MAX_BYTE_COUNT = 20e6;

export const MAX_ENTRY_COUNT = 2000;

/** Applies to each list in an actor, such as its items. */
export const MAX_LIST_LENGTH = 500;

export function validateByteCount(byteCount: number): void {
  if (byteCount > MAX_BYTE_COUNT) throwUserError("importTooLarge", { max: MAX_BYTE_COUNT / 1e6 });
}

/** Applies to each source that is not JSON. */
const MAX_LINE_COUNT = 200_000;

/** The parsers and Foundry process nested values recursively. */
const MAX_NESTING_DEPTH = 50;

export function validateLineCount(text: string): void {
  const lineBreaks = text.matchAll(/\r\n?|\n/g);
  if (!lineBreaks.drop(MAX_LINE_COUNT).next().done) throwUserError("importTooManyLines", { max: MAX_LINE_COUNT });
}

export function validateNestingDepth(value: unknown, depth = 0): void {
  if (!isRecord(value)) return;
  if (depth >= MAX_NESTING_DEPTH) throwUserError("importTooDeep", { max: MAX_NESTING_DEPTH });
  for (const child of Object.values(value)) validateNestingDepth(child, depth + 1);
}
