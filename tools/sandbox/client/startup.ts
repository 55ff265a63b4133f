import type { Broadcast } from "../shared/protocol";
import { WORLD_COLLECTION_KEYS, type WorldDocumentName } from "../shared/world";
import { defineElements } from "./apps/elements";
import { receiveDraft } from "./apps/shared-drafts";
import { registerChatMode } from "./ui/chat-input";
import { applyTheme, renderInterface } from "./ui/index";
import { openInitialSheet } from "./ui/initial-sheet";
import { controls } from "./controls";
import { setBroadcastHandler, handshake } from "./core/connection";
import { Hooks } from "./core/hooks";
import { loadLanguage } from "./core/i18n";
import { listenForKeys } from "./core/keybindings";
import { CONFIG, getCurrentCombat, getCurrentScene, getCurrentUser, packs, collections } from "./core/registry";
import { receiveSetting } from "./core/settings";
import { localizeRegisteredModels } from "./data/localization";
import { startDiceSoNice } from "./dice/dice-so-nice";
import { Pack } from "./documents/compendium";
import { loadDocument, receiveOperation } from "./documents/database";
import { getActiveGM, receivePresence } from "./documents/user";
import { game, installGlobals } from "./globals";

/** The offset of each client's clock, by the user's index in the world. */
const CLOCK_SKEW_MINUTES = [0, 2, -5, 4, -1];

const { manifest } = handshake;

function applyClockSkew(): void {
  const skewMinutes =
    CLOCK_SKEW_MINUTES[
      handshake.world.users.findIndex(({ _id }) => _id === handshake.userId) % CLOCK_SKEW_MINUTES.length
    ];
  const getRealTime = Date.now.bind(Date);
  Date.now = () => getRealTime() + (skewMinutes ?? 0) * 60_000;
}

function buildWorld(): void {
  for (const entry of manifest.packs ?? []) {
    const pack = new Pack(entry);
    packs.set(pack.collection, pack);
  }
  collections.ChatMessage = new CONFIG.ChatMessage.collection();
  Object.defineProperty(collections.User, "activeGM", { get: getActiveGM });
  Object.defineProperty(collections.Scene, "active", { get: getCurrentScene });
  Object.defineProperties(game, {
    packs: { value: packs },
    user: { get: getCurrentUser },
    combat: { get: getCurrentCombat },
  });
  for (const [name, key] of Object.entries(WORLD_COLLECTION_KEYS)) {
    Object.assign(game, { [key]: collections[name as WorldDocumentName] });
    for (const data of handshake.world[key].splice(0)) loadDocument(name as WorldDocumentName, data);
  }
}

function handleBroadcast(broadcast: Broadcast): unknown {
  if (broadcast.kind === "operation") return receiveOperation(broadcast);
  if (broadcast.kind === "setting") receiveSetting(broadcast.key, broadcast.value);
  else if (broadcast.kind === "draft") receiveDraft(broadcast);
  else receivePresence(broadcast.userId, broadcast.active);
  return undefined;
}

/** Installs the globals, calls `loadSystem`, then runs the startup hooks in Foundry's order. */
export async function startClient(loadSystem: () => Promise<void>): Promise<void> {
  applyClockSkew();
  applyTheme();
  installGlobals();
  defineElements();
  Object.assign(globalThis, { sandbox: controls });

  await loadSystem();
  Hooks.callAll("init");
  registerChatMode();
  listenForKeys();
  await loadLanguage(manifest);
  Hooks.callAll("i18nInit");
  localizeRegisteredModels();
  buildWorld();
  Hooks.callAll("setup");
  await renderInterface();
  if (handshake.diceSoNice) Object.assign(game, { dice3d: startDiceSoNice() });
  setBroadcastHandler(handleBroadcast);
  game.ready = true;
  Hooks.callAll("ready");
  await openInitialSheet();
}
