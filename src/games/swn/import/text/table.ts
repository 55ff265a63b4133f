// Parses the rows of a table, whether it is delimited text or Markdown.
import type { DocumentDraft } from "../../../../features/import/draft-builder.ts";
import type { EntryCollector } from "../../../../features/import/formats.ts";
import { formatLineLabel, type LineRange } from "../../../../features/import/text.ts";
import { localizeKey } from "../../../../foundry/i18n.ts";
import { throwUserError } from "../../../../rules/user-error.ts";
import { normalizeText } from "./cells.ts";
import { areNpcHeadings, type Column, countStatColumns, findColumn, isStatColumn } from "./columns.ts";
import { isPossibleStatLine, isStatLine, parseStatLine } from "./stat-line.ts";
import { addCell, parseStatRow, type StatRow } from "./stat-row.ts";

const MAX_COLUMN_COUNT = 200;

/** The headings that can stand for "Name", most likely first. */
const NAME_HEADING_PATTERNS = [
  /^(npc|creature|monster|foe|enemy|character)s?$/i,
  /\b(npc|creature|monster|foe|enemy|character)s?\b/i,
  /name/i,
];

/** Looks beyond `MAX_COLUMN_COUNT`, so that a table that is too wide gets the error for that. */
export const isHeaderRow = (cells: readonly string[]): boolean =>
  countStatColumns(cells.slice(0, MAX_COLUMN_COUNT * 10).map(findColumn)) > 1;

function mapColumns(headings: readonly string[]): (Column | undefined)[] {
  const columns = headings.map(findColumn);
  if (columns.includes("name")) return columns;
  for (const pattern of NAME_HEADING_PATTERNS) {
    const index = headings.findIndex((heading, headingIndex) => !columns[headingIndex] && pattern.test(heading));
    if (index >= 0) return columns.with(index, "name");
  }
  return columns;
}

/** One header and the rows under it. A header that is not usable is one error, and its rows are skipped. */
export class StatTable {
  readonly #headings: readonly string[];
  readonly #collector: EntryCollector;
  readonly #columns: readonly (Column | undefined)[] | undefined;

  constructor(headings: readonly string[], lineNumber: number, collector: EntryCollector) {
    this.#headings = headings;
    this.#collector = collector;
    const label = formatLineLabel(lineNumber, headings.join(", "));
    if (headings.length > MAX_COLUMN_COUNT) {
      collector.addEntry(label, () => throwUserError("importTooManyColumns", { max: MAX_COLUMN_COUNT }));
    } else if (areNpcHeadings(headings)) {
      this.#columns = mapColumns(headings);
    } else {
      collector.addEntry(label, () => throwUserError("importNotNpc"));
    }
  }

  get columnCount(): number {
    return this.#headings.length;
  }

  addRow(cells: readonly string[], lines: LineRange): void {
    const filledCells = cells.filter(Boolean);
    const [firstCell] = filledCells;
    if (firstCell === undefined) return;
    const columns = this.#columns;
    const label = formatLineLabel(lines, firstCell);
    if (columns && filledCells.length > 1) {
      this.#collector.addEntry(label, () => this.#parseRow(columns, cells));
      return;
    }
    // A PDF can have tabs in its header and spaces in its rows. Any other single cell is a section title.
    const line = normalizeText(firstCell);
    if (columns && (isPossibleStatLine(line) || isStatLine(line))) {
      const header = { isInBookOrder: true, hasHpColumn: columns.includes("hp") };
      this.#collector.addEntry(label, () => parseStatLine(line, header));
    } else {
      this.#collector.skipLines(lines, firstCell);
    }
  }

  /** In the books, the heading of the names is a kind of creature, or is blank. */
  #findNameIndexes(columns: readonly (Column | undefined)[], cells: readonly string[]): number[] {
    if (columns.includes("name")) return [];
    const textIndexes = cells.flatMap((cell, index) => (!columns[index] && /\p{L}/u.test(cell) ? index : []));
    const firstStatIndex = columns.findIndex(isStatColumn);
    const leadingIndexes = textIndexes.filter((index) => index < firstStatIndex);
    return leadingIndexes.length > 0 ? leadingIndexes : textIndexes;
  }

  #parseRow(columns: readonly (Column | undefined)[], cells: readonly string[]): DocumentDraft {
    if (cells.findLastIndex(Boolean) >= columns.length) throwUserError("importWideRow");
    const [nameIndex, ...otherNameIndexes] = this.#findNameIndexes(columns, cells);
    const row: StatRow = { cells: {}, extraCells: [] };
    for (const [index, text] of cells.entries()) {
      addCell(row, index === nameIndex ? "name" : columns[index], this.#headings[index] ?? "", text);
    }
    if (nameIndex !== undefined && otherNameIndexes.length > 0) {
      row.notes = [localizeKey("Import.nameColumn", { number: nameIndex + 1 })];
    }
    if (/^((grand |sub)?totals?|sum|average):?$/i.test(row.cells.name ?? "")) throwUserError("importTotal");
    return parseStatRow(row);
  }
}
