import { cp, rm } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { buildPacks } from "./packs/build.ts";
import { validatePackSources } from "./packs/validate.ts";
import { assertReplaceable } from "./system-directory.ts";

// The manifest is copied first, so that `assertReplaceable` accepts the directory of a failed build.
const COPIED_PATHS = ["system.json", "lang", "templates", "LICENSE", "NOTICE"];

/** Writes the complete installable system to `outputDirectory`, from the checkout in the working directory. */
export async function buildSystem(outputDirectory: string): Promise<void> {
  assertReplaceable(outputDirectory);
  await validatePackSources();
  await rm(outputDirectory, { recursive: true, force: true });
  for (const path of COPIED_PATHS) await cp(path, join(outputDirectory, path), { recursive: true });
  await build({ build: { outDir: outputDirectory } });
  await buildPacks(outputDirectory);
}
