// Scans free text or Markdown, which can mix front matter, tables, labelled blocks, stat lines and prose.
import type { EntryCollector, ImportSource } from "../../../../features/import/formats.ts";
import { findFrontMatter, type FrontMatter, parseFrontMatter } from "../../../../features/import/front-matter.ts";
import {
  getHeadingLevel,
  isRuleLine,
  splitTableRow,
  stripBlockMarkers,
  stripInlineMarkup,
} from "../../../../features/import/markdown.ts";
import { formatLineLabel, splitLines } from "../../../../features/import/text.ts";
import { catchUserError, throwUserError, UserError } from "../../../../rules/user-error.ts";
import { normalizeText } from "./cells.ts";
import { findColumn, isStatColumn } from "./columns.ts";
import { listFrontMatterCells } from "./front-matter-cells.ts";
import { LabelledBlock } from "./labelled-block.ts";
import { type LabelledCell, type LabelledLine, parseLabelledLine } from "./labelled-line.ts";
import {
  isPossibleStatLine,
  isStatLine,
  parseStatLine,
  parseStatLineHeader,
  type StatLineHeader,
} from "./stat-line.ts";
import { isHeaderRow, StatTable } from "./table.ts";
import { findNameIndex, isPossibleName, type TextLine } from "./text-line.ts";

/** The level of a block that any heading ends. */
const MAX_HEADING_LEVEL = 6;

/** Front matter has explicit keys, so it needs only as many values as a table's header. */
const MIN_FRONT_MATTER_STAT_COUNT = 2;

class DocumentScanner {
  readonly #collector: EntryCollector;
  /** The name of the first block if the text gives none. Notes are often named only by their file. */
  #defaultName: string | undefined;
  /** The text since the last line with values. The next such line decides which NPC it belongs to. */
  #pendingLines: TextLine[] = [];
  #block: LabelledBlock | undefined;
  #table: StatTable | undefined;
  /** The header of a table without a name column. Its row is a labelled block under the NPC's name. */
  #namelessHeadings: string[] | undefined;
  #statLineHeader: StatLineHeader | undefined;
  #startsParagraph = true;

  constructor(collector: EntryCollector, defaultName: string | undefined) {
    this.#collector = collector;
    this.#defaultName = defaultName;
  }

