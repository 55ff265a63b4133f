import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const SYSTEM_ID = "meet-or-beat";

/** Reads one key of a JSON file's top-level object. */
export function readJsonKey(file: string, key: string): unknown {
  try {
    return (JSON.parse(readFileSync(file, "utf8")) as Record<string, unknown>)[key];
  } catch (cause) {
    throw new Error(`Cannot read ${file}: ${(cause as Error).message}`, { cause });
  }
}

/** Throws unless `directory` is absent, empty or a built copy of this system: all that a build or install may replace. */
export function assertReplaceable(directory: string): void {
  const reason = getRejectionReason(directory);
  if (reason) throw new Error(`${directory} ${reason}, so it was left unchanged. Move it away and try again.`);
}

function getRejectionReason(directory: string): string | undefined {
  const stats = lstatSync(directory, { throwIfNoEntry: false });
  if (!stats) return;
  if (stats.isSymbolicLink()) return "is a symbolic link";
  if (!stats.isDirectory()) return "is a file";
  const names = readdirSync(directory);
  if (names.length === 0) return;
  if (names.includes(".git")) return "is a git checkout";
  if (names.includes("package.json")) return "holds source code";
  const manifestPath = join(directory, "system.json");
  if (!existsSync(manifestPath) || readJsonKey(manifestPath, "id") !== SYSTEM_ID)
    return "is not a copy of Meet or Beat";
}
