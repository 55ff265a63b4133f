import { readdirSync, readlinkSync, symlinkSync } from "node:fs";
import { rename } from "node:fs/promises";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { installSystem } from "../../tools/install.ts";
import { SYSTEM_MANIFEST, readDirectory, createTempDirectory } from "./directories.js";

vi.mock("node:fs/promises", { spy: true });
const actualFs = await vi.importActual("node:fs/promises");
afterEach(() => rename.mockReset());

const BUILT_FILES = { "system.json": SYSTEM_MANIFEST, "lang/en.json": "new" };
const INSTALLED_FILES = {
  "meet-or-beat/system.json": SYSTEM_MANIFEST,
  "meet-or-beat/old.js": "old",
  "other/system.json": "{}",
};

test("a first install creates the systems directory", async () => {
  const systems = join(createTempDirectory(), "systems");
  const target = await installSystem(createTempDirectory(BUILT_FILES), systems);
  expect(target).toBe(join(systems, "meet-or-beat"));
  expect(readDirectory(target)).toEqual(BUILT_FILES);
});

test("a previous copy is replaced entirely, and other systems are unchanged", async () => {
  const systems = createTempDirectory(INSTALLED_FILES);
  expect(readDirectory(await installSystem(createTempDirectory(BUILT_FILES), systems))).toEqual(BUILT_FILES);
  expect(readDirectory(join(systems, "other"))).toEqual({ "system.json": "{}" });
  expect(readdirSync(systems)).toEqual(["meet-or-beat", "other"]);
});

test.each([
  [/is a file/, { "meet-or-beat": "mine" }],
  [/is not a copy of Meet or Beat/, { "meet-or-beat/notes.txt": "mine" }],
  [/is not a copy of Meet or Beat/, { "meet-or-beat/system.json": '{"id":"other"}' }],
  [/Cannot read .*system\.json/, { "meet-or-beat/system.json": "{" }],
  [/is a git checkout/, { ...INSTALLED_FILES, "meet-or-beat/.git/HEAD": "main" }],
  [/holds source code/, { ...INSTALLED_FILES, "meet-or-beat/package.json": "{}" }],
])("anything else is rejected and left unchanged: %s", async (message, files) => {
  const systems = createTempDirectory(files);
  await expect(installSystem(createTempDirectory(BUILT_FILES), systems)).rejects.toThrow(message);
  expect(readDirectory(systems)).toEqual(files);
});

test("a symbolic link to a copy is rejected and left unchanged", async () => {
  const [systems, linked] = [createTempDirectory(), createTempDirectory(BUILT_FILES)];
  symlinkSync(linked, join(systems, "meet-or-beat"), "junction");
  await expect(installSystem(createTempDirectory(BUILT_FILES), systems)).rejects.toThrow(/is a symbolic link/);
  expect(readlinkSync(join(systems, "meet-or-beat"))).toContain(linked);
});

test("a failure while copying changes nothing", async () => {
  const systems = createTempDirectory(INSTALLED_FILES);
  await expect(installSystem(join(createTempDirectory(), "unbuilt"), systems)).rejects.toThrow(
    /nothing was changed.*unbuilt/,
  );
  expect(readDirectory(systems)).toEqual(INSTALLED_FILES);
  expect(readdirSync(systems)).toEqual(["meet-or-beat", "other"]);
});

test("a failure halfway through the swap restores the previous copy", async () => {
  const systems = createTempDirectory(INSTALLED_FILES);
  rename.mockImplementationOnce(actualFs.rename).mockRejectedValueOnce(new Error("locked"));
  await expect(installSystem(createTempDirectory(BUILT_FILES), systems)).rejects.toThrow(
    /nothing was changed\. locked/,
  );
  expect(readDirectory(systems)).toEqual(INSTALLED_FILES);
});

test("a previous copy that cannot be restored remains on disk", async () => {
  const systems = createTempDirectory(INSTALLED_FILES);
  rename.mockImplementationOnce(actualFs.rename).mockRejectedValue(new Error("locked"));
  await expect(installSystem(createTempDirectory(BUILT_FILES), systems)).rejects.toThrow("locked");
  expect(Object.values(readDirectory(systems))).toContain("old");
});
