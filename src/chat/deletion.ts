// A card and its replies are deleted together, so that deleting a message never changes a card that stays.
import { SYSTEM_ID } from "../foundry/constants.ts";
import { deleteMessages } from "../foundry/documents.ts";
import { notifyError, runWithErrorNotification } from "../foundry/notifications.ts";
import { UserError } from "../rules/user-error.ts";
import { REPLIES_BY_ROOT_ID } from "./message-index.ts";
import { CostMessageModel } from "./message-models.ts";
import { getRootMessage, isReplyAccepted } from "./threads.ts";
import { isUndoAccepted } from "./undo.ts";

interface DeleteOperation {
  deleteAll?: boolean;
}

/** The options that mark the deletion of a message whose cost could not be paid. */
export const buildWithdrawalOptions = (): object => ({ [SYSTEM_ID]: { isWithdrawal: true } });

/** Notifies the user and returns false if `messages` include an accepted reply without its card. */
export function validateDeletion(messages: readonly ChatMessage[], operation: DeleteOperation): boolean {
  if (operation.deleteAll || SYSTEM_ID in operation) return true;
  const deletedMessages = new Set(messages);
  const isProtected = (message: ChatMessage): boolean => {
    const root = getRootMessage(message);
    return root !== undefined && !deletedMessages.has(root) && (isReplyAccepted(message) || isUndoAccepted(message));
  };
  if (!messages.some(isProtected)) return true;
  notifyError(new UserError(game.user.isGM ? "replyDeletionByGm" : "replyDeletion"));
  return false;
}

const deletedRootIds = new Set<string>();

async function deleteOrphanedReplies(): Promise<void> {
  const replies = [...deletedRootIds].flatMap((rootId) => REPLIES_BY_ROOT_ID.getMessages(rootId));
  deletedRootIds.clear();
  if (replies.length) await deleteMessages(replies.flatMap(({ id }) => id ?? []));
}

export function registerDeletionHook(): void {
  Hooks.on("deleteChatMessage", ({ id, system }) => {
    // Only a GM may delete the messages of other users.
    if (!id || !game.user.isActiveGM || !(system instanceof CostMessageModel)) return;
    // One call follows the whole operation, which may have deleted the replies too.
    if (!deletedRootIds.size) queueMicrotask(() => void runWithErrorNotification(deleteOrphanedReplies));
    deletedRootIds.add(id);
  });
}
