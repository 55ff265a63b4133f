#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { findSystemsDirectory, resolveSystemsDirectory } from "./data-directory.ts";
import { DEFAULT_PORT, runDemoCommand } from "./demo.ts";
import { installSystem } from "./install.ts";

const USAGE = `Usage:
  meet-or-beat install [DIR]      Install the system into Foundry. DIR is Foundry's user data directory,
                                  its Data, or Data/systems (default: Foundry's default location).
  meet-or-beat demo               Try the system in a sandbox that needs no Foundry licence.
      --port N                    The port to serve on (default: ${DEFAULT_PORT}; 0 picks a free one).
      --foundry 13|14             The Foundry version to emulate (default: 14).
      --world FILE                Load the world from FILE and save each change to it. If FILE does not
                                  exist, it is created from the sample world.
      --no-open                   Do not open a browser.`;

// These relative paths resolve from both tools/cli.ts and its bundle, build/cli.js.
const systemDir = fileURLToPath(new URL("../dist", import.meta.url));
const clientDir = fileURLToPath(new URL("../build/sandbox", import.meta.url));

async function runInstallCommand(args: string[]): Promise<void> {
  const [directory, ...extraArguments] = parseArgs({ args, allowPositionals: true }).positionals;
  if (extraArguments.length > 0) throw new Error("install takes one directory. Put a path that has spaces in quotes.");
  const targetDirectory = await installSystem(
    systemDir,
    directory === undefined ? findSystemsDirectory() : resolveSystemsDirectory(directory),
  );
  console.log(
    `Installed Meet or Beat in ${targetDirectory}\nRestart Foundry, then choose it as a new world's game system.`,
  );
}

const [command, ...args] = process.argv.slice(2);
try {
  if (!command || [command, ...args].some((arg) => arg === "--help" || arg === "-h")) console.log(USAGE);
  else if (command === "install") await runInstallCommand(args);
  else if (command === "demo") await runDemoCommand(args, { systemDir, clientDir });
  else throw new Error(`There is no command "${command}".\n\n${USAGE}`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
