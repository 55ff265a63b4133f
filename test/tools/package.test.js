// The npm package, as its user gets it: packed, and unpacked with nothing but its production dependencies.
import { execSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { readDirectory, createTempDirectory } from "./directories.js";
import { startDemo } from "./processes.js";

const readPackage = (directory) => JSON.parse(readFileSync(join(directory, "package.json"), "utf8"));

/** Packs a copy without its scripts: npm may run `prepare` regardless, and other tests are reading the build. */
function createTarball() {
  const copy = createTempDirectory();
  for (const name of readdirSync(".").filter((name) => ![".git", "node_modules"].includes(name)))
    cpSync(name, join(copy, name), { recursive: true });
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...readPackage("."), scripts: {} }));
  const command = "npm pack --ignore-scripts --offline --no-update-notifier --silent";
  const env = { ...process.env, npm_config_cache: createTempDirectory() };
  return join(copy, execSync(command, { cwd: copy, env, encoding: "utf8" }).trim());
}

/** Returns the paths of the extracted package and of its bin. */
function extractTarball(tarball) {
  const root = createTempDirectory();
  cpSync(tarball, join(root, "package.tgz"));
  execSync("tar -xzf package.tgz", { cwd: root });
  const directory = join(root, "package");
  const { bin, dependencies } = readPackage(directory);
  for (const name of Object.keys(dependencies)) {
    const link = join(root, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve("node_modules", name), link, "junction");
  }
  return { directory, bin: join(directory, bin["meet-or-beat"]) };
}

// Packing is the slow step, so one package serves all the assertions.
test("the package holds its notices, installs the whole system, and serves it and the sandbox on loopback", async () => {
  const { directory, bin } = extractTarball(createTarball());
  expect(readdirSync(directory)).toEqual(expect.arrayContaining(["LICENSE", "NOTICE"]));
  const dataDirectory = createTempDirectory({ "Data/": "" });
  const { status, stderr } = spawnSync(process.execPath, [bin, "install", dataDirectory], {
    cwd: dataDirectory,
    encoding: "utf8",
  });
  expect(status, stderr).toBe(0);
  expect(readDirectory(join(dataDirectory, "Data/systems/meet-or-beat"))).toEqual(readDirectory("dist"));

  const { url } = await startDemo([], { cliPath: bin, cwd: tmpdir() });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const fetchText = async (path) => Buffer.from(await (await fetch(`${url}/${path}`)).arrayBuffer()).toString();
  expect(await fetchText("")).toBe(readFileSync("build/sandbox/index.html", "utf8"));
  for (const [prefix, buildDirectory] of [
    ["sandbox", "build/sandbox"],
    ["systems/meet-or-beat", "dist"],
  ]) {
    for (const [path, text] of Object.entries(readDirectory(buildDirectory)))
      expect(await fetchText(`${prefix}/${path}`), path).toBe(text);
  }
});
