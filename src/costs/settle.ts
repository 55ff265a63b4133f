// Writes what a ledger lacks. Every owner would write the same entries, so it is safe to call at any time, on any client.
import { buildWithdrawalOptions } from "../chat/deletion.ts";
import { COSTS_BY_DOCUMENT_UUID } from "../chat/message-index.ts";
import type { ReplyMessageModel } from "../chat/message-models.ts";
import { getCreatedTime } from "../chat/message-time.ts";
import { REPLY_TYPES } from "../chat/reply-types.ts";
import { getRootMessage, loadThread } from "../chat/threads.ts";
import { isUndoAccepted } from "../chat/undo.ts";
import {
  deleteMessages,
  findDocumentByUuid,
  getMessagesByIds,
  getSourceProperty,
  type UpdateData,
  updateDocument,
} from "../foundry/documents.ts";
import { applyOperation, canAffordOperations } from "../resources/operation-types.ts";
import { buildLedgerOptions, findResourceModel, type ResourceModel } from "../resources/resource-model.ts";
import {
  buildCompactionChanges,
  buildEntryChanges,
  getWrittenValuePath,
  type LedgerDocument,
} from "../resources/stored-ledger.ts";
import { evaluateLedger, getCheckpointTime, type Ledger, type LedgerEntry } from "../rules/ledger.ts";
import { getMessageCosts } from "./cost-data.ts";
import { buildWithdrawal, getMissingEntries } from "./missing-entries.ts";

type Model = ResourceModel<LedgerDocument>;

/** Selects the messages whose costs are written. Cancellations are always written. */
export type MessageFilter = (message: ChatMessage) => boolean;

interface Settlement {
  entries: Record<string, LedgerEntry>;
  /** The selected messages whose costs exceed what the earlier ones have left. */
  unpayableMessages: ChatMessage[];
  /** No cost is missing besides `entries`. */
  isComplete: boolean;
}

/** Returns true while a feature has yet to write an entry that a checkpoint of `document` could replace. */
type CompactionGuard = (document: LedgerDocument) => boolean;

const compactionGuards: CompactionGuard[] = [];

export function registerCompactionGuard(guard: CompactionGuard): void {
  compactionGuards.push(guard);
}

function canAffordEntry({ ledger }: Model, earlierEntries: Ledger, entry: LedgerEntry): boolean {
  const initialEntry = { ...entry, operations: [] };
  const values = evaluateLedger({ ...ledger, ...earlierEntries, initialEntry }, applyOperation);
  return canAffordOperations(values, entry.operations ?? []);
}

function planSettlement(model: Model, filter: MessageFilter): Settlement {
  const { uuid } = model.parent;
  const checkpointTime = getCheckpointTime(model.ledger);
  const settlement: Settlement = { entries: {}, unpayableMessages: [], isComplete: true };
  // Messages with equal timestamps stay in their order of arrival, which is the order in which their authors validate them.
  const messages = COSTS_BY_DOCUMENT_UUID.getMessages(uuid).sort((a, b) => getCreatedTime(a) - getCreatedTime(b));
  for (const message of messages) {
    const missingEntries = Object.entries(getMissingEntries(model, message));
    // This keeps the work independent of the length of the log. A cancellation indexes it again.
    if (!missingEntries.length && getCreatedTime(message) <= checkpointTime) {
      COSTS_BY_DOCUMENT_UUID.removeMessage(uuid, message);
    }
    const isCancelled = missingEntries.some(([, { cancels }]) => cancels);
    for (const [key, entry] of missingEntries) {
      if (isCancelled || (filter(message) && canAffordEntry(model, settlement.entries, entry))) {
        settlement.entries[key] = entry;
        continue;
      }
      settlement.isComplete = false;
      if (filter(message)) settlement.unpayableMessages.push(message);
    }
  }
  return settlement;
}

