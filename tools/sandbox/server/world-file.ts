// Reads and writes the file of `npm start -- --world FILE`.
import { accessSync, constants, lstatSync, mkdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { writeFileAtomically } from "../../atomic-write.ts";
import { isPlainObject, getErrorMessage, type Data } from "../shared/data.ts";
import type { WorldData } from "../shared/world.ts";
import { assertWorldData } from "./world-schema.ts";

export interface WorldFile {
  /** The world as it was when the file was opened. */
  world: WorldData;
  save: (world: WorldData) => void;
}

interface Snapshot {
  world: WorldData;
  /** The top-level object of a file that holds the world under `world`, as those in test/worlds/ do. */
  wrapper?: Data;
}

/** Opens the world snapshot at `path`. If nothing exists there, creates the file from `createWorld()`. */
export async function openWorldFile(path: string, createWorld: () => Promise<WorldData>): Promise<WorldFile> {
  let snapshot = withErrorPrefix(`Cannot open the world file ${path}, so it was left unchanged`, () =>
    readSnapshot(path),
  );
  if (!snapshot) {
    snapshot = { world: await createWorld() };
    writeSnapshot(path, snapshot);
  }
  const { wrapper } = snapshot;
  return {
    world: snapshot.world,
    save(world) {
      writeSnapshot(path, { world, wrapper });
    },
  };
}

function readSnapshot(path: string): Snapshot | undefined {
  // Unlike `stat`, `lstat` finds a broken symbolic link, which must not be replaced.
  if (!lstatSync(path, { throwIfNoEntry: false })) return undefined;
  const snapshot = parseSnapshot(readRegularFile(path));
  // A rename would replace even a read-only file, and needs write access to the directory.
  withErrorPrefix("it is not writable", () => {
    accessSync(path, constants.W_OK);
    accessSync(dirname(realpathSync(path)), constants.W_OK);
  });
  return snapshot;
}

function readRegularFile(path: string): Buffer {
  const stats = withErrorPrefix("it is not readable", () => statSync(path));
  if (stats.isDirectory()) throw new Error("it is a directory");
  if (!stats.isFile()) throw new Error("it is not a regular file");
  return withErrorPrefix("it is not readable", () => readFileSync(path));
}

function parseSnapshot(bytes: Buffer): Snapshot {
  // Lenient decoding would replace invalid bytes, and the next save would make that permanent.
  const text = withErrorPrefix("it is not UTF-8 text", () => new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  if (text.trim() === "") throw new Error("it is empty");
  const json = withErrorPrefix("it is not valid JSON", (): unknown => JSON.parse(text));
  return withErrorPrefix("it is not a world snapshot", () => {
    if (!isPlainObject(json)) throw new Error("the top-level value is not an object");
    const wrapper = "world" in json ? json : undefined;
    const world = wrapper ? wrapper.world : json;
    assertWorldData(world);
    return { world, wrapper };
  });
}

function writeSnapshot(path: string, { world, wrapper }: Snapshot): void {
  const json = JSON.stringify(wrapper ? { ...wrapper, world } : world, null, 2);
  withErrorPrefix(`Cannot save the world file ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomically(path, `${json}\n`);
  });
}

function withErrorPrefix<Result>(prefix: string, action: () => Result): Result {
  try {
    return action();
  } catch (cause) {
    throw new Error(`${prefix}: ${getErrorMessage(cause)}`, { cause });
  }
}
