import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";
import { SYSTEM_ID } from "./system-directory.ts";

interface ReleaseUrls {
  /** URL of this version's zip. */
  download: string;
  /** Stable URL of the latest version's system.json, which Foundry polls for updates. */
  manifest?: string;
}

/** Writes the two files that Foundry installs from: the zip, and a system.json that points to it. */
export async function writeRelease(systemDir: string, outputDirectory: string, urls: ReleaseUrls): Promise<void> {
  for (const url of [urls.download, urls.manifest]) {
    if (url !== undefined && !(/^https?:\/\/\S+$/.test(url) && URL.canParse(url))) {
      throw new Error(`"${url}" is not an http or https URL.`);
    }
  }
  const builtManifest = JSON.parse(await readFile(join(systemDir, "system.json"), "utf8")) as object;
  const manifest = Buffer.from(`${JSON.stringify({ ...builtManifest, ...urls }, null, 2)}\n`);

  const files: Record<string, Uint8Array> = {};
  for (const entry of await readdir(systemDir, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[relative(systemDir, path).replaceAll(sep, "/")] = await readFile(path);
  }

  await mkdir(outputDirectory, { recursive: true });
  await writeFile(
    join(outputDirectory, `${SYSTEM_ID}.zip`),
    zipSync({ ...files, "system.json": manifest }, { level: 9 }),
  );
  await writeFile(join(outputDirectory, "system.json"), manifest);
}
