import { isRecord, stringifyValue } from "../../../../features/import/values.ts";
import { findColumn, isStatColumn } from "./columns.ts";
import type { LabelledCell } from "./labelled-line.ts";

/** Returns the entries of a group of values such as `stats`, which is a mapping or a list of mappings with one key. */
function listGroupEntries(value: unknown): [string, unknown][] {
  const mappings: unknown[] = Array.isArray(value) ? value : [value];
  if (!mappings.every(isRecord)) return [];
  const entries = mappings.flatMap((mapping) => Object.entries(mapping));
  const columns = entries.map(([key]) => findColumn(key));
  // The values of an entry with a name, such as an action, are not those of the NPC.
  return columns.some(isStatColumn) && !columns.includes("name") ? entries : [];
}

export function listFrontMatterCells(properties: Record<string, unknown>): LabelledCell[] {
  const entries = Object.entries(properties).flatMap(([key, value]) => {
    const groupEntries = findColumn(key) ? [] : listGroupEntries(value);
    return groupEntries.length > 0 ? groupEntries : [[key, value] as const];
  });
  const hasName = entries.some(([key]) => findColumn(key) === "name");
  return entries.map(([heading, value]) => ({
    column: !hasName && heading.toLowerCase() === "title" ? "name" : findColumn(heading),
    heading,
    text: stringifyValue(value),
  }));
}
