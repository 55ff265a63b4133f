import type { Collection } from "../core/collection";
import { ClientDocument } from "./document";
import {
  createEmbeddedField,
  defineDirectoryFields,
  createObjectField,
  defineOwnedFields,
  defineTypeFields,
} from "./schema";

export class JournalEntryPage extends ClientDocument {
  static override documentName = "JournalEntryPage" as const;
  declare text: { content?: string };

  static override defineSchema() {
    return {
      ...defineDirectoryFields(),
      ...defineTypeFields("JournalEntryPage", "text"),
      title: createObjectField(),
      text: createObjectField({ content: "" }),
    };
  }

  override get sheet() {
    return this.parent?.sheet ?? null;
  }
}

export class JournalEntry extends ClientDocument {
  static override documentName = "JournalEntry" as const;
  declare pages: Collection<JournalEntryPage>;

  static override defineSchema() {
    return { ...defineOwnedFields(), pages: createEmbeddedField("JournalEntryPage") };
  }
}
