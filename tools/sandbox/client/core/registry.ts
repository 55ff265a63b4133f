/** The client's shared state: document collections, document classes and the system's configuration. */
import type { Data } from "../../shared/data";
import { OWNERSHIP_LEVELS, USER_ROLES, type DocumentName } from "../../shared/world";
import type { ChatLog } from "../ui/chat-log";
import type { TypeDataModel } from "../data/model";
import type { Actor, Item } from "../documents/actor";
import type { Combat } from "../documents/combat";
import type { Pack } from "../documents/compendium";
import type { ClientDocument } from "../documents/document";
import type { JournalEntry } from "../documents/journal";
import type { Macro } from "../documents/macro";
import type { Scene } from "../documents/scene";
import type { User } from "../documents/user";
import { Collection } from "./collection";
import { isV14, handshake } from "./connection";
import { DocumentCollection } from "./document-collection";
import { ChatMessages } from "./message-collection";
import type { notifications } from "./notifications";
import { createStrictProxy } from "./strict";

export const collections = {
  User: new DocumentCollection<User>(),
  Actor: new DocumentCollection<Actor>(),
  Item: new DocumentCollection<Item>(),
  Scene: new DocumentCollection<Scene>(),
  Combat: new DocumentCollection<Combat>(),
  JournalEntry: new DocumentCollection<JournalEntry>(),
  Macro: new DocumentCollection<Macro>(),
  ChatMessage: new ChatMessages(),
};

export const packs = new Collection<Pack>();

export function getCurrentUser(): User {
  const user = collections.User.get(handshake.userId);
  if (!user) throw new Error("game.user is not available before the setup hook");
  return user;
}

export const getCurrentScene = (): Scene | null => collections.Scene.find((scene) => scene.active) ?? null;
export const getCurrentCombat = (): Combat | null => collections.Combat.contents.at(-1) ?? null;

interface Interface {
  chat: ChatLog;
  sidebar: { popouts: { chat?: ChatLog } };
  notifications: typeof notifications;
}

/** Populated after the `setup` hook. */
export const ui = createStrictProxy("ui", {} as Interface);

/** The log in the sidebar, and the popped-out log if it is open. */
export const getChatLogs = (): ChatLog[] => [ui.chat, ...Object.values(ui.sidebar.popouts)];

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpExecArray, options: Data): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): void;
}

interface DocumentConfig {
  documentClass: typeof ClientDocument;
  dataModels: Record<string, typeof TypeDataModel | undefined>;
}

function createDocumentConfig<Extra extends object>(name: DocumentName, extra?: Extra) {
  return createStrictProxy(`CONFIG.${name}`, { dataModels: {}, ...extra }) as unknown as DocumentConfig & Extra;
}

/** Maps each chat mode to its identifier in the simulated Foundry version. */
export const CHAT_MODES = isV14
  ? { public: "public", gm: "gm", blind: "blind", self: "self" }
  : { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" };
export const CHAT_MODE_SETTING = isV14 ? "messageMode" : "rollMode";
export const CHAT_MODE_LABELS = {
  [CHAT_MODES.public]: { label: "Public" },
  [CHAT_MODES.gm]: { label: "Private to GMs" },
  [CHAT_MODES.blind]: { label: "Blind to GMs" },
  [CHAT_MODES.self]: { label: "Only to self" },
  ...(isV14 && { ic: { label: "In character" } }),
};

export const CONFIG = createStrictProxy("CONFIG", {
  User: createDocumentConfig("User"),
  Actor: createDocumentConfig("Actor", { trackableAttributes: {}, defaultType: "" }),
  Item: createDocumentConfig("Item"),
  ActiveEffect: createDocumentConfig("ActiveEffect"),
  Scene: createDocumentConfig("Scene"),
  Token: createDocumentConfig("Token"),
  Combat: createDocumentConfig("Combat", { initiative: { formula: null as string | null, decimals: 2 } }),
  Combatant: createDocumentConfig("Combatant"),
  JournalEntry: createDocumentConfig("JournalEntry"),
  JournalEntryPage: createDocumentConfig("JournalEntryPage"),
  Macro: createDocumentConfig("Macro"),
  ChatMessage: createDocumentConfig("ChatMessage", {
    collection: ChatMessages,
    ...(isV14 && { modes: CHAT_MODE_LABELS }),
  }),
  Dice: createStrictProxy("CONFIG.Dice", isV14 ? {} : { rollModes: CHAT_MODE_LABELS }),
  TextEditor: createStrictProxy("CONFIG.TextEditor", { enrichers: [] as Enricher[] }),
  ui: createStrictProxy("CONFIG.ui", {} as { chat: typeof ChatLog }),
  sounds: createStrictProxy("CONFIG.sounds", { dice: "sounds/dice.wav" }),
});

export const getDocumentClass = (name: DocumentName): typeof ClientDocument => CONFIG[name].documentClass;

export const EFFECT_MODES = { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 };

export const CONST = createStrictProxy("CONST", {
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP_LEVELS,
  USER_ROLES,
  ACTIVE_EFFECT_MODES: EFFECT_MODES,
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
});
