import { join } from "node:path";
import { expect, test } from "vitest";
import { readDirectory, createTempDirectory } from "./directories.js";
import { runCli, startDemo } from "./processes.js";

test("install copies the whole build", () => {
  const dataDirectory = createTempDirectory({ "Data/": "" });
  const target = join(dataDirectory, "Data/systems/meet-or-beat");
  expect(runCli("install", dataDirectory)).toMatchObject({ status: 0, stdout: expect.stringContaining(target) });
  expect(readDirectory(target)).toEqual(readDirectory("dist"));
});

test("demo serves the system at the URL that it prints, and a second instance reports that the port is in use", async () => {
  const demo = await startDemo();
  expect(demo.output).toContain("v14");

  const url = new URL(demo.url);
  expect((await fetch(url)).status).toBe(200);
  expect(await (await fetch(new URL("/systems/meet-or-beat/system.json", url))).json()).toHaveProperty(
    "id",
    "meet-or-beat",
  );
  expect(runCli("demo", "--port", url.port, "--no-open")).toMatchObject({
    status: 1,
    stderr: `Port ${url.port} is in use. Choose another with --port.\n`,
  });
});

test.each([
  ["demo --port eighty", /--port takes an integer .* not "eighty"/],
  ["demo --port 65536", /--port takes an integer/],
  ["demo --foundry 12", /--foundry takes 13 or 14, not "12"/],
  ["demo --world", /'--world <value>' argument missing/],
  ["demo --world=", /--world takes the path of a file/],
  ["demo --prot 1", /Unknown option '--prot'/],
  ["install My Data", /install takes one directory/],
  ["instal", /no command "instal"/],
])("`%s` fails with the cause and no stack trace", (commandLine, message) => {
  const { status, stderr } = runCli(...commandLine.split(" "));
  expect(status).toBe(1);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each([[[]], [["--help"]], [["demo", "-h"]]])("%j prints the usage", (args) => {
  expect(runCli(...args)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Usage:/) });
});