  scanFrontMatter(frontMatter: FrontMatter): void {
    const lines = { first: frontMatter.startIndex + 1, last: frontMatter.endIndex + 1 };
    const properties = catchUserError(() => parseFrontMatter(frontMatter));
    if (properties instanceof UserError) {
      this.#collector.addEntry(formatLineLabel(lines, "---"), () => {
        throw properties;
      });
      return;
    }
    const cells = listFrontMatterCells(properties);
    if (cells.some(({ column }) => isStatColumn(column))) {
      this.#block = new LabelledBlock(lines.first, 0, MIN_FRONT_MATTER_STAT_COUNT);
      this.#block.addCells(cells, lines.last);
      return;
    }
    this.#defaultName = cells.find(({ column }) => column === "name")?.text ?? this.#defaultName;
    this.#collector.skipLines(lines, splitLines(frontMatter.yaml.trim())[0] ?? "");
  }

  scanLine(rawLine: string, number: number): void {
    if (isRuleLine(rawLine)) {
      this.#startsParagraph = true;
      return;
    }
    const markup = stripBlockMarkers(rawLine);
    const headingLevel = getHeadingLevel(markup);
    const text = stripInlineMarkup(markup.slice(headingLevel)).trim();
    const isConsumed = this.#scanTableLine(markup, number) || this.#scanValues(normalizeText(text), number);
    if (!isConsumed)
      this.#pendingLines.push({ number, text, markup, headingLevel, startsParagraph: this.#startsParagraph });
    this.#startsParagraph = false;
  }

  /** Gives the pending lines before `endIndex` to the open block, or skips them, and closes the block. */
  closeBlock(endIndex = this.#pendingLines.length): void {
    const lines = this.#pendingLines.splice(0, endIndex);
    const block = this.#block;
    this.#block = undefined;
    if (block) {
      const headingIndex = lines.findIndex(
        ({ headingLevel }) => headingLevel > 0 && headingLevel <= block.headingLevel,
      );
      this.#addLinesToBlock(block, lines.splice(0, headingIndex < 0 ? lines.length : headingIndex));
      block.name ||= this.#defaultName;
      this.#defaultName = undefined;
      this.#collector.addEntry(block.label, () => block.parseBlock());
    }
    for (const { number, text } of lines) this.#collector.skipLines(number, text);
  }

  #addLinesToBlock(block: LabelledBlock, lines: readonly TextLine[]): void {
    for (const { number, text, markup, headingLevel } of lines) {
      if (headingLevel === 1 && !block.name) block.name = text;
      // The address of a link is a value too.
      else if (text !== block.name) block.addText(markup.includes("](") ? markup : text, number);
    }
  }

  /** Closes the open block, and removes the name of the NPC at line `valuesNumber` from the pending lines. */
  #takeNameLine(valuesNumber: number): TextLine | undefined {
    const nameIndex = findNameIndex(this.#pendingLines, valuesNumber);
    this.closeBlock(nameIndex < 0 ? undefined : nameIndex);
    return this.#pendingLines.shift();
  }

  #scanTableLine(markup: string, number: number): boolean {
    const cells = markup.includes("|") ? splitTableRow(markup) : undefined;
    if (!cells || isHeaderRow(cells)) {
      this.#startTable(cells, number);
      return cells !== undefined;
    }
    const headings = this.#namelessHeadings;
    if (headings) {
      const labelledCells = cells.map((text, index) => {
        const heading = headings[index] ?? "";
        return { column: findColumn(heading), heading, text };
      });
      return this.#addLabelledLine({ prefix: "", cells: labelledCells }, number);
    }
    this.#table?.addRow(cells, { first: number, last: number });
    return this.#table !== undefined;
  }

  /** Ends the current table, and starts another if there are `headings`. */
  #startTable(headings: string[] | undefined, number: number): void {
    this.#table = undefined;
    this.#namelessHeadings = headings?.every((heading) => isStatColumn(findColumn(heading))) ? headings : undefined;
    if (!headings || this.#namelessHeadings) return;
    this.closeBlock();
    this.#table = new StatTable(headings, number, this.#collector);
  }

  #scanValues(line: string, number: number): boolean {
    const header = parseStatLineHeader(line);
    if (header) {
      this.closeBlock();
      this.#statLineHeader = header;
      if (!header.isInBookOrder)
        this.#collector.addEntry(formatLineLabel(number, line), () => throwUserError("importOrder"));
      return true;
    }
    // The rows of a two-column table, such as `| HD | 3 |`, are labelled lines too.
    const labelledLine = isStatLine(line) ? undefined : parseLabelledLine(normalizeText(line.replaceAll("|", " ")));
    if (labelledLine) return this.#addLabelledLine(labelledLine, number);
    if (!isPossibleStatLine(line) && !isStatLine(line)) return false;

    this.closeBlock();
    const currentHeader = this.#statLineHeader;
    if (currentHeader?.isInBookOrder === false) this.#collector.skipLines(number, line);
    else this.#collector.addEntry(formatLineLabel(number, line), () => parseStatLine(line, currentHeader));
    return true;
  }

  #continuesBlock(block: LabelledBlock, { prefix, cells }: LabelledLine, number: number): boolean {
    if (prefix || block.hasAnyColumn(cells)) return false;
    const nameLine = this.#pendingLines[findNameIndex(this.#pendingLines, number)];
    return !nameLine || nameLine.text === block.name || (!block.name && nameLine.headingLevel === 1);
  }

  /** Returns false if the line is only text. */
  #addLabelledLine(line: LabelledLine, number: number): boolean {
    const { prefix, cells } = line;
    if (cells.every(({ column }) => column === "notes")) return this.#addNotesLine(cells, number);
    // After a stat block, a line such as `Attack: bites twice` is a remark.
    const isRemark = cells.every(({ column, text }) => column !== "name" && !/^[+-]?\d/.test(text));
    if (isRemark && this.#block?.hasAnyColumn(cells)) return false;
    if (!this.#block || !this.#continuesBlock(this.#block, line, number)) this.#block = this.#openBlock(line, number);
    this.#addLinesToBlock(this.#block, this.#pendingLines.splice(0));
    if (prefix && prefix !== this.#block.name) this.#block.addText(prefix, number);
    this.#block.addCells(cells, number);
    return true;
  }

  /** A "Description" above the first value must not start a block, because the name can still follow. */
  #addNotesLine(cells: readonly LabelledCell[], number: number): boolean {
    if (!this.#block || this.#pendingLines.length > 0) return false;
    this.#block.addCells(cells, number);
    return true;
  }

  #openBlock({ prefix, cells }: LabelledLine, number: number): LabelledBlock {
    const inlineName = isPossibleName(prefix) ? prefix : undefined;
    const hasName = inlineName !== undefined || cells.some(({ column }) => column === "name");
    if (hasName) this.closeBlock();
    const nameLine = hasName ? undefined : this.#takeNameLine(number);
    const block = new LabelledBlock(nameLine?.number ?? number, nameLine?.headingLevel || MAX_HEADING_LEVEL);
    block.name = inlineName ?? nameLine?.text.replace(/:$/, "");
    return block;
  }
}

/** Accepts any text, so it must be the last text format. */
export function scanDocument({ name, text, isFile }: ImportSource, collector: EntryCollector): boolean {
  const scanner = new DocumentScanner(collector, isFile ? name.replace(/\.\w+$/, "") : undefined);
  const lines = splitLines(text);
  const frontMatter = findFrontMatter(lines);
  if (frontMatter) scanner.scanFrontMatter(frontMatter);
  for (const [index, line] of lines.entries()) {
    if (index > (frontMatter?.endIndex ?? -1)) scanner.scanLine(line, index + 1);
  }
  scanner.closeBlock();
  return true;
}
