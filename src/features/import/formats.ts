import { Registry } from "../../config/registry.ts";
import type { DocumentDraft } from "./draft-builder.ts";
import type { JsonReader } from "./json-reader.ts";
import type { LineRange } from "./text.ts";

/** Receives the parts of one source. A scanner passes each line with content to one of these methods. */
export interface EntryCollector {
  /**
   * Adds one actor or item, which `label` identifies in an error. All entries are counted before any `parseEntry` is called,
   * so that too many are rejected quickly.
   */
  addEntry(label: string, parseEntry: () => DocumentDraft): void;
  /** Reports one line or a range that belongs to no actor, such as a title. */
  skipLines(lines: number | LineRange, text: string): void;
}

/** A file or pasted text. */
export interface ImportSource {
  name: string;
  text: string;
  /** Whether `name` is a file name. */
  isFile?: boolean;
}

export interface JsonParser {
  /** Returns the actor or item in `entry`, or undefined if `entry` has another format. */
  findDocument(entry: JsonReader): JsonReader | undefined;
  parseDocument(document: JsonReader): DocumentDraft;
}

export interface TextParser {
  /** Returns false, without using `collector`, if `source` has another format. */
  scanText(source: ImportSource, collector: EntryCollector): boolean;
}

export type ImportParser = JsonParser | TextParser;

export interface ImportFormat {
  key: string;
  /** Uses `import()`, so that the parser is not in the main bundle. */
  loadParser(): Promise<ImportParser>;
}

/** The first format that recognizes an input parses it. */
const IMPORT_FORMATS = new Registry<ImportFormat>("import format");

/** What the preview shows of a document. `MOB.Import.Field.<path>`, with `_` for each dot, overrides a field's label. */
export interface ImportSummary {
  /** The paths below `system` of the main values. An actor's missing value is reported. */
  paths: readonly string[];
  /** The preview shows the values at these `paths`, and the `formula` of each item of `weaponType`. */
  attack?: { weaponType: string; paths: readonly string[] };
}

/** By actor or item type. */
export const IMPORT_SUMMARIES = new Registry<ImportSummary>("import summary");

export function registerImportFormat(format: ImportFormat): void {
  IMPORT_FORMATS.addEntry(format.key, format);
}

export function registerImportSummary(type: string, summary: ImportSummary): void {
  IMPORT_SUMMARIES.addEntry(type, summary);
}

export const loadImportParsers = (): Promise<ImportParser[]> =>
  Promise.all(IMPORT_FORMATS.values.map((format) => format.loadParser()));
