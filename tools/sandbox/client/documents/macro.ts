import { toStringOrEmpty, type Data } from "../../shared/data";
import { OWNERSHIP_LEVELS } from "../../shared/world";
import { canvas } from "../ui/canvas";
import { notifications } from "../core/notifications";
import { getCurrentUser, ui, collections } from "../core/registry";
import { ClientDocument } from "./document";
import { ChatMessage } from "./message";
import { createAuthorField, defineOwnedFields, createStringField, defineTypeFields } from "./schema";
import type { User } from "./user";

type Script = (...values: unknown[]) => Promise<unknown>;
const AsyncFunction = (async () => Promise.resolve()).constructor as new (...source: string[]) => Script;

export class Macro extends ClientDocument {
  static override documentName = "Macro" as const;
  declare command: string;

  static override defineSchema() {
    const { type } = defineTypeFields("Macro", "chat");
    return {
      ...defineOwnedFields(),
      type,
      author: createAuthorField(),
      img: createStringField("icons/svg/dice-target.svg"),
      command: createStringField(),
    };
  }

  get author(): User | null {
    return collections.User.get(toStringOrEmpty(this._source.author)) ?? null;
  }

  get isAuthor(): boolean {
    return this.author === getCurrentUser();
  }

  override getUserLevel(user = getCurrentUser()): number {
    return this.author === user ? OWNERSHIP_LEVELS.OWNER : super.getUserLevel(user);
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.visible) return void notifications.warn("You do not have permission to execute this Macro");
    if (this.type === "chat") return ui.chat.processMessage(this.command);
    const token = canvas.tokens?.controlled[0] ?? null;
    const { character } = getCurrentUser();
    const values = {
      speaker: ChatMessage.getSpeaker(),
      actor: token?.actor ?? character,
      token,
      character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(values), `{${this.command}\n}`).apply(this, Object.values(values));
  }
}
