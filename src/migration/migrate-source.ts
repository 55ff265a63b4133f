import type { SystemSource } from "../config/data-model.ts";
import { FORMAT_VERSION } from "../config/format-version.ts";
import type { MigrationStep } from "./steps.ts";

/** Marks, in memory only, data for which a converter threw. Such data is never written back. */
export const UNMIGRATABLE_VERSION = 0;

export const hasKeyConverter = (steps: readonly MigrationStep[], documentType: string): boolean =>
  steps.some(({ converters, convertedPaths }) => converters[documentType] && !convertedPaths?.[documentType]);

/**
 * Converts `source` to the current format in place, and keeps its `formatVersion`, which describes the database.
 * Every step runs whatever that version is: a token's delta takes the version of its base actor, but may be older.
 */
export function migrateSource(steps: readonly MigrationStep[], documentType: string, source: SystemSource): void {
  if (Number(source.formatVersion) > FORMAT_VERSION) return;
  let converted = source;
  try {
    for (const { converters } of steps) converted = converters[documentType]?.(converted) ?? converted;
  } catch {
    // The runner names the document to the GM.
    source.formatVersion = UNMIGRATABLE_VERSION;
    return;
  }
  if (converted === source) return;
  for (const key of Object.keys(source)) Reflect.deleteProperty(source, key);
  Object.assign(source, converted);
}
