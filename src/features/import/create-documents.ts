import { createActors, createWorldItems } from "../../foundry/documents.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { throwUserError } from "../../rules/user-error.ts";
import type { DocumentDraft } from "./draft-builder.ts";
import { loadImportParsers } from "./formats.ts";
import { parseImportSources } from "./parse-sources.ts";

export interface CreatedDocuments {
  actors: Actor[];
  /** The world items. An actor's own items are not listed. */
  items: Item[];
}

export interface ImportResult extends CreatedDocuments {
  /** The errors, the warnings, and then the unmapped values. */
  notes: string[];
}

/** Documents per request: few requests, but enough for the progress bar to move. */
const BATCH_SIZE = 50;

function validatePermissions(drafts: readonly DocumentDraft[]): void {
  const documentNames = new Set(drafts.map(({ documentName }) => documentName));
  if (documentNames.has("Actor") && !game.user.can("ACTOR_CREATE")) throwUserError("importNotAllowed");
  if (documentNames.has("Item") && !game.user.can("ITEM_CREATE")) throwUserError("importItemsNotAllowed");
}

/** Returns the drafts from `startIndex` that one request can create. They have the same `documentName`. */
function getBatch(drafts: readonly DocumentDraft[], startIndex: number): DocumentDraft[] {
  const batch = drafts.slice(startIndex, startIndex + BATCH_SIZE);
  const endIndex = batch.findIndex(({ documentName }) => documentName !== batch[0]?.documentName);
  return endIndex < 0 ? batch : batch.slice(0, endIndex);
}

/** Creates `drafts` in order. A draft has no id, so no existing document is overwritten. */
export async function createDocumentsFromDrafts(
  drafts: readonly DocumentDraft[],
  onProgress?: (completedCount: number, totalCount: number) => void,
): Promise<CreatedDocuments> {
  validatePermissions(drafts);
  const created: CreatedDocuments = { actors: [], items: [] };
  for (let completedCount = 0; completedCount < drafts.length;) {
    const batch = getBatch(drafts, completedCount);
    const sources = batch.map(({ data }) => data);
    if (batch[0]?.documentName === "Item") created.items.push(...(await createWorldItems(sources)));
    else created.actors.push(...(await createActors(sources)));
    completedCount += batch.length;
    onProgress?.(completedCount, drafts.length);
  }
  return created;
}

/** Foundry can omit an invalid document from a batch and create the others. */
export function getCreationErrors(drafts: readonly DocumentDraft[], { actors, items }: CreatedDocuments): string[] {
  const createdNames = { Actor: actors.map(({ name }) => name), Item: items.map(({ name }) => name) };
  const errors: string[] = [];
  for (const { documentName, name } of drafts) {
    const index = createdNames[documentName].indexOf(name);
    if (index >= 0) createdNames[documentName].splice(index, 1);
    else errors.push(localizeKey("Import.notCreated", { name }));
  }
  return errors;
}

export async function createDocumentsFromText(text: string): Promise<ImportResult> {
  if (typeof text !== "string") throwUserError("importNotText");
  const { drafts, errors, warnings } = parseImportSources(
    [{ name: localizeKey("Import.text"), text }],
    await loadImportParsers(),
  );
  if (drafts.length === 0) throwUserError("importFailed", { causes: errors.join(" ") });
  const unmappedNotes = drafts.flatMap(({ name, unmapped }) =>
    unmapped.map((note) => localizeKey("Import.note", { name, note })),
  );
  const created = await createDocumentsFromDrafts(drafts);
  return { ...created, notes: [...errors, ...getCreationErrors(drafts, created), ...warnings, ...unmappedNotes] };
}
