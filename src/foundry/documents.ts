// The types cover neither dotted paths nor a system's subtypes, so all writes go through the casts in this file.
import { throwUserError } from "../rules/user-error.ts";
import { trackWrite } from "./pending-writes.ts";

export type UpdateData = Record<string, unknown>;

export type UpdatableDocument = Actor | Item | ActiveEffect | ChatMessage | TokenDocument;

/** An update that is calculated but not yet sent. */
export interface DocumentUpdate {
  document: Actor | Item;
  changes: UpdateData;
}

interface UntypedDocument {
  update(changes: UpdateData, options: object): Promise<unknown>;
  updateSource(changes: UpdateData): unknown;
}

export async function updateDocument(
  document: UpdatableDocument,
  changes: UpdateData,
  options: object = {},
): Promise<void> {
  await trackWrite((document as unknown as UntypedDocument).update(changes, options));
}

export async function updateDocuments(updates: readonly DocumentUpdate[]): Promise<void> {
  await Promise.all(updates.map(({ document, changes }) => updateDocument(document, changes)));
}

/** Changes a document that is about to be created. */
export function updateSource(document: UpdatableDocument, changes: UpdateData): void {
  (document as unknown as UntypedDocument).updateSource(changes);
}

/** Returns the stored value at `path`, without effects or derived values. */
export const getSourceProperty = (document: UpdatableDocument, path: string): unknown =>
  foundry.utils.getProperty(document._source, path);

export async function createMessage(data: object, options: object = {}): Promise<ChatMessage> {
  const message = await ChatMessage.implementation.create(data as ChatMessage.CreateData, options);
  if (!message) throwUserError("notPosted");
  return message;
}

/** Omits the ids of deleted messages. */
export const getMessagesByIds = (ids: Iterable<string>): ChatMessage[] =>
  [...ids].flatMap((id) => game.messages.get(id) ?? []);

/** Retries with the remaining `ids`, because the whole call fails if another user deletes one of them first. */
export async function deleteMessages(ids: string[], options: object = {}): Promise<void> {
  try {
    await ChatMessage.implementation.deleteDocuments(ids, options);
  } catch (error) {
    const remainingIds = ids.filter((id) => game.messages.has(id));
    if (remainingIds.length === ids.length) throw error;
    if (remainingIds.length) await deleteMessages(remainingIds, options);
  }
}

export async function createActors(data: readonly object[]): Promise<Actor[]> {
  return Actor.implementation.createDocuments(data as Actor.CreateData[]);
}

export async function createWorldItems(data: readonly object[]): Promise<Item[]> {
  return Item.implementation.createDocuments(data as Item.CreateData[]);
}

export async function createItem(actor: Actor, data: object, options: object = {}): Promise<Item | undefined> {
  const [item] = await actor.createEmbeddedDocuments("Item", [data as Item.CreateData], options);
  return item;
}

/** Succeeds also if another user deletes `item` first. */
export async function deleteItem(actor: Actor, item: Item): Promise<void> {
  try {
    await item.delete();
  } catch (error) {
    if (actor.items.has(item.id ?? "")) throw error;
  }
}

/** Finds an actor or item of this world. */
export function findDocumentByUuid(uuid: string): Actor | Item | undefined {
  try {
    const document: unknown = fromUuidSync(uuid as `Actor.${string}`);
    return document instanceof Actor || document instanceof Item ? document : undefined;
  } catch {
    // `fromUuidSync` throws for the actor of a token that has since been linked, and may throw for a compendium UUID.
    return undefined;
  }
}

export function findActorByUuid(uuid: string | undefined): Actor | undefined {
  const document = uuid ? findDocumentByUuid(uuid) : undefined;
  return document instanceof Actor ? document : undefined;
}

/** `name` is used in the error if no actor has `uuid`. */
export function requireActorByUuid(uuid: string | undefined, name: string): Actor {
  const actor = findActorByUuid(uuid);
  if (!actor) throwUserError("actorDeleted", { name });
  return actor;
}

/** Includes players who own `actor` through its default ownership. */
export const getPlayerOwners = (actor: Actor): User[] =>
  game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
