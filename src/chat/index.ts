import { registerDocumentClass } from "../foundry/registration.ts";
import { attachLiveRegion } from "../ui/live-region.ts";
import { THREAD_CONTENT } from "./card/content.ts";
import { registerCardKeybinding } from "./card/focus.ts";
import { registerReminder } from "./card/reminder.ts";
import { registerChatLog } from "./chat-log.ts";
import { registerDeletionHook } from "./deletion.ts";
import { registerDiceAnimations } from "./dice-animations.ts";
import { registerChatExport } from "./export.ts";
import { invalidateOutdatedCards, registerInvalidationHooks } from "./invalidation.ts";
import { CardMessageModel, ReplyMessageModel } from "./message-models.ts";
import { registerMessageType } from "./message-types.ts";
import { SystemChatMessage } from "./renderer.ts";
import { registerRoster } from "./roster.ts";
import { registerSceneTime } from "./scene-time.ts";
import { registerUndoMessages } from "./undo.ts";
import { registerVisibilityReplies } from "./visibility-replies.ts";

export function registerChat(): void {
  registerDocumentClass(CONFIG.ChatMessage, SystemChatMessage);
  registerMessageType({ type: "card", model: CardMessageModel, ...THREAD_CONTENT });
  registerMessageType({ type: "reply", model: ReplyMessageModel, ...THREAD_CONTENT });
  registerUndoMessages();
  registerRoster();
  registerSceneTime(invalidateOutdatedCards);
  registerDeletionHook();
  registerVisibilityReplies();
  registerReminder();
  registerChatLog();
  registerChatExport();
  registerInvalidationHooks();
  registerDiceAnimations();
  registerCardKeybinding();
  attachLiveRegion();
}
