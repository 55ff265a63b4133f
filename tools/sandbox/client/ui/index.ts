import { handshake } from "../core/connection";
import { requireElement } from "../core/dom";
import { Hooks } from "../core/hooks";
import { notifications } from "../core/notifications";
import { CONFIG, getCurrentUser, ui, collections } from "../core/registry";
import { listenToChatInput } from "./chat-input";
import { ChatPopout } from "./chat-log";
import { renderCombatTracker } from "./combat-tracker";
import { renderDirectories } from "./directories";
import { renderSettings } from "./settings-list";
import { renderTokenList } from "./token-list";
import { renderHotbar, renderSceneControls } from "./toolbars";

export function requireVisibleMessage(id: string) {
  const message = collections.ChatMessage.get(id);
  if (!message?.visible) throw new Error(`No message with the id "${id}" is visible to this user`);
  return message;
}

export async function popOutMessage(messageId: string): Promise<void> {
  await new ChatPopout({ message: requireVisibleMessage(messageId) }).render({ force: true });
}

export function changeTab(id: string): void {
  for (const tab of document.querySelectorAll<HTMLElement>("#sidebar-tabs [data-tab]")) {
    tab.ariaPressed = String(tab.dataset.tab === id);
    requireElement(`#${tab.dataset.tab ?? ""}`).hidden = tab.dataset.tab !== id;
  }
  if (id === "chat") requireElement("#sidebar-tabs [data-tab=chat]").classList.remove("unread");
  ui.chat.scrollBottom();
  Hooks.callAll("sandbox.changeTab", id);
}

export function applyTheme(): void {
  const { classList } = document.body;
  classList.add(new URLSearchParams(location.search).get("theme") === "light" ? "theme-light" : "theme-dark");
  requireElement("#theme").addEventListener("click", () => {
    for (const theme of ["theme-light", "theme-dark"]) classList.toggle(theme);
  });
}

export async function renderInterface(): Promise<void> {
  Object.assign(ui, { notifications, chat: new CONFIG.ui.chat(requireElement("#chat")), sidebar: { popouts: {} } });
  document.title = `${getCurrentUser().name} · ${handshake.manifest.title} sandbox`;
  requireElement("#user-name").textContent = getCurrentUser().name;
  requireElement("#foundry-version").textContent = `Sandbox standing in for Foundry v${String(handshake.foundry)}`;
  requireElement("#sidebar-tabs").addEventListener("click", ({ target }) => {
    const { tab } = (target as HTMLElement).dataset;
    if (tab) changeTab(tab);
  });
  Hooks.on("sandbox.popOutMessage", popOutMessage);

  renderSceneControls();
  renderTokenList();
  renderHotbar();
  renderDirectories();
  renderCombatTracker();
  renderSettings();
  listenToChatInput();
  await ui.chat.renderInitialBatch();
  changeTab("chat");
}
