import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { openWorldFile } from "../../tools/sandbox/server/world-file.ts";
import { createEmptyWorld } from "../../tools/sandbox/server/worlds.ts";
import { createTempDirectory, readDirectory } from "./directories.js";

// Permission bits do not restrict root, so permission errors are simulated.
vi.mock("node:fs", { spy: true });
const actualFs = await vi.importActual("node:fs");
afterEach(() => vi.resetAllMocks());

const WORLD = createEmptyWorld();
const CHANGED_WORLD = { ...WORLD, settings: { "meet-or-beat.game": "osr" } };

const serializeWorld = (overrides) => JSON.stringify({ ...WORLD, ...overrides });
const readJson = (path) => JSON.parse(fs.readFileSync(path, "utf8"));
const createFile = (contents) => join(createTempDirectory({ "world.json": contents }), "world.json");
const openExistingFile = (path) => openWorldFile(path, () => expect.unreachable("An existing path was replaced."));
const createThrower = (message) => () => {
  throw new Error(message);
};

describe("opening", () => {
  test("creates an absent file and its directory", async () => {
    const path = join(createTempDirectory(), "saves/world.json");
    expect((await openWorldFile(path, async () => WORLD)).world).toEqual(WORLD);
    expect(readJson(path)).toEqual(WORLD);
  });

  test.each([
    ["a bare world", serializeWorld()],
    ["a world under `world`", JSON.stringify({ cards: [], world: WORLD })],
    ["a file with a byte order mark", `\uFEFF${serializeWorld()}`],
  ])("reads %s without rewriting it", async (_, contents) => {
    const path = createFile(contents);
    expect((await openExistingFile(path)).world).toEqual(WORLD);
    expect(fs.readFileSync(path, "utf8")).toBe(contents);
  });

  test.each(actualFs.globSync("test/worlds/*.json"))("reads %s", async (path) => {
    expect((await openExistingFile(createFile(fs.readFileSync(path)))).world).toEqual(readJson(path).world);
  });
});

describe("rejecting", () => {
  test.each([
    ["it is empty", ""],
    ["it is empty", " \n"],
    ["it is not valid JSON", serializeWorld().slice(0, -10)],
    ["it is not UTF-8 text", Buffer.from(serializeWorld({ settings: { name: "é" } }), "latin1")],
    ["the top-level value is not an object", "[]"],
    ["the top-level value is not an object", "null"],
    ["it is not a world snapshot: users is missing", '{"name":"meet-or-beat"}'],
    ["Expected Object but received null", '{"world":null}'],
    ["messages is missing", JSON.stringify({ world: { ...WORLD, messages: undefined } })],
    ["actors: Invalid type: Expected Array", serializeWorld({ actors: {} })],
    ["actors.1: Invalid type: Expected Object", serializeWorld({ actors: [{ _id: "a" }, null] })],
    ["items.0._id is missing", serializeWorld({ items: [{ name: "Rope" }] })],
    ["users: Expected at least one user", serializeWorld({ users: [] })],
    ["users.0.role is missing", serializeWorld({ users: [{ _id: "a", name: "Gamemaster" }] })],
    ["settings: Expected Object but received Array", serializeWorld({ settings: [] })],
  ])("names the file and the cause, and changes nothing: %s", async (cause, contents) => {
    const path = createFile(contents);
    const result = openExistingFile(path);
    await expect(result).rejects.toThrow(path);
    await expect(result).rejects.toThrow(cause);
    expect(fs.readFileSync(path)).toEqual(Buffer.from(contents));
    expect(fs.readdirSync(dirname(path))).toEqual(["world.json"]);
  });

  test("a directory", async () => {
    const directory = createTempDirectory({ "notes.txt": "mine" });
    await expect(openExistingFile(directory)).rejects.toThrow("it is a directory");
    expect(readDirectory(directory)).toEqual({ "notes.txt": "mine" });
  });

  test("a broken symbolic link", async () => {
    const path = join(createTempDirectory(), "world.json");
    fs.symlinkSync("unmounted.json", path);
    await expect(openExistingFile(path)).rejects.toThrow("it is not readable: ENOENT");
    expect(fs.readlinkSync(path)).toBe("unmounted.json");
  });

  test.each([
    ["readable", "readFileSync"],
    ["writable", "accessSync"],
  ])("a file that is not %s", async (adjective, functionName) => {
    const path = createFile(serializeWorld());
    fs[functionName].mockImplementationOnce(createThrower("EACCES"));
    await expect(openExistingFile(path)).rejects.toThrow(`it is not ${adjective}: EACCES`);
    expect(fs.readFileSync(path, "utf8")).toBe(serializeWorld());
  });
});

describe("saving", () => {
  test.each([
    ["a bare world bare", (world) => world],
    ["the keys beside `world`", (world) => ({ cards: [{ id: "a" }], world, note: "mine" })],
  ])("keeps %s", async (_, wrapWorld) => {
    const path = createFile(JSON.stringify(wrapWorld(WORLD)));
    (await openExistingFile(path)).save(CHANGED_WORLD);
    expect(readJson(path)).toEqual(wrapWorld(CHANGED_WORLD));
    expect(fs.readdirSync(dirname(path))).toEqual(["world.json"]);
  });

  test("follows a symbolic link, and keeps the file's permissions", async () => {
    const [targetPath, linkPath] = [createFile(serializeWorld()), join(createTempDirectory(), "link.json")];
    fs.chmodSync(targetPath, 0o660);
    fs.symlinkSync(targetPath, linkPath);
    const { mode } = fs.statSync(targetPath);
    (await openExistingFile(linkPath)).save(CHANGED_WORLD);
    expect(readJson(targetPath)).toEqual(CHANGED_WORLD);
    expect(fs.statSync(targetPath).mode).toBe(mode);
  });

  test("leaves the previous contents and no temporary file if the disk fills during the write", async () => {
    const path = createFile(serializeWorld());
    const file = await openExistingFile(path);
    fs.writeFileSync.mockImplementationOnce((temporaryPath, text) => {
      actualFs.writeFileSync(temporaryPath, text.slice(0, 10));
      throw new Error("ENOSPC");
    });
    expect(() => file.save(CHANGED_WORLD)).toThrow(`Cannot save the world file ${path}: ENOSPC`);
    expect(readDirectory(dirname(path))).toEqual({ "world.json": serializeWorld() });
  });
});
