import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import manifest from "../../system.json" with { type: "json" };
import type { PackDocument } from "./documents.ts";
import { buildFolders } from "./folders.ts";
import { GUIDE_PACK, buildGuide } from "./guide.ts";
import { writeDefaultIcons, writeEntryIcons } from "./icons.ts";
import { readPackSources } from "./source-files.ts";
import { buildActors, buildItems, buildJournals, getItemPackName, resolveActorItems } from "./sources.ts";

/** Compiles each pack that the manifest lists into `outputDirectory`, with the images that it references. */
export async function buildPacks(outputDirectory: string): Promise<void> {
  await Promise.all(
    manifest.packs.map((pack) => compileEntries(buildEntries(pack, outputDirectory), join(outputDirectory, pack.path))),
  );
  writeDefaultIcons(outputDirectory);
}

function buildEntries({ name, type }: { name: string; type: string }, outputDirectory: string): PackDocument[] {
  if (name === GUIDE_PACK) return [buildGuide("docs", outputDirectory)];
  if (type === "JournalEntry") return buildJournals(name);
  const sources = readPackSources(name);
  const folders = buildFolders(name, type, sources);
  writeEntryIcons(sources, outputDirectory);
  if (type === "Item") return [...folders, ...buildItems(name, sources)];
  const itemSources = readPackSources(getItemPackName(name));
  // An actor's copy of an item can replace its icon.
  writeEntryIcons(
    sources.flatMap((source) => resolveActorItems(source, itemSources)),
    outputDirectory,
  );
  return [...folders, ...buildActors(name, sources, itemSources)];
}

export async function compileEntries(entries: PackDocument[], packDirectory: string): Promise<void> {
  const sourceDirectory = await mkdtemp(join(tmpdir(), "meet-or-beat-pack-"));
  let packedCount = 0;
  try {
    for (const [index, entry] of entries.entries()) {
      await writeFile(join(sourceDirectory, `${String(index)}.json`), JSON.stringify(entry));
    }
    await compilePack(sourceDirectory, packDirectory, { transformEntry: () => packedCount++ });
  } finally {
    await rm(sourceDirectory, { recursive: true });
  }
  if (packedCount !== entries.length) {
    throw new Error(`${packDirectory} received only ${String(packedCount)} of its ${String(entries.length)} entries.`);
  }
}
