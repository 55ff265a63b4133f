// Reads the YAML files of the actor and item packs. packs/README.md describes their keys.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import type { Fields } from "./documents.ts";

export const SOURCE_DIRECTORY = "packs";

/** The keys that are not listed here are fields of the type's model. */
export interface EntrySource extends Fields {
  type: string;
  name: string;
  /** Replaces `name` as the source of the id, so that a renamed entry keeps its id. */
  idName?: string;
  icon?: string;
  notes?: string;
  footnote?: string;
  /** The names of the entry's compendium folder and its ancestors, outermost first and separated by `/`. */
  folder?: string;
  /** The number that an Active Effect adds, by path below `system`. */
  effect?: Record<string, number>;
  items?: (string | Record<string, Fields>)[];
}

interface SourceFile extends Fields {
  folder?: string;
  footnote?: string;
  defaults?: Fields;
}

export function readYamlFile(path: string): unknown {
  try {
    return parse(readFileSync(path, "utf8"));
  } catch (error) {
    throw new Error(`Cannot read ${path}: ${String(error)}`, { cause: error });
  }
}

function readSourceFile(path: string): EntrySource[] {
  const { folder, footnote, defaults, ...entriesByType } = (readYamlFile(path) ?? {}) as SourceFile;
  return Object.entries(entriesByType).flatMap(([type, entriesByName]) =>
    Object.entries(entriesByName as Record<string, Fields>).map(([name, fields]) => ({
      folder,
      footnote,
      ...defaults,
      ...fields,
      type,
      name,
    })),
  );
}

/** Returns the entries of all the files below the directory of `pack`. */
export function readPackSources(pack: string, sourceDirectory = SOURCE_DIRECTORY): EntrySource[] {
  const packDirectory = join(sourceDirectory, pack);
  const paths = globSync("**/*.yaml", { cwd: packDirectory }).sort();
  return paths.flatMap((path) => readSourceFile(join(packDirectory, path)));
}
