// A compendium folder is a document in the pack's own database, under the key `!folders!<id>`.
import { addDatabaseKeys, createDocumentId, type PackDocument } from "./documents.ts";
import type { EntrySource } from "./source-files.ts";

export const getFolderId = (pack: string, path: string | undefined): string | null =>
  path ? createDocumentId(pack, "!folders", path) : null;

const listPathAndAncestors = (path: string): string[] =>
  path.split("/").map((_name, index, names) => names.slice(0, index + 1).join("/"));

/** Returns the folders that `sources` name, with their ancestors. */
export function buildFolders(pack: string, documentName: string, sources: readonly EntrySource[]): PackDocument[] {
  const paths = new Set(sources.flatMap(({ folder }) => (folder ? listPathAndAncestors(folder) : [])));
  return [...paths].map((path) => {
    const names = path.split("/");
    return addDatabaseKeys("folders", {
      _id: createDocumentId(pack, "!folders", path),
      name: names.at(-1) ?? path,
      type: documentName,
      folder: getFolderId(pack, names.slice(0, -1).join("/")),
      sorting: "a",
    });
  });
}
