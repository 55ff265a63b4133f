import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  findSystemsDirectory,
  resolveSystemsDirectory,
  getDefaultDataDirectories,
} from "../../tools/data-directory.ts";
import { createTempDirectory } from "./directories.js";

const buildOptionsFile = (dataPath) => ({ "Config/options.json": JSON.stringify({ dataPath }) });

describe("a directory argument", () => {
  test.each([".", "Data", "Data/systems", "Data/systems/"])("%s resolves to Data/systems", (input) => {
    const root = createTempDirectory({ "Data/systems/": "" });
    expect(resolveSystemsDirectory(join(root, input))).toBe(join(root, "Data/systems"));
  });

  test.each([
    ["missing", /no directory at .*missing/],
    ["notes.txt", /no directory at .*notes\.txt/],
    ["Data/worlds", /is not Foundry's user data directory/],
    ["systems", /is not Foundry's user data directory/],
  ])("%s is rejected", (input, message) => {
    const root = createTempDirectory({ "Data/worlds/": "", "systems/": "", "notes.txt": "" });
    expect(() => resolveSystemsDirectory(join(root, input))).toThrow(message);
  });
});

describe("dataPath in Config/options.json", () => {
  test("overrides the old Data directory, unless that is the argument", () => {
    const dataPath = createTempDirectory({ "Data/": "" });
    const root = createTempDirectory({ "Data/": "", ...buildOptionsFile(dataPath) });
    expect(resolveSystemsDirectory(root)).toBe(join(dataPath, "Data/systems"));
    expect(resolveSystemsDirectory(join(root, "Data"))).toBe(join(root, "Data/systems"));
  });

  test.each([null, ""])("is ignored when it is %j", (dataPath) => {
    const root = createTempDirectory({ "Data/": "", ...buildOptionsFile(dataPath) });
    expect(resolveSystemsDirectory(root)).toBe(join(root, "Data/systems"));
  });

  test("is reported when it has no Data directory", () => {
    const root = createTempDirectory({ "Data/": "", ...buildOptionsFile(join(createTempDirectory(), "unplugged")) });
    expect(() => resolveSystemsDirectory(root)).toThrow(/sets dataPath to .*unplugged, which has no Data directory/);
  });

  test("is reported when the file is not JSON", () => {
    const root = createTempDirectory({ "Data/": "", "Config/options.json": "{" });
    expect(() => resolveSystemsDirectory(root)).toThrow(/Cannot read .*options\.json/);
  });
});

describe("the default data directories", () => {
  test.each([
    ["win32", { LOCALAPPDATA: "/apps" }, ["/apps/FoundryVTT"]],
    ["darwin", {}, ["/me/Library/Application Support/FoundryVTT"]],
    ["linux", {}, ["/me/.local/share/FoundryVTT", "/me/FoundryVTT", "/local/FoundryVTT"]],
  ])("on %s are those in Foundry's manual", (platform, env, directories) => {
    expect(getDefaultDataDirectories(platform, env, "/me").map((directory) => join(directory))).toEqual(
      directories.map((directory) => join(directory)),
    );
  });

  test("are tried in order, skipping any that Foundry has not used", () => {
    const dataPath = createTempDirectory({ "Data/": "" });
    const directories = [
      createTempDirectory(),
      createTempDirectory(buildOptionsFile(dataPath)),
      createTempDirectory({ "Data/": "" }),
    ];
    expect(findSystemsDirectory(directories)).toBe(join(dataPath, "Data/systems"));
  });

  test("are listed when none has been used", () => {
    const directories = [createTempDirectory(), createTempDirectory()];
    expect(() => findSystemsDirectory(directories)).toThrow(directories.join(" or "));
  });
});
