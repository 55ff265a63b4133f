import { localizeKey } from "../../foundry/i18n.ts";

const MAX_EXCERPT_LENGTH = 60;

export const splitLines = (text: string): string[] => text.split(/\r\n?|\n/);

/** Shortens a name or a line for use in a message. */
export const truncateText = (text: string): string =>
  text.length > MAX_EXCERPT_LENGTH ? `${text.slice(0, MAX_EXCERPT_LENGTH)}…` : text;

/** Line numbers start at 1, and `last` is included. */
export interface LineRange {
  first: number;
  last: number;
}

export const toLineRange = (lines: number | LineRange): LineRange =>
  typeof lines === "number" ? { first: lines, last: lines } : lines;

/** Identifies an entry in an error, by its `lines` and the start of `text`. */
export function formatLineLabel(lines: number | LineRange, text: string): string {
  const { first, last } = toLineRange(lines);
  return localizeKey(first === last ? "Import.line" : "Import.lines", { first, last, name: truncateText(text) });
}
