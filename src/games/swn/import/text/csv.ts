import { scanDelimitedRows } from "../../../../features/import/delimited-text.ts";
import type { EntryCollector, ImportSource } from "../../../../features/import/formats.ts";
import { formatLineLabel, splitLines } from "../../../../features/import/text.ts";
import { throwUserError } from "../../../../rules/user-error.ts";
import { isHeaderRow, StatTable } from "./table.ts";

/** The header must be within this many characters of the start. */
const HEADER_SEARCH_LENGTH = 10_000;

const SEPARATORS = ["\t", ";", ","];

function hasHeaderRow(text: string, separator: string): boolean {
  const rows: string[][] = [];
  scanDelimitedRows(text.slice(0, HEADER_SEARCH_LENGTH), separator, (cells) => rows.push(cells));
  // A sentence can also list "HD, AC", but in a header the known headings are not next to long text.
  return rows.some((cells) => isHeaderRow(cells) && !cells.some((cell) => /\S+( \S+){9}|\|/.test(cell)));
}

/** Whether a stray quote, closed by another in a later row, has made that row a part of `cell`. */
const containsRow = (cell: string, separator: string, columnCount: number): boolean =>
  splitLines(cell)
    .slice(1)
    .some(
      (line) =>
        line.split(separator).length >= columnCount && line.split(separator).some((part) => /^\d+$/.test(part.trim())),
    );

/** The separator is the first with which one of the first rows is a header. Returns false if there is none. */
export function scanCsvRows({ text }: ImportSource, collector: EntryCollector): boolean {
  const separator = SEPARATORS.find((candidate) => hasHeaderRow(text, candidate));
  if (!separator) return false;
  let table: StatTable | undefined;
  scanDelimitedRows(text, separator, (cells, lines) => {
    const columnCount = table?.columnCount ?? Infinity;
    if (cells.some((cell) => containsRow(cell, separator, columnCount))) {
      collector.addEntry(formatLineLabel(lines, cells[0] ?? ""), () => throwUserError("importOpenQuote"));
    } else if (isHeaderRow(cells)) {
      table = new StatTable(cells, lines.first, collector);
    } else if (table) {
      table.addRow(cells, lines);
    } else {
      collector.skipLines(lines, cells.filter(Boolean).join(" "));
    }
  });
  return true;
}
