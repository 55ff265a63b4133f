// Stamps new documents with the current format, and protects data that this release cannot read.
import type { SystemSource } from "../config/data-model.ts";
import { FORMAT_VERSION } from "../config/format-version.ts";
import { getChangedValue } from "../foundry/compatibility.ts";
import { type UpdateData, updateSource } from "../foundry/documents.ts";
import { notifyError } from "../foundry/notifications.ts";
import { registerUpdateValidator } from "../foundry/registration.ts";
import { UserError } from "../rules/user-error.ts";
import { UNMIGRATABLE_VERSION } from "./migrate-source.ts";
import {
  getDocumentLabel,
  getStoredFormatVersion,
  isSystemType,
  type VersionedDocument,
} from "./versioned-document.ts";

/** Notifies the user and returns false if writing data of `version` to `document` would lose some of it. */
function validateFormat(document: VersionedDocument, version = getStoredFormatVersion(document)): boolean {
  if (version === undefined || (version > UNMIGRATABLE_VERSION && version <= FORMAT_VERSION)) return true;
  const code = version === UNMIGRATABLE_VERSION ? "unmigratableDocument" : "newerFormat";
  notifyError(new UserError(code, { name: getDocumentLabel(document) }));
  return false;
}

const hasOldFormat = (document: VersionedDocument): boolean =>
  (getStoredFormatVersion(document) ?? FORMAT_VERSION) < FORMAT_VERSION;

/** The constructor has already converted the data. An actor's items have no hook of their own. */
function onPreCreate(document: VersionedDocument): boolean {
  const items = document instanceof Actor ? document.items.contents : [];
  if (![document, ...items].every((candidate) => validateFormat(candidate))) return false;
  const stamp = { system: { formatVersion: FORMAT_VERSION } };
  if (hasOldFormat(document)) updateSource(document, stamp);
  if (items.some(hasOldFormat)) {
    const itemSources = items.map((item) =>
      foundry.utils.mergeObject(item.toObject(), hasOldFormat(item) ? stamp : {}),
    );
    updateSource(document, { items: itemSources });
  }
  return true;
}

/** `changes` have been converted too, and carry `UNMIGRATABLE_VERSION` if that failed. */
function getChangedVersion(changes: UpdateData): number | undefined {
  const system = getChangedValue(changes, "system") as SystemSource | null | undefined;
  return system?.formatVersion === undefined ? undefined : Number(system.formatVersion);
}

/** Returns the versions that `changes` would write to `document` and to its items, as an import does. */
function getChangedVersions(document: VersionedDocument, changes: UpdateData): number[] {
  const items = getChangedValue(changes, "items");
  const itemChanges = (Array.isArray(items) ? (items as UpdateData[]) : []).filter(({ type }) =>
    isSystemType({ documentName: "Item", type: String(type) }),
  );
  return [...(isSystemType(document) ? [changes] : []), ...itemChanges].flatMap(
    (data) => getChangedVersion(data) ?? [],
  );
}

const validateUpdate = (document: VersionedDocument, changes: UpdateData): boolean =>
  validateFormat(document) &&
  getChangedVersions(document, changes).every((version) => validateFormat(document, version));

export function registerFormatGuard(): void {
  for (const documentName of ["Actor", "Item", "ChatMessage"] as const)
    Hooks.on(`preCreate${documentName}`, onPreCreate);
  Hooks.on("preUpdateChatMessage", validateUpdate);
  // An import replaces all of an actor or an item, so it must be validated even if it skips the hooks.
  registerUpdateValidator(CONFIG.Actor, validateUpdate);
  registerUpdateValidator(CONFIG.Item, validateUpdate);
}
