import { isWorldDocumentName, parseUuidSegments } from "../../shared/world";
import { packs, collections } from "../core/registry";
import type { ClientDocument } from "./document";

function resolveEmbedded(
  root: ClientDocument | undefined,
  [, ...segments]: ReturnType<typeof parseUuidSegments>,
): ClientDocument | null {
  return segments.reduce((parent, [name, id]) => parent?.getEmbeddedCollection(name).get(id), root) ?? null;
}

export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): ClientDocument | null {
  if (uuid?.startsWith("Compendium.") && strict) throw new Error(`${uuid} cannot be retrieved synchronously`);
  const segments = parseUuidSegments(uuid ?? "");
  const [name, id] = segments[0] ?? [""];
  return resolveEmbedded(isWorldDocumentName(name) ? collections[name].get(id) : undefined, segments);
}

export async function fromUuid(uuid: string | null | undefined): Promise<ClientDocument | null> {
  const [, pack, path] = /^Compendium\.([^.]+\.[^.]+)\.(.+)/.exec(uuid ?? "") ?? [];
  if (!path) return fromUuidSync(uuid, { strict: false });
  const segments = parseUuidSegments(path);
  return resolveEmbedded(await packs.get(pack)?.getDocument(segments[0]?.[1] ?? ""), segments);
}
