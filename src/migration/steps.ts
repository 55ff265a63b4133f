import type { SystemSource } from "../config/data-model.ts";
import { FORMAT_2_STEP } from "./format-2/index.ts";

/**
 * Converts a document's `system` from the previous format. It must be pure and idempotent. Foundry also passes partial
 * updates, which carry no version, so it converts only the old keys that are present and never adds a default.
 * A stored message keeps its old keys, so a later update adds new keys beside them. The new keys take precedence.
 */
export type SourceConverter = (source: SystemSource) => SystemSource;

export interface MigrationStep {
  /** The format that it produces. */
  version: number;
  /** By document type, such as `Actor.swnNpc`. A type without an entry is the same in both formats. */
  converters: Partial<Record<string, SourceConverter>>;
  /**
   * By document type, the paths whose values change, for a converter that renames and removes no key. Only these are stored,
   * so that a player's concurrent edit of another value is kept.
   */
  convertedPaths?: Partial<Record<string, readonly string[]>>;
}

/** In ascending order. The last `version` equals `FORMAT_VERSION`. */
export const MIGRATION_STEPS: readonly MigrationStep[] = [FORMAT_2_STEP];
