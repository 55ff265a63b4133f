// The documents that carry `system.formatVersion`.
import { getCreatedTime } from "../chat/message-time.ts";
import { MESSAGE_TYPES } from "../chat/message-types.ts";
import { ACTOR_TYPES, ITEM_TYPES } from "../config/document-types.ts";
import { getSourceProperty } from "../foundry/documents.ts";
import { localizeKey } from "../foundry/i18n.ts";

export type VersionedDocument = Actor | Item | ChatMessage;

const TYPE_REGISTRIES = { Actor: ACTOR_TYPES, Item: ITEM_TYPES, ChatMessage: MESSAGE_TYPES };

/** Whether this system registers `type`, as opposed to Foundry or a module. */
export const isSystemType = ({
  documentName,
  type,
}: Pick<VersionedDocument, "documentName"> & { type: string }): boolean =>
  TYPE_REGISTRIES[documentName].findEntry(type) !== undefined;

/** Returns undefined for a type that this system does not register. */
export const getStoredFormatVersion = (document: VersionedDocument): number | undefined =>
  isSystemType(document) ? (getSourceProperty(document, "system.formatVersion") as number | undefined) : undefined;

export function getDocumentLabel(document: VersionedDocument | TokenDocument): string {
  if (document instanceof ChatMessage) {
    const time = new Date(getCreatedTime(document)).toLocaleString(game.i18n.lang);
    return localizeKey("Migration.message", { id: document.id ?? "", time });
  }
  return document.parent ? `${document.name} (${document.parent.name})` : document.name;
}
