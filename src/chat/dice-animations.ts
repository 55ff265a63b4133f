// Withholds a result on this client while its 3D dice are animating.
import { onDiceAnimation, skipDiceAnimations } from "../foundry/dice-so-nice.ts";
import { invalidateThread } from "./invalidation.ts";
import { REPLIES_BY_ROOT_ID } from "./message-index.ts";
import { MESSAGE_TYPES } from "./message-types.ts";
import { ANIMATING_MESSAGE_IDS, scheduleRender } from "./renderer.ts";
import { canReadMessage, getRootMessage } from "./threads.ts";

async function withholdResult(messageId: string, completion: Promise<unknown>): Promise<void> {
  ANIMATING_MESSAGE_IDS.add(messageId);
  await completion;
  ANIMATING_MESSAGE_IDS.delete(messageId);
  const message = game.messages.get(messageId);
  if (!message) return;
  invalidateThread(message);
  // The notification of any reply in the thread can show a result that this animation withheld.
  const root = getRootMessage(message) ?? message;
  for (const reply of REPLIES_BY_ROOT_ID.getMessages(root.id ?? "")) scheduleRender(reply);
}

export function registerDiceAnimations(): void {
  // The module can animate blank dice for a masked roll, and their number would disclose an explosion.
  skipDiceAnimations((message) => MESSAGE_TYPES.findEntry(message.type) !== undefined && !canReadMessage(message));
  onDiceAnimation((messageId, completion) => void withholdResult(messageId, completion));
}
