// `demo --world FILE`, through the built CLI and the sandbox's WebSocket protocol.
import { on } from "node:events";
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { createEmptyWorld } from "../../tools/sandbox/server/worlds.ts";
import { createTempDirectory } from "./directories.js";
import { runCli, startDemo } from "./processes.js";

const CREATE_MACRO = {
  kind: "operation",
  operation: { action: "create", name: "Macro", parentUuid: null, entries: [{ name: "Saved" }], options: {} },
};
const SET_SETTING = { kind: "setting", key: "test.saved", value: true };

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const createFile = (contents = JSON.stringify(createEmptyWorld())) =>
  join(createTempDirectory({ "world.json": contents }), "world.json");

/** Returns the world that the server sends, and a function that sends a request and awaits its broadcast. */
async function connectAsGM(url) {
  const socket = new WebSocket(`${url}/socket?user=Gamemaster`);
  onTestFinished(() => socket.terminate());
  const messages = on(socket, "message");
  const readFrame = async () => JSON.parse((await messages.next()).value[0]);
  const { world } = await readFrame();
  async function sendRequest(request) {
    socket.send(JSON.stringify({ ...request, id: 1 }));
    expect(await readFrame()).toMatchObject({ kind: request.kind, replyTo: 1 });
  }
  return { world, sendRequest };
}

test("an absent file is created from the sample world, and a change survives a crash and a restart", async () => {
  const path = join(createTempDirectory(), "world.json");
  const demo = await startDemo(["--world", path]);
  expect(demo.output).toContain(`Changes are saved to ${path}`);
  expect(readJson(path).actors.map(({ name }) => name)).toContain("Kesh Adeyo");

  await (await connectAsGM(demo.url)).sendRequest(CREATE_MACRO);
  await expect.poll(() => readJson(path).macros, { timeout: 10_000 }).toMatchObject([{ name: "Saved" }]);
  await demo.stop("SIGKILL");

  const { world } = await connectAsGM((await startDemo(["--world", path])).url);
  expect(world.macros).toMatchObject([{ name: "Saved" }]);
  expect(world).toEqual(readJson(path));
});

test.each(["SIGINT", "SIGTERM", "SIGHUP"])(
  "%s saves the last change and keeps the file's other keys",
  async (signal) => {
    const snapshot = readJson("test/worlds/format-1.json");
    const path = createFile(JSON.stringify(snapshot));
    const demo = await startDemo(["--world", path, "--foundry", "13"]);
    await (await connectAsGM(demo.url)).sendRequest(SET_SETTING);
    expect(await demo.stop(signal)).toEqual({ code: 0, stderr: "" });
    snapshot.world.settings["test.saved"] = true;
    expect(readJson(path)).toEqual(snapshot);
  },
);

test("a change that cannot be saved is reported, and the exit code is 1", async () => {
  const path = createFile();
  const demo = await startDemo(["--world", path]);
  rmSync(path);
  mkdirSync(path);
  await (await connectAsGM(demo.url)).sendRequest(SET_SETTING);
  expect(await demo.stop("SIGINT")).toEqual({
    code: 1,
    stderr: expect.stringContaining(`Cannot save the world file ${path}`),
  });
});

test.each([
  ["the user's directory under `npm start`", "start", "user"],
  ["the working directory otherwise", "test", "."],
])("a relative path is resolved against %s", async (_, scriptName, expectedDirectory) => {
  const cwd = createTempDirectory({ "user/": "" });
  const env = { ...process.env, npm_lifecycle_event: scriptName, INIT_CWD: join(cwd, "user") };
  await startDemo(["--world", "world.json"], { cwd, env });
  expect(existsSync(join(cwd, expectedDirectory, "world.json"))).toBe(true);
});

test("a corrupt file fails with one line that names the cause, and is left unchanged", () => {
  const path = createFile('{"users": [');
  expect(runCli("demo", "--world", path, "--port", "0", "--no-open")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^Cannot open the world file .*world\.json.*it is not valid JSON.*\n$/),
  });
  expect(readFileSync(path, "utf8")).toBe('{"users": [');
});
