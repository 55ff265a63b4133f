// Posts a message with its costs. The message is the record of the payment, so any owner can complete it.
import { isDuplicateMessage } from "../chat/message-models.ts";
import { getCreatedTime } from "../chat/message-time.ts";
import { getRootMessage, isReplyAccepted } from "../chat/threads.ts";
import { findDocumentByUuid, updateDocuments } from "../foundry/documents.ts";
import { hasOnlyUnlinkedTokens } from "../foundry/tokens.ts";
import { findResourceModel, type ResourceChange } from "../resources/resource-model.ts";
import { catchUserError, UserError } from "../rules/user-error.ts";
import { buildCostData, buildDirectUpdates, type CostData } from "./cost-data.ts";
import { getMissingEntries } from "./missing-entries.ts";
import { indexCancelledCosts, settleDocuments, withdrawMessage } from "./settle.ts";

/** Calculates the costs from the current values. Throws a `UserError` if they cannot be paid. */
export type CostCalculator = () => ResourceChange[];

let activePaymentCount = 0;

/** Whether this client is between posting a message and writing its costs. */
export const hasActivePayment = (): boolean => activePaymentCount > 0;

/** The unlinked tokens of a base actor would all inherit what it pays. */
function isPayer({ document }: ResourceChange): boolean {
  const actor = document instanceof Actor ? document : document.parent;
  return !(actor && hasOnlyUnlinkedTokens(actor));
}

const getUuids = (changes: readonly ResourceChange[]): string[] => changes.map(({ document }) => document.uuid);

/** Pays through ordinary updates: for a roll without a message, and for an actor in a compendium. */
export const payDirectly = (resourceChanges: readonly ResourceChange[]): Promise<void> =>
  updateDocuments(buildDirectUpdates(resourceChanges.filter(isPayer)));

/** Returns why the posted `message` does not count, if a concurrent earlier message has displaced it or left too little. */
async function findPaymentError(message: ChatMessage, uuids: string[], getCosts: CostCalculator): Promise<unknown> {
  // A message with the same timestamp counts as earlier, because its author may not have received this one.
  await settleDocuments(uuids, (other) => other !== message && getCreatedTime(other) <= getCreatedTime(message));
  if (isDuplicateMessage(message)) return new UserError("alreadyDone");
  // If it stayed, withdrawing the reply that displaced it would make it count.
  if (uuids.length && getRootMessage(message) && !isReplyAccepted(message)) return new UserError("alreadyDone");
  // A cost that another owner has written would be counted twice here.
  const isUnpaid = uuids.every((uuid) => {
    const model = findResourceModel(findDocumentByUuid(uuid));
    return model && (message.id ?? "") in getMissingEntries(model, message);
  });
  return isUnpaid && uuids.length ? catchUserError(getCosts) : undefined;
}

type MessagePoster = (costs: CostData[]) => Promise<ChatMessage>;

async function postAndPay(post: MessagePoster, getCosts: CostCalculator): Promise<ChatMessage> {
  const estimatedChanges = getCosts();
  if (!estimatedChanges.length) return post([]);
  // Other clients may not have loaded a document in a compendium.
  if (estimatedChanges.some(({ document }) => document.pack)) {
    const message = await post([]);
    await payDirectly(estimatedChanges);
    return message;
  }
  await settleDocuments(getUuids(estimatedChanges));
  const resourceChanges = getCosts().filter(isPayer);
  const costs = buildCostData(resourceChanges);
  const uuids = costs.map(({ uuid }) => uuid);
  const message = await post(costs);
  const error = await findPaymentError(message, uuids, getCosts);
  if (error instanceof UserError) {
    await withdrawMessage(message);
    throw error;
  }
  await Promise.all([
    settleDocuments(uuids, (other) => getCreatedTime(other) <= getCreatedTime(message)),
    updateDocuments(resourceChanges.flatMap(({ document, changes }) => (changes ? [{ document, changes }] : []))),
  ]);
  return message;
}

/** Resolves when the documents reflect the message of `post`: its own costs, and those that it cancels. */
export async function postWithCosts(post: MessagePoster, getCosts: CostCalculator): Promise<ChatMessage> {
  activePaymentCount++;
  try {
    const message = await postAndPay(post, getCosts);
    await settleDocuments(indexCancelledCosts(message), () => false);
    return message;
  } finally {
    activePaymentCount--;
  }
}
