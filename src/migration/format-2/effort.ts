import type { SystemSource } from "../../config/data-model.ts";

/**
 * Format 1 stored 0 as the maximum Effort that nobody had typed. Format 2 stores null, and derives it. An update is converted
 * too, so 0 is never an override.
 */
export function convertMaxEffort(source: SystemSource): SystemSource {
  const effort = source.effort as { max?: unknown } | null | undefined;
  return effort?.max === 0 ? { ...source, effort: { ...effort, max: null } } : source;
}
