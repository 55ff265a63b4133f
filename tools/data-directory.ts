// Where Foundry keeps its systems: https://foundryvtt.com/article/user-data/
import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { readJsonKey } from "./system-directory.ts";

/** The paths where Foundry creates its user data directory, in the order that it tries them. */
export function getDefaultDataDirectories(platform = process.platform, env = process.env, home = homedir()): string[] {
  if (platform === "win32") return [join(env.LOCALAPPDATA ?? join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library/Application Support/FoundryVTT")];
  return [join(home, ".local/share/FoundryVTT"), join(home, "FoundryVTT"), "/local/FoundryVTT"];
}

/** The Data/systems directory of the first of `candidates` that Foundry has used. */
export function findSystemsDirectory(candidates = getDefaultDataDirectories()): string {
  const dataDirectory = candidates.find(
    (directory) => isDirectory(join(directory, "Data")) || existsSync(getOptionsPath(directory)),
  );
  if (dataDirectory) return resolveSystemsDirectory(dataDirectory);
  throw new Error(
    `Found no Foundry data directory at ${candidates.join(" or ")}. ` +
      "Pass it as an argument: it is the User Data Path in Foundry's Application Configuration.",
  );
}

/** Resolves `inputPath` (a user data directory, its Data, or Data/systems) to Data/systems. */
export function resolveSystemsDirectory(inputPath: string): string {
  const directory = resolve(inputPath);
  if (!isDirectory(directory)) throw new Error(`There is no directory at ${directory}.`);

  const dataPath = readDataPath(directory);
  if (dataPath) {
    if (isDirectory(join(dataPath, "Data"))) return join(dataPath, "Data/systems");
    throw new Error(
      `${getOptionsPath(directory)} sets dataPath to ${dataPath}, which has no Data directory. Pass the Data directory itself.`,
    );
  }
  if (isDirectory(join(directory, "Data"))) return join(directory, "Data/systems");
  if (basename(directory) === "Data") return join(directory, "systems");
  if (basename(directory) === "systems" && basename(dirname(directory)) === "Data") return directory;
  throw new Error(
    `${directory} is not Foundry's user data directory (the one that holds Data), its Data, or Data/systems.`,
  );
}

/** When a GM changes the User Data Path, the old directory's options point to the new one. */
function readDataPath(directory: string): string | undefined {
  const dataPath = existsSync(getOptionsPath(directory)) && readJsonKey(getOptionsPath(directory), "dataPath");
  return typeof dataPath === "string" && dataPath ? resolve(directory, dataPath) : undefined;
}

function getOptionsPath(directory: string): string {
  return join(directory, "Config/options.json");
}

function isDirectory(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
