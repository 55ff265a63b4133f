/** Build output that all the processes of one test run share. */
import { existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Returns this run's cache directory. The first process to call it owns the directory, and its children inherit it. */
export function getCacheDirectory(): string {
  if (process.env.SANDBOX_CACHE_DIR) return process.env.SANDBOX_CACHE_DIR;
  const directory = mkdtempSync(join(tmpdir(), "sandbox-cache-"));
  process.once("exit", () => rmSync(directory, { recursive: true, force: true }));
  process.env.SANDBOX_CACHE_DIR = directory;
  return directory;
}

/** Returns the directory that is cached under `key`. If there is none, `build` fills an empty one first. */
export async function buildCached(key: string, build: (outputDirectory: string) => Promise<unknown>): Promise<string> {
  const directory = join(getCacheDirectory(), key);
  if (existsSync(directory)) return directory;
  const stagingDirectory = mkdtempSync(`${directory}-staging-`);
  await build(stagingDirectory);
  try {
    renameSync(stagingDirectory, directory);
  } catch (error) {
    // Another process may have completed the same build first.
    if (!existsSync(directory)) throw error;
  }
  return directory;
}
