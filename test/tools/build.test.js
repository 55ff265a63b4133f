import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { buildSystem } from "../../tools/build-system.ts";
import { readDirectory, createTempDirectory } from "./directories.js";

test("a build rejects a directory that holds anything but a previous build", async () => {
  const directory = createTempDirectory({ "notes.txt": "mine" });
  await expect(buildSystem(directory)).rejects.toThrow(/is not a copy of Meet or Beat/);
  expect(readDirectory(directory)).toEqual({ "notes.txt": "mine" });
});

/** The text of the entry file and of every chunk in dist/, or of their source maps. */
const readBuiltFiles = (extension) => globSync(`dist/*${extension}`).map((path) => readFileSync(path, "utf8"));

test("every class in the source has its name in the bundle", () => {
  const source = Object.values(readDirectory("src")).join("\n");
  const names = Array.from(source.matchAll(/^(?:export )?(?:abstract )?class (\w+)/gm), (match) => match[1]);
  const bundle = readBuiltFiles(".js").join("\n");
  // A name is also lost when its class is never used, or when a clash makes it Name$1.
  const missingNames = names.filter((name) => !new RegExp(`class ${name}[ {]|\\b${name}=class\\b`).test(bundle));
  expect(names).not.toEqual([]);
  expect(missingNames).toEqual([]);
});

test("the notice credits exactly the libraries in the bundle", () => {
  const sources = readBuiltFiles(".js.map").flatMap((text) => JSON.parse(text).sources);
  const bundled = sources.flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
  const [systemSection] = readFileSync("dist/NOTICE", "utf8").split("The sandbox");
  const credited = Array.from(systemSection.matchAll(/^(\S+) +Copyright/gm), (match) => match[1]);
  expect(new Set(credited)).toEqual(new Set(bundled));
});
