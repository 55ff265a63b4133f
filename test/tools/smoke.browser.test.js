import { execFile } from "node:child_process";
import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { SYSTEM_DIR } from "../../tools/session.ts";
import { writeRelease } from "../../tools/write-release.ts";
import { buildActor, buildWorld, getIdForName } from "../support/fixtures/builders.js";
import { startTestSession } from "../support/session-fixtures.js";
import { createTempDirectory } from "./directories.js";

/** A world with existing documents, whose names resemble those that the smoke test creates. */
const WORLD = {
  ...buildWorld([buildActor("Smoke test dummy", "swnNpc")]),
  items: [{ _id: getIdForName("Rope"), name: "Rope", type: "gear" }],
  messages: [{ _id: getIdForName("Hello"), author: getIdForName("Gamemaster"), content: "Smoke test tonight" }],
};

const runSmokeCommand = (...args) =>
  new Promise((resolve) => {
    execFile(process.execPath, ["tools/smoke/main.ts", ...args], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, report: stdout + stderr }),
    );
  });

/** Runs the command against a new sandbox, and asserts that the world is unchanged. */
async function runAgainstSandbox(options, ...args) {
  const [session] = await startTestSession({ world: WORLD, ...options });
  const worldBefore = session.getWorld();
  const result = await runSmokeCommand(session.url, ...args);
  // Any GM who connects records the roster.
  const worldAfter = session.getWorld();
  delete worldAfter.settings["meet-or-beat.roster"];
  expect(worldAfter).toEqual(worldBefore);
  return result;
}

async function extractRelease() {
  const outputDirectory = createTempDirectory();
  await writeRelease(SYSTEM_DIR, outputDirectory, { download: "https://example.org/meet-or-beat.zip" });
  return createTempDirectory(unzipSync(readFileSync(join(outputDirectory, "meet-or-beat.zip"))));
}

test.each([
  [13, "the build", () => SYSTEM_DIR],
  [14, "the unzipped release", extractRelease],
])("v%i passes on %s", async (foundry, _, getSystemDirectory) => {
  const { code, report } = await runAgainstSandbox({ foundry, systemDir: await getSystemDirectory() });
  expect(report).not.toContain("FAIL");
  expect(report.match(/^ok +(Actor|Item) sheet/gm)).toHaveLength(15);
  expect(report.match(/^ok .* (check|contest|blind roll)$/gm)).toHaveLength(6);
  expect(code).toBe(0);
});

test("an error, a deprecation and a step that throws are each reported by name, and other warnings are ignored", async () => {
  const systemDir = createTempDirectory();
  cpSync(SYSTEM_DIR, systemDir, { recursive: true });
  appendFileSync(
    join(systemDir, "meet-or-beat.js"),
    `
    Hooks.on("createActor", ({ type }) => type === "swnNpc" && console.error("An injected error"));
    Hooks.on("createItem", ({ type }) => type === "spell" && console.warn("Deprecated since Version 13"));
    Hooks.on("createItem", ({ type }) => type === "gear" && console.warn("A harmless warning"));
    Hooks.once("ready", () => (game.system.api.answer = () => Promise.reject(new Error("An injected rejection"))));`,
  );
  const { code, report } = await runAgainstSandbox({ systemDir });
  expect(report.match(/^FAIL.*\n.*/gm)).toEqual([
    expect.stringMatching(/swnNpc\s+Console error: An injected error/),
    expect.stringMatching(/spell\s+Console warning: Deprecated since/),
    expect.stringMatching(/SWN contest\s.*An injected rejection/),
    expect.stringMatching(/OSR\+ contest\s.*An injected rejection/),
  ]);
  expect(code).toBe(1);
});

test.each([
  ["Player1", "Player1 is not a GM."],
  ["Nobody", "Nobody is unknown or already connected."],
])("the command rejects the user %s", async (user, errorMessage) => {
  expect(await runAgainstSandbox({ foundry: 13 }, "--user", user)).toEqual({
    code: 1,
    report: expect.stringContaining(errorMessage),
  });
});

test("the command has no default URL", async () => {
  expect(await runSmokeCommand()).toEqual({ code: 1, report: expect.stringMatching(/^Usage: npm run smoke/) });
});
