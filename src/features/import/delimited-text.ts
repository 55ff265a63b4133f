import { dsvFormat } from "d3-dsv";
import { type LineRange, splitLines } from "./text.ts";

/** Returns the index after the quote that closes the one at `openIndex`, or -1 if there is none. */
function findQuoteEnd(text: string, openIndex: number): number {
  let index = text.indexOf('"', openIndex + 1);
  while (index >= 0 && text[index + 1] === '"') index = text.indexOf('"', index + 2);
  return index < 0 ? -1 : index + 1;
}

/**
 * Makes a quote at the start of a cell literal unless its closing quote ends a cell. d3-dsv would otherwise split
 * `"Lucky" Jim` after the nickname, and read all the rows after an unclosed quote as one cell.
 */
function escapeStrayQuotes(text: string, separator: string): string {
  const openingPattern = new RegExp(`(?<=^|[${separator}\\r\\n]) *"`, "g");
  const paddingPattern = new RegExp(` *(?=[${separator}\\r\\n]|$)`, "y");
  const literalPattern = new RegExp(`[^${separator}\\r\\n]*`, "y");
  const parts: string[] = [];
  let copiedLength = 0;
  for (let match = openingPattern.exec(text); match; match = openingPattern.exec(text)) {
    const openIndex = openingPattern.lastIndex - 1;
    const endIndex = findQuoteEnd(text, openIndex);
    parts.push(text.slice(copiedLength, match.index));
    paddingPattern.lastIndex = endIndex;
    if (endIndex >= 0 && paddingPattern.test(text)) {
      parts.push(text.slice(openIndex, endIndex));
      copiedLength = paddingPattern.lastIndex;
    } else {
      literalPattern.lastIndex = openIndex;
      const [cell = ""] = literalPattern.exec(text) ?? [];
      parts.push(`"${cell.replaceAll('"', '""')}"`);
      copiedLength = literalPattern.lastIndex;
    }
    openingPattern.lastIndex = copiedLength;
  }
  return parts.join("") + text.slice(copiedLength);
}

/** Calls `onRow` with each row's trimmed cells, without trailing empty ones, and its range of lines. */
export function scanDelimitedRows(
  text: string,
  separator: string,
  onRow: (cells: string[], lines: LineRange) => void,
): void {
  let lineNumber = 1;
  dsvFormat(separator).parseRows(escapeStrayQuotes(text, separator), (row) => {
    const cells = row.slice(0, row.findLastIndex((cell) => cell.trim()) + 1).map((cell) => cell.trim());
    const last = lineNumber + splitLines(row.join(separator)).length - 1;
    if (cells.length > 0) onRow(cells, { first: lineNumber, last });
    lineNumber = last + 1;
    return null;
  });
}
