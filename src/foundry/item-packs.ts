// Reads Item compendiums. The types know neither a system's subtypes nor the fields that an index was asked for.

export interface ItemPack {
  collection: string;
  title: string;
  getIndex(options: { fields: string[] }): Promise<{ contents: ItemIndexEntry[] }>;
}

/** Plain data as it is stored: neither migrated nor completed with defaults. */
export interface ItemIndexEntry {
  uuid: string;
  name: string;
  type: string;
  img?: string | null;
  system?: Record<string, unknown>;
}

/** Returns the Item compendiums that this user may read. */
export const getItemPacks = (): ItemPack[] =>
  game.packs.filter(({ documentName, visible }) => documentName === "Item" && visible) as unknown as ItemPack[];

export const loadItemIndex = async (pack: ItemPack, fields: string[]): Promise<ItemIndexEntry[]> =>
  (await pack.getIndex({ fields })).contents;

/** Returns a prepared item that is not stored, or undefined if its data is invalid. */
export function createTemporaryItem({ name, type, system = {} }: Omit<ItemIndexEntry, "uuid">): Item | undefined {
  try {
    // The constructor mutates the data that it is given.
    return new Item.implementation({ name, type, system: structuredClone(system) } as Item.CreateData);
  } catch {
    return undefined;
  }
}

/** Loads an item of the world or of a compendium. */
export async function loadItem(uuid: string): Promise<Item | undefined> {
  const document: unknown = await fromUuid(uuid as `Item.${string}`);
  return document instanceof Item ? document : undefined;
}

/** Loads every item of the compendium `collection`. A missing compendium has none. */
export async function loadPackItems(collection: string): Promise<Item[]> {
  const documents: unknown[] = (await game.packs.get(collection)?.getDocuments()) ?? [];
  return documents.filter((document) => document instanceof Item);
}
