import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { writeRelease } from "../../tools/write-release.ts";
import { SYSTEM_MANIFEST, readDirectory, createTempDirectory } from "./directories.js";

const BUILT_FILES = { "system.json": SYSTEM_MANIFEST, "lang/en.json": "{}", "importer-a1B2.js": "export {};" };
const download = "https://example.org/1.0.0/meet-or-beat.zip";

test.each([{ download }, { download, manifest: "https://example.org/system.json" }])(
  "the zip holds the system at its root, and both manifests gain just %j",
  async (urls) => {
    const [systemDirectory, outputDirectory] = [createTempDirectory(BUILT_FILES), createTempDirectory()];
    await writeRelease(systemDirectory, outputDirectory, urls);

    const manifest = readFileSync(join(outputDirectory, "system.json"), "utf8");
    const zipped = Object.entries(unzipSync(readFileSync(join(outputDirectory, "meet-or-beat.zip"))));
    expect(JSON.parse(manifest)).toEqual({ id: "meet-or-beat", ...urls });
    expect(Object.fromEntries(zipped.map(([path, bytes]) => [path, strFromU8(bytes)]))).toEqual({
      ...BUILT_FILES,
      "system.json": manifest,
    });
    expect(readDirectory(systemDirectory)).toEqual(BUILT_FILES);
  },
);

test.each([{ download: "meet-or-beat.zip" }, { download: "https://" }, { download, manifest: "" }])(
  "%j is rejected, and nothing is written",
  async (urls) => {
    const outputDirectory = createTempDirectory();
    await expect(writeRelease(createTempDirectory(BUILT_FILES), outputDirectory, urls)).rejects.toThrow(
      /not an http or https URL/,
    );
    expect(readDirectory(outputDirectory)).toEqual({});
  },
);