/** Builds the changes that add `entries`, and that make the stored values equal to the result. */
function buildLedgerChanges({ parent, ledger, inferredEntries, resourcePaths }: Model, entries: Ledger): UpdateData {
  const changes = buildEntryChanges(parent, { ...inferredEntries, ...entries });
  for (const [path, value] of evaluateLedger({ ...ledger, ...entries }, applyOperation)) {
    const copyPaths = [`system.${path}`, getWrittenValuePath(parent, path)];
    const isStale = copyPaths.some((copyPath) => getSourceProperty(parent, copyPath) !== value);
    if (isStale && resourcePaths.includes(path)) for (const copyPath of copyPaths) changes[copyPath] = value;
  }
  return changes;
}

async function sendChanges(document: LedgerDocument, changes: UpdateData): Promise<void> {
  if (foundry.utils.isEmpty(changes)) return;
  try {
    await updateDocument(document, changes, buildLedgerOptions());
  } catch (error) {
    // A document that was deleted in the meantime owes nothing.
    if (findDocumentByUuid(document.uuid)) throw error;
  }
}

/** Adds `entries` that are not the cost of a message. */
export const writeEntries = (model: Model, entries: Ledger): Promise<void> =>
  sendChanges(model.parent, buildLedgerChanges(model, entries));

function findOwnedModel(uuid: string): Model | undefined {
  const document = findDocumentByUuid(uuid);
  return document?.isOwner ? findResourceModel(document) : undefined;
}

/** Deletes `message`, and makes sure that its costs do not count even if another client has written them. */
export async function withdrawMessage(message: ChatMessage): Promise<void> {
  const models = getMessageCosts(message).flatMap(({ uuid }) => findOwnedModel(uuid) ?? []);
  const writes = models.map((model) => sendChanges(model.parent, buildLedgerChanges(model, buildWithdrawal(message))));
  await Promise.all([deleteMessages([message.id ?? ""], buildWithdrawalOptions()), ...writes]);
}

async function settleDocument(model: Model, filter: MessageFilter): Promise<ChatMessage[]> {
  const { entries, unpayableMessages, isComplete } = planSettlement(model, filter);
  // A checkpoint declares every earlier cost paid, so none may be missing.
  const canCompact = isComplete && foundry.utils.isEmpty({ ...model.inferredEntries, ...entries });
  const compaction = canCompact ? buildCompactionChanges(model.parent, model.ledger) : {};
  // A guard may read many messages, so it is asked only when a checkpoint is due.
  const isGuarded = !foundry.utils.isEmpty(compaction) && compactionGuards.some((guard) => guard(model.parent));
  await sendChanges(model.parent, { ...buildLedgerChanges(model, entries), ...(!isGuarded && compaction) });
  return unpayableMessages;
}

/** Skips the documents that this user does not own. Returns the messages that cannot be paid. */
export async function settleDocuments(
  uuids: Iterable<string>,
  filter: MessageFilter = () => true,
): Promise<ChatMessage[]> {
  const models = [...new Set(uuids)].flatMap((uuid) => findOwnedModel(uuid) ?? []);
  return [...new Set((await Promise.all(models.map((model) => settleDocument(model, filter)))).flat())];
}

function getCancelledMessages(message: ChatMessage): ChatMessage[] {
  const root = getRootMessage(message);
  if (root && isUndoAccepted(message)) return [root];
  const { reply } = message.system as Partial<ReplyMessageModel>;
  if (!root || !reply || !REPLY_TYPES.getEntry(reply.type).cancelsCosts) return [];
  return getMessagesByIds(loadThread(root)?.cancellations.keys() ?? []);
}

/** Indexes the costs that are cancelled on the card of `message` again, and returns the UUIDs of their documents. */
export function indexCancelledCosts(message: ChatMessage): string[] {
  return getCancelledMessages(message).flatMap((cancelledMessage) => {
    const uuids = getMessageCosts(cancelledMessage).map(({ uuid }) => uuid);
    for (const uuid of uuids) COSTS_BY_DOCUMENT_UUID.addMessage(uuid, cancelledMessage);
    return uuids;
  });
}
