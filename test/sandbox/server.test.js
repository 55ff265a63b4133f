import { get } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { WebSocket } from "ws";
import { startSandbox } from "../../tools/sandbox/server/index.ts";
import { createFixtureOptions } from "./fixture.js";

let session;
beforeAll(async () => (session = await startSandbox(createFixtureOptions({ clientDir: "build/sandbox" }))));
afterAll(() => session.close());

const getStatus = (path, headers) =>
  new Promise((resolve) => get(session.url + path, { headers }, (response) => resolve(response.resume().statusCode)));

test("it serves the system's directory and nothing above it", async () => {
  expect(await getStatus("/systems/fixture/system.json")).toBe(200);
  expect(await getStatus("/systems/fixture/..%2Ffixture.js")).toBe(404);
});

test("it rejects requests that name another host or origin", async () => {
  expect(await getStatus("/", { host: "elsewhere.test" })).toBe(403);
  expect(await getStatus("/", { origin: "http://elsewhere.test" })).toBe(403);
  const socket = new WebSocket(`${session.url}/socket?user=Gamemaster`, { origin: "http://elsewhere.test" });
  const error = await new Promise((resolve) => socket.on("error", resolve));
  expect(error.message).toContain("403");
});
