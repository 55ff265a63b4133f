/** Reads a system from its sources, without a prior build. */
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Script } from "node:vm";
import { readPack } from "../server/packs.ts";
import type { Manifest } from "../shared/protocol.ts";
import { loadBundle } from "./bundles.ts";
import { buildCached } from "./cache.ts";

const REPOSITORY_DIR = resolve(import.meta.dirname, "../../..");

export interface System {
  manifest: Manifest;
  modules: Script[];
  /** Returns the body that the HTTP server would send for `pathname`, or undefined for status 404. */
  readResource(pathname: string): Promise<string | undefined>;
}

/** Compiles this repository's compendiums once per run. Returns the directory that contains `packs/`. */
export function buildCachedPacks(): Promise<string> {
  return buildCached("packs", async (outputDirectory) => {
    const { buildPacks } = await import("../../packs/build.ts");
    await buildPacks(outputDirectory);
  });
}

/** Loads the installable system in `systemDir` or, by default, this repository's system from `src/main.ts`. */
export async function loadSystem(systemDir?: string): Promise<System> {
  const directory = resolve(systemDir ?? REPOSITORY_DIR);
  const manifest = JSON.parse(await readFile(join(directory, "system.json"), "utf8")) as Manifest;
  const entries = systemDir ? (manifest.esmodules ?? []) : ["src/main.ts"];
  const filePrefix = `/systems/${manifest.id}/`;

  async function readResource(pathname: string): Promise<string | undefined> {
    if (pathname.startsWith(filePrefix)) {
      return readFile(join(directory, pathname.slice(filePrefix.length)), "utf8").catch(() => undefined);
    }
    const pack = manifest.packs?.find(({ name }) => pathname === `/packs/${name}`);
    if (!pack) return undefined;
    return readPack(join(systemDir ? directory : await buildCachedPacks(), pack.path ?? `packs/${pack.name}`));
  }

  const modules = await Promise.all(entries.map((entry) => loadBundle(join(directory, entry))));
  return { manifest, modules, readResource };
}
