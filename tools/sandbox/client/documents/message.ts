import { toStringOrEmpty, type Data } from "../../shared/data";
import { OWNERSHIP_LEVELS } from "../../shared/world";
import { canvas } from "../ui/canvas";
import { renderMessage } from "../ui/message-card";
import { isV14, handshake } from "../core/connection";
import { parseHTML } from "../core/dom";
import { Hooks } from "../core/hooks";
import {
  CONFIG,
  getCurrentScene,
  getCurrentUser,
  CHAT_MODE_LABELS,
  CHAT_MODE_SETTING,
  CHAT_MODES,
  getChatLogs,
  collections,
} from "../core/registry";
import { readSetting } from "../core/settings";
import { forbidMember } from "../core/strict";
import { ArrayField } from "../data/containers";
import { DataField, NumberField, SchemaField, StringField } from "../data/fields";
import { Roll } from "../dice/roll";
import type { Actor } from "./actor";
import { ClientDocument } from "./document";
import type { TokenDocument } from "./scene";
import {
  createAuthorField,
  defineCommonFields,
  createBooleanField,
  IdField,
  createNumberField,
  createStringField,
  defineTypeFields,
} from "./schema";
import type { User } from "./user";

interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias?: string;
}

/** Rolls are stored as JSON text. */
class RollField extends DataField {
  protected override castValue(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override getValidationError(value: string): string | false {
    return !(JSON.parse(value) as Data).evaluated && "Roll objects added to ChatMessage documents must be evaluated";
  }
}

export class ChatMessage extends ClientDocument {
  static override documentName = "ChatMessage" as const;
  declare content: string;
  declare flavor: string;
  declare speaker: Speaker;
  declare rolls: Roll[];
  declare whisper: string[];
  declare blind: boolean;
  declare timestamp: number;

  static override defineSchema() {
    const [scene, token, actor] = [new IdField(), new IdField(), new IdField()];
    return {
      ...defineCommonFields(),
      ...defineTypeFields("ChatMessage", "base"),
      author: createAuthorField(),
      style: createNumberField(0),
      timestamp: new NumberField({ required: true, initial: () => Date.now() }),
      speaker: new SchemaField({ scene, token, actor, alias: new StringField() }),
      content: createStringField(),
      flavor: createStringField(),
      rolls: new ArrayField(new RollField()),
      whisper: new ArrayField(new IdField()),
      blind: createBooleanField(),
      sound: new StringField({ nullable: true, initial: null }),
    };
  }

  /** Without `actor` or `token`, the speaker is the controlled token, else the user's character, else the user. */
  static getSpeaker(options: { actor?: Actor | null; token?: TokenDocument | null; alias?: string } = {}): Speaker {
    const token = options.token ?? (options.actor ? options.actor.token : canvas.tokens?.controlled[0]?.document);
    const actor = options.actor ?? token?.actor ?? getCurrentUser().character;
    const alias = options.alias ?? token?.name ?? actor?.name ?? getCurrentUser().name;
    return {
      scene: (token?.parent ?? getCurrentScene())?.id ?? null,
      token: token?.id ?? null,
      actor: actor?.id ?? null,
      alias,
    };
  }

  static getWhisperRecipients(name: string): User[] {
    return collections.User.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  get author(): User | null {
    return collections.User.get(toStringOrEmpty(this._source.author)) ?? null;
  }

  get alias(): string {
    return this.speaker.alias ?? this.author?.name ?? "";
  }

  get isAuthor(): boolean {
    return this._source.author === handshake.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whisper with rolls is rendered for every user, with masked content for non-recipients. */
  override get visible(): boolean {
    return this.isRoll || this.isAuthor || this.isRecipient;
  }

  get isContentVisible(): boolean {
    return this.isRoll ? this.isRecipient || (this.isAuthor && !this.blind) : this.visible;
  }

  private get isRecipient(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(handshake.userId);
  }

  override getUserLevel(user = getCurrentUser()): number {
    return this._source.author === user.id ? OWNERSHIP_LEVELS.OWNER : OWNERSHIP_LEVELS.NONE;
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).map((json) => Roll.fromJSON(json));
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    const model = this.system as { renderHTML?(options: Data): Promise<HTMLElement> };
    const element = await (model.renderHTML ? model.renderHTML(options) : renderMessage(this, options));
    Hooks.callAll("renderChatMessageHTML", this, element, model.renderHTML ? undefined : { message: this.toObject() });
    return element;
  }

  /** Applies no visibility rule. */
  export(): string {
    const header = `[${new Date(this.timestamp).toLocaleString("en-US")}] ${this.alias}`;
    const rollLines = this.rolls.map(({ formula, total }) => `${formula} = ${String(total)}`);
    return [header, parseHTML(this.content).content.textContent, ...rollLines].join("\n");
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!this.isRoll) return undefined;
    if (!("sound" in data)) this.updateSource({ sound: CONFIG.sounds.dice });
    if (options[CHAT_MODE_SETTING])
      this.updateSource(applyMode({ whisper: this.whisper }, toStringOrEmpty(options[CHAT_MODE_SETTING])));
    return undefined;
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    for (const chatLog of getChatLogs()) void chatLog.postOne(this);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    for (const chatLog of getChatLogs()) void chatLog.updateMessage(this);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const chatLog of getChatLogs()) void chatLog.deleteMessage(this.storedId);
  }
}

function applyMode(data: Data, requestedMode?: string): Data {
  const mode =
    requestedMode === undefined || (requestedMode === "roll" && !isV14)
      ? toStringOrEmpty(readSetting(`core.${CHAT_MODE_SETTING}`))
      : requestedMode;
  if (!(mode in CHAT_MODE_LABELS)) throw new Error(`"${mode}" is not a chat mode in v${String(handshake.foundry)}`);
  const gmIds = ChatMessage.getWhisperRecipients("GM").map((user) => user.id);
  const recipientIds = Array.isArray(data.whisper) && data.whisper.length > 0 ? data.whisper : gmIds;
  const whisper =
    { [CHAT_MODES.gm]: recipientIds, [CHAT_MODES.blind]: recipientIds, [CHAT_MODES.self]: [handshake.userId] }[mode] ??
    [];
  return Object.assign(data, { whisper, blind: mode === CHAT_MODES.blind });
}

Object.assign(ChatMessage, { [isV14 ? "applyMode" : "applyRollMode"]: applyMode });
forbidMember(ChatMessage, isV14 ? "applyRollMode" : "applyMode", "belongs to the other version of Foundry");
forbidMember(ChatMessage.prototype, "user", "is now author");
forbidMember(ChatMessage.prototype, "getHTML", "is deprecated: use renderHTML");
