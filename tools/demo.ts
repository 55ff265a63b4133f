// The `demo` command, which `npm start` runs.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import open from "open";
import { Autosave } from "./sandbox/server/autosave.ts";
import { createSampleWorld, type SandboxOptions, startSandbox } from "./sandbox/server/index.ts";
import { openWorldFile } from "./sandbox/server/world-file.ts";

// Foundry itself listens on 30000, and may be running.
export const DEFAULT_PORT = "30100";

type BuildDirectories = Pick<SandboxOptions, "systemDir" | "clientDir">;
type WorldOptions = Pick<SandboxOptions, "world" | "onChange">;

function parseDemoArguments(args: string[]) {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: "string", default: DEFAULT_PORT },
      foundry: { type: "string", default: "14" },
      world: { type: "string" },
      "no-open": { type: "boolean" },
    },
  });
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65535) {
    throw new Error(`--port takes an integer from 0 to 65535, not "${values.port}".`);
  }
  const foundry = ([13, 14] as const).find((version) => String(version) === values.foundry);
  if (!foundry) throw new Error(`--foundry takes 13 or 14, not "${values.foundry}".`);
  if (values.world === "") throw new Error("--world takes the path of a file, not an empty string.");
  const worldPath = values.world && resolveUserPath(values.world);
  return { port, foundry, worldPath, shouldOpenBrowser: !values["no-open"] };
}

/** `npm start` changes to the package's root, and puts the user's working directory in INIT_CWD. */
function resolveUserPath(path: string): string {
  const { npm_lifecycle_event: scriptName, INIT_CWD: userDirectory = "" } = process.env;
  return scriptName === "start" ? resolve(userDirectory, path) : resolve(path);
}

/** Opens the world file at `path`, and saves each change to it until the process is stopped. */
async function openPersistentWorld(path: string, systemDir: string): Promise<WorldOptions> {
  const file = await openWorldFile(path, () => createSampleWorld(systemDir));
  const autosave = new Autosave(file.save, (error) => {
    console.error((error as Error).message);
  });
  // The flush is synchronous, so neither a request nor a second Ctrl+C can interrupt it.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => process.exit(autosave.flushChanges() ? 0 : 1));
  }
  return {
    world: file.world,
    onChange(world) {
      autosave.scheduleSave(world);
    },
  };
}

export async function runDemoCommand(args: string[], directories: BuildDirectories): Promise<void> {
  const { port, foundry, worldPath, shouldOpenBrowser } = parseDemoArguments(args);
  const worldOptions = worldPath
    ? await openPersistentWorld(worldPath, directories.systemDir)
    : { world: await createSampleWorld(directories.systemDir) };
  const { url } = await startSandbox({ ...directories, ...worldOptions, port, foundry }).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    throw new Error(`Port ${port} is in use. Choose another with --port.`);
  });
  const persistence = worldPath ? `Changes are saved to ${worldPath}` : "Changes are not saved without --world FILE.";
  console.log(`The sandbox (emulating Foundry v${foundry}) is at ${url}\n${persistence}\nPress Ctrl+C to stop it.`);
  if (shouldOpenBrowser) await open(url).catch(() => console.log("No browser could be opened. Visit that URL."));
}
