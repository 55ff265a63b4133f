/** Bundles an ES module graph into a script that can run once in each of several `node:vm` contexts. */
import { hash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Script } from "node:vm";
import { buildCached } from "./cache.ts";

/** What a bundle's script evaluates to. Calling it runs the modules. Only the client's bundle uses `loadSystem`. */
export type BundleFunction = (loadSystem?: () => Promise<void>) => Promise<void>;

const BUNDLE_FILE = "bundle.js";

const scripts = new Map<string, Promise<Script>>();

async function buildBundle(entry: string, outDir: string): Promise<void> {
  // Vite is slow to import, and most processes find the bundle in the cache.
  const { build } = await import("vite");
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: {
      outDir,
      emptyOutDir: false,
      target: "esnext",
      minify: false,
      lib: { entry, formats: ["es"], fileName: () => BUNDLE_FILE },
      rolldownOptions: { preserveEntrySignatures: false, output: { keepNames: true, codeSplitting: false } },
    },
  });
}

async function compileBundle(entry: string): Promise<Script> {
  const directory = await buildCached(hash("sha1", entry), (outputDirectory) => buildBundle(entry, outputDirectory));
  const filename = join(directory, BUNDLE_FILE);
  // An async function allows top-level await, and keeps the modules' declarations out of the global scope.
  return new Script(`(async (loadSystem) => { "use strict"; ${await readFile(filename, "utf8")}\n})`, { filename });
}

/** Returns a script that evaluates to the `BundleFunction` of the module at the absolute path `entry`. */
export function loadBundle(entry: string): Promise<Script> {
  return scripts.getOrInsertComputed(entry, compileBundle);
}
