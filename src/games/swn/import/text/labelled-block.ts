import type { DocumentDraft } from "../../../../features/import/draft-builder.ts";
import { formatLineLabel, type LineRange } from "../../../../features/import/text.ts";
import { localizeKey } from "../../../../foundry/i18n.ts";
import { throwUserError } from "../../../../rules/user-error.ts";
import { areNpcHeadings, type Column, countStatColumns } from "./columns.ts";
import type { LabelledCell } from "./labelled-line.ts";
import { addCell, parseStatRow, type StatRow } from "./stat-row.ts";

/** With fewer labelled values, the text is more likely a sentence about an NPC than its stat block. */
const MIN_STAT_COUNT = 3;

/** One NPC's labelled values and the text around them. */
export class LabelledBlock {
  readonly #lines: LineRange;
  /** A heading of this level or a lower one ends the block. */
  readonly headingLevel: number;
  readonly #row: StatRow = { cells: {}, extraCells: [] };
  readonly #headings: string[] = [];
  readonly #paragraphs: string[] = [];
  readonly #minStatCount: number;

  constructor(lineNumber: number, headingLevel: number, minStatCount = MIN_STAT_COUNT) {
    this.#lines = { first: lineNumber, last: lineNumber };
    this.headingLevel = headingLevel;
    this.#minStatCount = minStatCount;
  }

  get name(): string | undefined {
    return this.#row.cells.name;
  }

  set name(name: string | undefined) {
    this.#row.cells.name = name;
  }

  /** Identifies the block in an error. */
  get label(): string {
    return formatLineLabel(this.#lines, this.name || localizeKey("Import.unnamed"));
  }

  /** Whether `cells` repeat a column, and so describe another NPC. */
  hasAnyColumn(cells: readonly LabelledCell[]): boolean {
    return cells.some(({ column }) => column && column !== "notes" && this.#row.cells[column] !== undefined);
  }

  addCells(cells: readonly LabelledCell[], lineNumber: number): void {
    this.#lines.last = lineNumber;
    for (const { column, heading, text } of cells) {
      this.#headings.push(heading);
      if (column === "notes") this.#paragraphs.push(text);
      else addCell(this.#row, column, heading, text);
    }
  }

  /** A line such as `Faction: Guild` is listed as a value without a field. Other text goes to the notes. */
  addText(text: string, lineNumber: number): void {
    this.#lines.last = lineNumber;
    const [, heading, value] = /^(\p{L}[\p{L} ._'-]{0,24})::? (.{1,80})$/u.exec(text) ?? [];
    if (heading && value) this.addCells([{ column: undefined, heading, text: value }], lineNumber);
    else this.#paragraphs.push(text);
  }

  parseBlock(): DocumentDraft {
    const { cells, extraCells } = this.#row;
    const count = countStatColumns(Object.keys(cells) as Column[]);
    if (count < this.#minStatCount) throwUserError("importFewLabels", { count, min: this.#minStatCount });
    if (!areNpcHeadings(this.#headings)) throwUserError("importNotNpc");
    return parseStatRow({ cells: { ...cells, notes: this.#paragraphs.join("\n") }, extraCells });
  }
}
