import { toStringOrEmpty, getErrorMessage } from "../../shared/data";
import { requireElement } from "../core/dom";
import { notifications } from "../core/notifications";
import { trackTask } from "../core/pending-tasks";
import { CHAT_MODE_LABELS, CHAT_MODE_SETTING, CHAT_MODES, ui } from "../core/registry";
import { settings } from "../core/settings";
import { formatChatInput } from "./chat-log";

const modeSelect = requireElement("#chat-mode") as HTMLSelectElement;
const input = requireElement("#chat-message") as HTMLTextAreaElement;

export function registerChatMode(): void {
  const onChange = (mode: unknown) => (modeSelect.value = toStringOrEmpty(mode));
  settings.register("core", CHAT_MODE_SETTING, { scope: "client", type: String, default: CHAT_MODES.public, onChange });
  modeSelect.append(...Object.entries(CHAT_MODE_LABELS).map(([mode, { label }]) => new Option(label, mode)));
  onChange(settings.get("core", CHAT_MODE_SETTING));
  modeSelect.addEventListener("change", () => void settings.set("core", CHAT_MODE_SETTING, modeSelect.value));
}

export function listenToChatInput(): void {
  input.addEventListener("keydown", (event) => {
    const text = input.value.trim();
    if (event.key !== "Enter" || event.shiftKey || !text) return;
    event.preventDefault();
    input.value = "";
    trackTask(ui.chat.processMessage(formatChatInput(text))).catch((error: unknown) => {
      input.value = text;
      notifications.error(getErrorMessage(error));
    });
  });

  const scrollContainer = requireElement("#chat .chat-scroll");
  scrollContainer.addEventListener("scrollend", () => {
    if (scrollContainer.scrollTop === 0) void ui.chat.renderBatch();
  });
}
