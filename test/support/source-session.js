import { cp, readFile, writeFile } from "node:fs/promises";
import { basename, join, relative } from "node:path";
import { buildCached } from "../../tools/sandbox/node/cache.ts";
import { startSession } from "../../tools/sandbox/node/session.ts";

const DEFAULT_ENTRY_PATH = "test/support/source-entry.js";

async function writeSystemFiles(outputDirectory, entryPath) {
  const manifest = JSON.parse(await readFile("system.json", "utf8"));
  const overrides = { esmodules: [relative(outputDirectory, entryPath)], packs: [] };
  await writeFile(join(outputDirectory, "system.json"), JSON.stringify({ ...manifest, ...overrides }));
  for (const name of ["lang", "templates"]) await cp(name, join(outputDirectory, name), { recursive: true });
}

/**
 * Starts a Node session without compendiums. In its clients, the global `sourceModules` holds the exports of the running
 * system by their path below `src/`, such as `sourceModules["config/rulesets.ts"]`. `entryPath` replaces the entry module.
 */
export async function startSourceSession({ entryPath = DEFAULT_ENTRY_PATH, ...options } = {}) {
  const systemDir = await buildCached(basename(entryPath), (directory) => writeSystemFiles(directory, entryPath));
  return startSession({ ...options, systemDir });
}
