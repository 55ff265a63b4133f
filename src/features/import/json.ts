import { localizeKey } from "../../foundry/i18n.ts";
import { catchUserError, throwUserError, UserError } from "../../rules/user-error.ts";
import type { EntryCollector, JsonParser } from "./formats.ts";
import { JsonReader } from "./json-reader.ts";
import { validateNestingDepth } from "./limits.ts";
import { splitLines, truncateText } from "./text.ts";
import { isRecord } from "./values.ts";

/** The type names that other systems commonly give to creatures and equipment. */
const COMMON_TYPE_PATTERN = /^(character|pc|npc|monster|weapon|armor|item|equipment)$/i;

/** The maximum length of the comments or titles above the JSON. */
const MAX_PREAMBLE_LENGTH = 1000;

/** Returns the index at which the JSON in `text` starts, or -1 if `text` is not JSON. */
export function findJsonStart(text: string): number {
  // A title in square brackets and a wiki's `{{template}}` or `[[link]]` are not JSON.
  if (/^(\{(?!\{)|\[\s*([{"\]]|$))/.test(text.trimStart())) return 0;
  return text.slice(0, MAX_PREAMBLE_LENGTH).search(/^(\{\s*"|\[\s*\{)/m);
}

/** Returns the parsed value, or the `SyntaxError`. */
function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    return error;
  }
}

/** A compendium exporter wraps its documents in an object that has no document type. */
function listRootValues(root: unknown): unknown[] {
  if (Array.isArray(root)) return root;
  if (!isRecord(root) || "system" in root || "data" in root) return [root];
  const documents = [root.actors, root.documents, root.items].filter((list) => Array.isArray(list)).flat();
  const hasDocumentType = typeof root.type === "string" && !["Actor", "Item"].includes(root.type);
  return documents.length > 0 && !hasDocumentType ? documents : [root];
}

function rejectEntry(entry: JsonReader): never {
  const type = entry.getText("type");
  if (!type || COMMON_TYPE_PATTERN.test(type)) throwUserError("importUnknownFormat");
  throwUserError("importType", { type: truncateText(type) });
}

function addJsonEntry(
  value: unknown,
  fallbackLabel: string,
  parsers: readonly JsonParser[],
  collector: EntryCollector,
): void {
  const error =
    value instanceof Error
      ? new UserError("importJson", { cause: value.message })
      : catchUserError(() => validateNestingDepth(value));
  if (error) {
    collector.addEntry(fallbackLabel, () => {
      throw error;
    });
    return;
  }
  const entry = new JsonReader(value);
  const getLabel = (document: JsonReader): string => truncateText(document.getText("name")) || fallbackLabel;
  for (const parser of parsers) {
    const document = parser.findDocument(entry);
    if (!document) continue;
    collector.addEntry(getLabel(document), () => parser.parseDocument(document));
    return;
  }
  collector.addEntry(getLabel(entry), () => rejectEntry(entry));
}

/** Finds one document, an array of documents, or one on each line, as in Foundry's old compendium files. */
export function scanJsonEntries(
  text: string,
  startIndex: number,
  parsers: readonly JsonParser[],
  collector: EntryCollector,
): void {
  const preambleLines = splitLines(text.slice(0, startIndex));
  for (const [index, line] of preambleLines.entries()) {
    if (line.trim()) collector.skipLines(index + 1, line);
  }

  const json = text.slice(startIndex);
  const root = tryParseJson(json);
  if (!(root instanceof Error)) {
    for (const [index, value] of listRootValues(root).entries()) {
      addJsonEntry(value, localizeKey("Import.entry", { number: index + 1 }), parsers, collector);
    }
    return;
  }
  const lines = splitLines(json.trimEnd());
  const hasObjectLine = lines.some((line) => /^\ufeff?\{ ?"/.test(line) && line.trimEnd().endsWith("}"));
  if (!hasObjectLine) throwUserError("importJson", { cause: root.message });
  for (const [index, line] of lines.entries()) {
    if (!line.trim()) continue;
    const label = localizeKey("Import.jsonLine", { number: preambleLines.length + index });
    addJsonEntry(tryParseJson(line), label, parsers, collector);
  }
}
