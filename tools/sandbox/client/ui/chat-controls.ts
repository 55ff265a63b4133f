/** The commands that apply to the whole chat log. */
import { savedFileTexts } from "../core/downloads";
import { collections, getDocumentClass } from "../core/registry";
import { ChatLogPopout } from "./chat-log-popout";

export async function clearChatLog(): Promise<void> {
  await getDocumentClass("ChatMessage").deleteDocuments([], { deleteAll: true });
}

/** Returns the text that Foundry saves as a file. */
export function exportChatLog(): string {
  collections.ChatMessage.export();
  return savedFileTexts.pop() ?? "";
}

export async function popOutChatLog({ detached = false } = {}): Promise<void> {
  const popout = await new ChatLogPopout().render({ force: true });
  if (detached) await popout.detachWindow();
}
