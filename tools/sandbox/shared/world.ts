import {
  applyChanges,
  toPlainObject,
  toObjectArray,
  toStringOrEmpty,
  deepClone,
  mergeById,
  type Data,
} from "./data.ts";

/** The `WorldData` key of each document name, in the order in which clients initialize the collections. */
export const WORLD_COLLECTION_KEYS = {
  User: "users",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  ChatMessage: "messages",
} as const;

export type WorldDocumentName = keyof typeof WORLD_COLLECTION_KEYS;
export type DocumentName = WorldDocumentName | "ActiveEffect" | "Token" | "Combatant" | "JournalEntryPage";

/** Settings are keyed `namespace.key`; one of user scope is keyed `userId:namespace.key`. */
export type WorldData = Record<(typeof WORLD_COLLECTION_KEYS)[WorldDocumentName], Data[]> & { settings: Data };

/** The field that stores each embedded collection, by parent and child document name. */
export const EMBEDDED_FIELDS: Partial<Record<DocumentName, Partial<Record<DocumentName, string>>>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
};

export const OWNERSHIP_LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;

export const isWorldDocumentName = (name: string): name is WorldDocumentName =>
  Object.hasOwn(WORLD_COLLECTION_KEYS, name);

export function getOwnershipLevel(ownership: unknown, userId: string): number {
  const levels = toPlainObject(ownership);
  return Number(levels[userId] ?? levels.default ?? OWNERSHIP_LEVELS.NONE);
}

/** For `Scene.a.Token.b`, returns `[["Scene", "a"], ["Token", "b"]]`. */
export function parseUuidSegments(uuid: string): [DocumentName, string][] {
  return Array.from(uuid.matchAll(/([^.]+)\.?([^.]*)/g), ([, name, id]) => [name as DocumentName, toStringOrEmpty(id)]);
}

/** Returns the source of an unlinked token's actor: `base` merged with the token's `delta`. */
export function buildSyntheticActorData(base: Data, delta: unknown): Data {
  const { items, effects, ...changes } = toPlainObject(delta);
  const mergeEmbedded = (baseEntries: unknown, deltaEntries: unknown) =>
    deepClone(mergeById(toObjectArray(baseEntries), toObjectArray(deltaEntries)).filter((entry) => !entry._tombstone));
  return {
    ...applyChanges(deepClone(base), changes),
    _id: base._id,
    items: mergeEmbedded(base.items, items),
    effects: mergeEmbedded(base.effects, effects),
  };
}
