// Decides when this client repairs ledgers. No timer is involved: a late or repeated write changes nothing.
import { COSTS_BY_DOCUMENT_UUID } from "../chat/message-index.ts";
import { runWithErrorNotification } from "../foundry/notifications.ts";
import { registerCommonOperations } from "../resources/operation-types.ts";
import { registerTokenBarEdits } from "../resources/relative-edits.ts";
import { findResourceModel } from "../resources/resource-model.ts";
import type { LedgerDocument } from "../resources/stored-ledger.ts";
import { registerCostSection } from "./card-section.ts";
import { getMessageCosts } from "./cost-data.ts";
import { hasActivePayment } from "./pay-costs.ts";
import { indexCancelledCosts, settleDocuments, withdrawMessage } from "./settle.ts";

/** The client that posts a message writes its costs, unless it has disconnected or reloaded since. */
const isPosterConnected = ({ author, isAuthor }: ChatMessage): boolean =>
  isAuthor ? hasActivePayment() : (author?.active ?? false);

function repairDocuments(uuids: readonly string[]): void {
  void runWithErrorNotification(async () => {
    for (const message of await settleDocuments(uuids)) {
      if ((message.isAuthor || game.user.isActiveGM) && !isPosterConnected(message)) await withdrawMessage(message);
    }
  });
}

function onCreateMessage(message: ChatMessage): void {
  const uuids = [...getMessageCosts(message).map(({ uuid }) => uuid), ...indexCancelledCosts(message)];
  if (uuids.length && !isPosterConnected(message)) repairDocuments(uuids);
}

/**
 * A write that crossed another has stored a value that lacks the other's entry, and the last writer sees both. An external
 * write, also one to an actor's `items`, leaves entries to store.
 */
function onWriteDocument(document: LedgerDocument | null, userId: string): void {
  if (!document || userId !== game.user.id || document.pack) return;
  const items = document instanceof Actor ? document.items.contents : [];
  const changedItems = items.filter((item) => !foundry.utils.isEmpty(findResourceModel(item)?.inferredEntries ?? {}));
  const uuids = [document, ...changedItems].map(({ uuid }) => uuid);
  void runWithErrorNotification(() => settleDocuments(uuids, () => false));
}

export function registerCosts(): void {
  registerCommonOperations();
  registerTokenBarEdits();
  registerCostSection();
  Hooks.on("createChatMessage", onCreateMessage);
  for (const documentName of ["Actor", "Item"] as const) {
    Hooks.on(`create${documentName}`, (document: LedgerDocument, _options: unknown, userId: string) =>
      onWriteDocument(document, userId),
    );
    Hooks.on(
      `update${documentName}`,
      (document: LedgerDocument, _changes: unknown, _options: unknown, userId: string) =>
        onWriteDocument(document, userId),
    );
  }
  Hooks.on("updateToken", (token, changes, _options, userId) => {
    if ("delta" in changes) onWriteDocument(token.actor, userId);
  });
  Hooks.once("ready", () => repairDocuments(COSTS_BY_DOCUMENT_UUID.keys));
  Hooks.on("userConnected", (_user, isConnected) => {
    if (!isConnected) repairDocuments(COSTS_BY_DOCUMENT_UUID.keys);
  });
}
