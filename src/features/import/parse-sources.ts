import { localizeKey } from "../../foundry/i18n.ts";
import { catchUserError, throwUserError, UserError } from "../../rules/user-error.ts";
import type { DocumentDraft } from "./draft-builder.ts";
import type { EntryCollector, ImportParser, ImportSource } from "./formats.ts";
import { findJsonStart, scanJsonEntries } from "./json.ts";
import { MAX_ENTRY_COUNT, validateByteCount, validateLineCount } from "./limits.ts";
import { type LineRange, toLineRange, truncateText } from "./text.ts";

export interface ImportPreview {
  /** The actors, and then the items. */
  drafts: DocumentDraft[];
  /** The name and the cause for each entry that could not be parsed. */
  errors: string[];
  /** The lines that belong to no actor, and other problems that do not prevent an import. */
  warnings: string[];
}

interface PendingEntry {
  name: string;
  parseEntry: () => DocumentDraft | UserError;
}

/** The skipped lines between two entries. `text` is that of the first. */
interface SkippedRange extends LineRange {
  text: string;
}

export const createEmptyPreview = (): ImportPreview => ({ drafts: [], errors: [], warnings: [] });

/** Collects the entries of one source into `entries`, which all sources share. */
class SourceCollector implements EntryCollector {
  readonly #sourceName: string;
  readonly #entries: PendingEntry[];
  readonly #skippedRanges: SkippedRange[] = [];
  #openRange: SkippedRange | undefined;

  constructor(sourceName: string, entries: PendingEntry[]) {
    this.#sourceName = sourceName;
    this.#entries = entries;
  }

  addEntry(label: string, parseEntry: () => DocumentDraft): void {
    this.#openRange = undefined;
    this.#entries.push({ name: localizeKey("Import.location", { source: this.#sourceName, label }), parseEntry });
    if (this.#entries.length > MAX_ENTRY_COUNT) throwUserError("importTooMany", { max: MAX_ENTRY_COUNT });
  }

  skipLines(lines: number | LineRange, text: string): void {
    const { first, last } = toLineRange(lines);
    if (this.#openRange) {
      this.#openRange.last = last;
      return;
    }
    this.#openRange = { first, last, text: truncateText(text.trim()) };
    this.#skippedRanges.push(this.#openRange);
  }

  getWarnings(): string[] {
    return this.#skippedRanges.map(({ first, last, text }) =>
      localizeKey(first === last ? "Import.skippedLine" : "Import.skippedLines", {
        source: this.#sourceName,
        first,
        last,
        text,
      }),
    );
  }
}

function scanSource(source: ImportSource, parsers: readonly ImportParser[], collector: EntryCollector): void {
  if (source.text.includes("\0") || source.text.startsWith("%PDF-")) throwUserError("importBinary");
  // Text from a chat often has a code fence. Long runs of combining marks have no meaning, and make `normalize` slow.
  const text = source.text.replace(/^\ufeff|^```\w*$|\p{M}{50}/gmu, "");
  const jsonStart = findJsonStart(text);
  if (jsonStart >= 0) {
    const jsonParsers = parsers.filter((parser) => "findDocument" in parser);
    scanJsonEntries(text, jsonStart, jsonParsers, collector);
    return;
  }
  validateLineCount(text);
  for (const parser of parsers) {
    if ("scanText" in parser && parser.scanText({ ...source, text }, collector)) return;
  }
}

/** Parses `sources` in any format of `parsers`. It creates no document. */
export function parseImportSources(sources: readonly ImportSource[], parsers: readonly ImportParser[]): ImportPreview {
  validateByteCount(new Blob(sources.map(({ text }) => text)).size);
  const preview = createEmptyPreview();
  const entries: PendingEntry[] = [];
  for (const source of sources) {
    const { name, text } = source;
    const previousCount = entries.length;
    const collector = new SourceCollector(name, entries);
    const error = catchUserError(() => {
      scanSource(source, parsers, collector);
      if (entries.length === previousCount) throwUserError("importNothing");
    });
    if (error instanceof UserError) {
      if (error.code === "importTooMany") throw error;
      entries.push({ name, parseEntry: () => error });
      continue;
    }
    preview.warnings.push(...collector.getWarnings());
    if (text.includes("\ufffd")) preview.warnings.push(localizeKey("Import.lostCharacters", { source: name }));
  }

  for (const { name, parseEntry } of entries) {
    const result = catchUserError(parseEntry);
    if (result instanceof UserError) preview.errors.push(localizeKey("Import.error", { name, cause: result.message }));
    else preview.drafts.push(result);
  }
  preview.drafts.sort((a, b) => a.documentName.localeCompare(b.documentName));
  return preview;
}
