import { SystemDataModel } from "../config/data-model.ts";
import { FORMAT_VERSION } from "../config/format-version.ts";
import { parseOrNull } from "../config/schemas.ts";
import {
  createBooleanField,
  createObjectField,
  createOptionalObjectArrayField,
  createStringArrayField,
  createStringField,
  type DataSchema,
} from "../foundry/fields.ts";
import { COSTS_BY_DOCUMENT_UUID, REPLIES_BY_ROOT_ID, REQUESTS_BY_ACTOR_UUID } from "./message-index.ts";
import { REPLY_SCHEMA, type ReplyData } from "./reply-types.ts";
import { CARD_SCHEMA, type CardData, type HiddenField } from "./schema.ts";

/**
 * The base of a message that can change resources. `data` is one object field that Valibot parses. A Foundry schema would
 * store every unused field in every message, and would repair a malformed reply that must be ignored.
 */
export abstract class CostMessageModel extends SystemDataModel<ChatMessage> {
  declare data: object;
  /** `src/costs/` parses them. */
  declare costs: { uuid?: unknown }[] | undefined;

  static override defineSchema(): DataSchema {
    return { data: createObjectField(), costs: createOptionalObjectArrayField(), ...super.defineSchema() };
  }

  override prepareBaseData(): void {
    if (!this.hasSupportedFormat) return;
    for (const { uuid } of this.costs ?? []) COSTS_BY_DOCUMENT_UUID.addMessage(String(uuid), this.parent);
  }

  /** If defined, a GM can cancel its costs with an `undo` message, which shows this text. A thread uses replies instead. */
  get undoLabel(): string | undefined {
    return undefined;
  }

  /** Whether it repeats an earlier message that its author had not received. Its costs then never count. */
  get isDuplicate(): boolean {
    return false;
  }

  /** A newer format may give the same keys another meaning. */
  protected get hasSupportedFormat(): boolean {
    return this.formatVersion <= FORMAT_VERSION;
  }
}

export const isDuplicateMessage = ({ system }: ChatMessage): boolean =>
  system instanceof CostMessageModel && system.isDuplicate;

/** The root of a thread: a check, a request, a contest or the use of an item. */
export class CardMessageModel extends CostMessageModel {
  /** Null if `data` is malformed. */
  declare card: CardData | null;
  declare hidden: HiddenField[];

  static override defineSchema(): DataSchema {
    return { hidden: createStringArrayField(), ...super.defineSchema() };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    // A message without an id is a draft that is never rendered.
    this.card = this.parent.id && this.hasSupportedFormat ? parseOrNull(CARD_SCHEMA, this.data) : null;
    for (const { uuid, request } of this.card?.sides ?? []) {
      if (uuid && request) REQUESTS_BY_ACTOR_UUID.addMessage(uuid, this.parent);
    }
  }
}

export class ReplyMessageModel extends CostMessageModel {
  declare rootId: string;
  /** Its author was not a GM. A later promotion must not change what it means. */
  declare isByPlayer: boolean;
  /** Null if `data` is malformed. */
  declare reply: ReplyData | null;

  static override defineSchema(): DataSchema {
    return { rootId: createStringField(), isByPlayer: createBooleanField(), ...super.defineSchema() };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.reply = this.hasSupportedFormat ? parseOrNull(REPLY_SCHEMA, this.data) : null;
    REPLIES_BY_ROOT_ID.addMessage(this.rootId, this.parent);
  }
}

/** Cancels the costs of the undoable message with `rootId`. */
export class UndoMessageModel extends SystemDataModel<ChatMessage> {
  declare rootId: string;

  static override defineSchema(): DataSchema {
    return { rootId: createStringField(), ...super.defineSchema() };
  }

  override prepareBaseData(): void {
    REPLIES_BY_ROOT_ID.addMessage(this.rootId, this.parent);
  }
}
