/** Defines every Foundry global that is available to a system. */
import Handlebars from "handlebars";
import { mapValues, type Data } from "../shared/data";
import { ApplicationV2, instances } from "./apps/application";
import { ActiveEffectConfig } from "./apps/core-sheets";
import { detachedWindowManager } from "./apps/detached-windows";
import { DialogV2 } from "./apps/dialog";
import { DocumentSheetV2 } from "./apps/document-sheet";
import { FormDataExtended } from "./apps/form-data";
import { HandlebarsApplicationMixin } from "./apps/handlebars-application";
import { JournalEntrySheet } from "./apps/journal-sheets";
import { DocumentSheetConfig } from "./apps/sheet-registry";
import { ActorSheetV2, ItemSheetV2 } from "./apps/sheets";
import { getTemplate, loadTemplates, renderTemplate } from "./apps/templates";
import { TextEditor } from "./apps/text-editor";
import { canvas } from "./ui/canvas";
import { ChatLog, ChatPopout } from "./ui/chat-log";
import { isV14, handshake } from "./core/connection";
import { Hooks } from "./core/hooks";
import { i18n } from "./core/i18n";
import { keybindings } from "./core/keybindings";
import { CONFIG, CONST, getDocumentClass, ui } from "./core/registry";
import { settings } from "./core/settings";
import { forbidMember, createStrictProxy } from "./core/strict";
import { utils } from "./core/utils";
import { ArrayField, TypedObjectField } from "./data/containers";
import * as fields from "./data/fields";
import { Localization } from "./data/localization";
import { DataModel, TypeDataModel } from "./data/model";
import { _del, _replace, ForcedDeletion, ForcedReplacement } from "./data/operators";
import { Die, Roll } from "./dice/roll";
import { Actor, Item } from "./documents/actor";
import { Combat, Combatant } from "./documents/combat";
import { ActiveEffect } from "./documents/effect";
import { JournalEntry, JournalEntryPage } from "./documents/journal";
import { Macro } from "./documents/macro";
import { ChatMessage } from "./documents/message";
import { Scene, TokenDocument } from "./documents/scene";
import { User } from "./documents/user";
import { fromUuid, fromUuidSync } from "./documents/uuid";

const DEPRECATED_GLOBALS =
  `renderTemplate loadTemplates getTemplate TextEditor DragDrop ContextMenu FormDataExtended SearchFilter
  Tabs DocumentSheetConfig FilePicker ImagePopout Actors Items CompendiumCollection ChatLog CombatTracker Hotbar Token
  KeyboardManager saveDataToFile readTextFromFile ActorSheet ItemSheet Application FormApplication Dialog mergeObject
  duplicate Die`.split(/\s+/);

const documentClasses = {
  Actor,
  Item,
  ActiveEffect,
  Scene,
  TokenDocument,
  Combat,
  Combatant,
  JournalEntry,
  JournalEntryPage,
  Macro,
  ChatMessage,
  User,
};

const namespaces = {
  abstract: { DataModel, TypeDataModel },
  applications: {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig },
    ...(isV14 && { detached: detachedWindowManager }),
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    instances,
    sidebar: { apps: { ChatPopout } },
    sheets: { ActorSheetV2, ItemSheetV2 },
    ux: { FormDataExtended, TextEditor: { implementation: TextEditor } },
  },
  data: {
    fields: { ...fields, ArrayField, TypedObjectField },
    ...(isV14 && { operators: { ForcedDeletion, ForcedReplacement } }),
  },
  dice: { Roll, terms: { Die } },
  documents: documentClasses,
  helpers: { Localization },
  utils: { ...utils, fromUuid, fromUuidSync },
};

function createStrictTree(name: string, members: Data): Data {
  const wrapMember = (value: unknown, key: string) =>
    value?.constructor === Object ? createStrictTree(`${name}.${key}`, value as Data) : value;
  return createStrictProxy(name, mapValues(members, wrapMember));
}

/** The world's collections are added after the `i18nInit` hook. */
export const game = createStrictProxy("game", {
  ready: false,
  release: createStrictProxy("game.release", { generation: handshake.foundry }),
  version: isV14 ? "14.368" : "13.351",
  system: createStrictProxy("game.system", { ...handshake.manifest, api: undefined }),
  i18n: createStrictProxy("game.i18n", i18n),
  settings: createStrictProxy("game.settings", settings),
  keybindings: createStrictProxy("game.keybindings", keybindings),
  clipboard: createStrictProxy("game.clipboard", {
    copyPlainText: (text: string) => navigator.clipboard.writeText(text),
  }),
  dice3d: undefined,
});

export function installGlobals(): void {
  for (const Class of Object.values(documentClasses)) CONFIG[Class.documentName].documentClass = Class;
  CONFIG.ui.chat = ChatLog;
  DocumentSheetConfig.registerSheet(ActiveEffect, "core", ActiveEffectConfig);
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);

  const foundry = createStrictTree("foundry", namespaces);
  const functions = { fromUuid, fromUuidSync, getDocumentClass, ...(isV14 && { _del, _replace }) };
  Object.assign(globalThis, documentClasses, functions, {
    foundry,
    game,
    ui,
    canvas,
    CONFIG,
    CONST,
    Hooks,
    Roll,
    Handlebars,
  });
  for (const name of DEPRECATED_GLOBALS) forbidMember(globalThis, name, "is a deprecated global");
}
