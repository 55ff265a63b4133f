import type { ChatMessage } from "../documents/message";
import { DocumentCollection } from "./document-collection";
import { saveDataToFile } from "./downloads";

const EXPORT_SEPARATOR = "\n---------------------------\n";

export class ChatMessages extends DocumentCollection<ChatMessage> {
  /** Includes the messages that this user cannot see. */
  export(): void {
    saveDataToFile(this.contents.map((message) => message.export()).join(EXPORT_SEPARATOR), "text/plain", "log.txt");
  }
}
