import { createHash } from "node:crypto";
import manifest from "../../system.json" with { type: "json" };

export type Fields = Record<string, unknown>;

/** A document as Foundry stores it. */
export interface PackDocument extends Fields {
  _id: string;
  name: string;
}

/** The same names give the same id in every build, so links to an entry stay valid after an update. */
export const createDocumentId = (...names: string[]): string =>
  createHash("sha256").update(names.join("/")).digest("hex").slice(0, 16);

// Foundry cannot migrate an entry that is stamped with a newer version than its own.
const _stats = { coreVersion: manifest.compatibility.minimum, systemId: manifest.id, systemVersion: manifest.version };

const EMBEDDED_FIELDS = ["items", "effects", "pages"];

/**
 * Adds the database keys of `entry` and its descendants, without which the compiler silently skips an entry.
 * `collection` and `idPath` are dotted paths for an embedded document.
 */
export function addDatabaseKeys(collection: string, entry: PackDocument, idPath = entry._id): PackDocument {
  const children = EMBEDDED_FIELDS.filter((field) => field in entry).map((field): [string, PackDocument[]] => [
    field,
    (entry[field] as PackDocument[]).map((child, index) =>
      addDatabaseKeys(`${collection}.${field}`, { ...child, sort: (index + 1) * 100_000 }, `${idPath}.${child._id}`),
    ),
  ]);
  return { ...entry, ...Object.fromEntries(children), _stats, _key: `!${collection}!${idPath}` };
}

export interface PageSource {
  /** The source of the page's id, so that `title` can change. */
  slug: string;
  title: string;
  html: string;
}

const HTML_FORMAT = 1;

export function createJournal(pack: string, name: string, pages: PageSource[]): PackDocument {
  return addDatabaseKeys("journal", {
    _id: createDocumentId(pack, name),
    name,
    pages: pages.map(({ slug, title, html }) => ({
      _id: createDocumentId(pack, name, slug),
      name: title,
      type: "text",
      text: { content: html, format: HTML_FORMAT },
    })),
  });
}
