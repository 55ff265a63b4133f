import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { getCacheDirectory } from "./cache.ts";

/** Gives Vitest's workers one cache directory, and empties it before each rerun in watch mode. */
export default function setUpCache(project: TestProject): void {
  const directory = getCacheDirectory();
  // Workers and their child processes then compile Playwright and jsdom, and strip each tool's types, once per run.
  process.env.NODE_COMPILE_CACHE ??= join(directory, "compile-cache");
  project.onTestsRerun(() => {
    for (const name of readdirSync(directory)) rmSync(join(directory, name), { recursive: true });
  });
}
