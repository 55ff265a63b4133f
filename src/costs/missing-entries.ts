// Compares a document's ledger with the chat log, which decides what the ledger must hold.
import { isDuplicateMessage, ReplyMessageModel } from "../chat/message-models.ts";
import { getCreatedTime } from "../chat/message-time.ts";
import type { ReplyAuthor } from "../chat/thread-state.ts";
import { getMessageAuthor, getRootMessage, loadThread } from "../chat/threads.ts";
import { findUndoMessage } from "../chat/undo.ts";
import { findDocumentByUuid } from "../foundry/documents.ts";
import { getOperationPaths } from "../resources/operation-types.ts";
import { findResourceModel, type ResourceModel } from "../resources/resource-model.ts";
import type { LedgerDocument } from "../resources/stored-ledger.ts";
import { getCheckpointTime, type Ledger, type LedgerEntry, type ResourceOperation } from "../rules/ledger.ts";
import { type CostData, getMessageCosts } from "./cost-data.ts";

type Model = ResourceModel<LedgerDocument>;

/** Any client can write a message, so a cost counts only if the author could have written the document itself. */
export function canChangeDocument({ parent }: Model, { id, isGM }: ReplyAuthor): boolean {
  const user = game.users.get(id);
  return isGM || (user !== undefined && parent.testUserPermission(user, "OWNER"));
}

export function buildEntry(model: Model, time: number, operations: ResourceOperation[]): LedgerEntry {
  return { time, operations, initialValues: model.getInitialValues(getOperationPaths(operations)) };
}

const buildReversal = (model: Model, { deltas }: CostData): ResourceOperation[] =>
  deltas.flatMap(({ path, delta }) => {
    const isFlag = typeof model.getResourceValue(path) === "boolean";
    return (isFlag ? model.buildAssignment(path, delta < 0) : model.buildAddition(path, -delta)).operations;
  });

export const getCancellationKey = (messageId: string): string => `${messageId}-cancel`;

/** Builds the entry that removes the cost of a `message` that never counted, even if that cost is written later. */
export function buildWithdrawal(message: ChatMessage): Ledger {
  const [key, time] = [message.id ?? "", getCreatedTime(message)];
  return { [getCancellationKey(key)]: { time, initialValues: [], cancels: { key, time } } };
}

function findUndoEvent(message: ChatMessage): { time: number; author: ReplyAuthor } | undefined {
  const undoMessage = findUndoMessage(message);
  return undoMessage && { time: getCreatedTime(undoMessage), author: getMessageAuthor(undoMessage) };
}

/** Returns the entries that `message` requires in the ledger of `model`, except its own if that is stored. */
function getRequiredEntries(model: Model, message: ChatMessage, cost: CostData): Ledger {
  const [key, time] = [message.id ?? "", getCreatedTime(message)];
  if (isDuplicateMessage(message)) return buildWithdrawal(message);
  const root = getRootMessage(message);
  const thread = root && loadThread(root);
  const isReply = message.system instanceof ReplyMessageModel;
  if (isReply && !thread) return {};
  if (thread && !thread.acceptedIds.has(key)) return key in model.ledger ? buildWithdrawal(message) : {};

  // A cost without operations is already part of the stored values, like one that a checkpoint has replaced.
  const hasEntry = cost.operations.length > 0;
  const entries = hasEntry && !(key in model.ledger) ? { [key]: buildEntry(model, time, cost.operations) } : {};
  const cancellation = thread?.cancellations.get(key) ?? findUndoEvent(message);
  if (!cancellation || !canChangeDocument(model, cancellation.author)) return entries;
  const reversal = buildEntry(model, cancellation.time, buildReversal(model, cost));
  return { ...entries, [getCancellationKey(key)]: { ...reversal, cancels: { key, time: hasEntry ? time : 0 } } };
}

/** Returns the entries that `message` requires and that the ledger of `model` lacks. */
export function getMissingEntries(model: Model, message: ChatMessage): Ledger {
  const { parent, ledger, resourcePaths } = model;
  const cost = getMessageCosts(message).find(({ uuid }) => uuid === parent.uuid);
  if (getCancellationKey(message.id ?? "") in ledger) return {};
  // A document that is created again with the same id owes nothing for its predecessor.
  if (!cost || getCreatedTime(message) < (parent._stats.createdTime ?? 0)) return {};
  const paths = [...getOperationPaths(cost.operations), ...cost.deltas.map(({ path }) => path)];
  if (!paths.every((path) => resourcePaths.includes(path))) return {};
  const checkpointTime = getCheckpointTime(ledger);
  // A cost that is paid can be cancelled even if its author has lost ownership since.
  const isPaid = (message.id ?? "") in ledger || getCreatedTime(message) <= checkpointTime || !cost.operations.length;
  if (!isPaid && !canChangeDocument(model, getMessageAuthor(message))) return {};
  const requiredEntries = Object.entries(getRequiredEntries(model, message, cost));
  return Object.fromEntries(requiredEntries.filter(([key, { time }]) => !(key in ledger) && time > checkpointTime));
}

/** Whether a document does not reflect a cost of `message`, or its cancellation, yet. */
export const hasPendingCosts = (message: ChatMessage): boolean =>
  getMessageCosts(message).some(({ uuid }) => {
    const model = findResourceModel(findDocumentByUuid(uuid));
    return model !== undefined && !foundry.utils.isEmpty(getMissingEntries(model, message));
  });
