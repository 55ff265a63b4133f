// Builds a small project that uses `import()` with the system's own Vite configuration.
import { execFileSync } from "node:child_process";
import { globSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { expect, test } from "vitest";
import { createTempDirectory } from "./directories.js";

const PROJECT_FILES = {
  "package.json": '{"type":"module"}',
  "styles/main.css": "p { color: red }",
  "src/base.ts": 'console.log("base"); export class BaseDialog {}',
  "src/importer.ts": 'import { BaseDialog } from "./base.ts"; export class ImportDialog extends BaseDialog {}',
  "src/main.ts": `
    import { BaseDialog } from "./base.ts";
    console.log("main");
    void import("./importer.ts").then(({ ImportDialog }) =>
      console.log(ImportDialog.name, BaseDialog.name, new ImportDialog() instanceof BaseDialog),
    );`,
};

/** Returns the output directory. */
async function buildProject(plugins = []) {
  const root = createTempDirectory(PROJECT_FILES);
  await build({ configFile: resolve("vite.config.ts"), root, plugins, logLevel: "silent" });
  return join(root, "dist");
}

test("a lazy chunk loads from beside the entry with its class names, and no module runs twice", async () => {
  const outputDirectory = await buildProject();
  expect(globSync("**/*.{js,css}", { cwd: outputDirectory }).sort()).toEqual([
    expect.stringMatching(/^core-[\w-]+\.js$/),
    expect.stringMatching(/^importer-[\w-]+\.js$/),
    "meet-or-beat.css",
    "meet-or-beat.js",
  ]);

  // The query string gives the entry another URL than the one that a chunk would import.
  const entryUrl = `${pathToFileURL(join(outputDirectory, "meet-or-beat.js"))}?version=1`;
  const output = execFileSync(process.execPath, ["--import", entryUrl, "--eval", ""], {
    encoding: "utf8",
    env: { NO_COLOR: "1" },
  });
  expect(output).toBe("base\nmain\nImportDialog BaseDialog true\n");
});

test("a chunk that imports the entry fails the build", async () => {
  const mergeSharedModulesIntoEntry = {
    name: "merge-shared-modules-into-entry",
    options: (options) => ({ ...options, preserveEntrySignatures: false }),
    outputOptions: (options) => ({ ...options, codeSplitting: true }),
  };
  await expect(buildProject([mergeSharedModulesIntoEntry])).rejects.toThrow(
    /importer-.*\.js imports the entry file meet-or-beat\.js/,
  );
});
