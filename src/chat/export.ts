// Export Chat Log.
import { extendConfiguredClass } from "../foundry/registration.ts";

const ENTRY_SEPARATOR = "\n---------------------------\n";

/** Foundry writes an entry for every message, and an empty one would disclose that a concealed message exists. */
export function registerChatExport(): void {
  extendConfiguredClass(
    CONFIG.ChatMessage,
    "collection",
    (BaseCollection) =>
      class extends BaseCollection {
        override export(): void {
          const entries = this.contents.map((message) => message.export()).filter(Boolean);
          const filename = `chat-log-${new Date().toISOString().slice(0, 10)}.txt`;
          foundry.utils.saveDataToFile(entries.join(ENTRY_SEPARATOR), "text/plain", filename);
        }
      },
  );
}
