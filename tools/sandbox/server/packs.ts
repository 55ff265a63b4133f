import { cp, mkdir, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const jsonByDirectory = new Map<string, Promise<string>>();

/** The documents of a LevelDB pack, as a JSON array. */
export function readPack(packDirectory: string): Promise<string> {
  const json = jsonByDirectory.get(packDirectory) ?? extractPackJson(packDirectory);
  jsonByDirectory.set(packDirectory, json);
  return json;
}

/** Opening a LevelDB locks and rewrites it, so this reads a copy. */
async function extractPackJson(packDirectory: string): Promise<string> {
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const temporaryDirectory = await mkdtemp(join(tmpdir(), "sandbox-pack-"));
  const [copyDirectory, outputDirectory] = [join(temporaryDirectory, "copy"), join(temporaryDirectory, "documents")];
  try {
    await cp(packDirectory, copyDirectory, { recursive: true });
    await mkdir(outputDirectory);
    // The sandbox lists a pack's documents without their folders.
    await extractPack(copyDirectory, outputDirectory, { transformEntry: ({ _key }) => !_key.startsWith("!folders!") });
    const files = (await readdir(outputDirectory)).map((file) => readFile(join(outputDirectory, file), "utf8"));
    return `[${(await Promise.all(files)).join(",")}]`;
  } finally {
    await rm(temporaryDirectory, { recursive: true });
  }
}
