import type { Data } from "../../shared/data";
import { ApplicationV2 } from "../apps/application";
import { createElement } from "../core/dom";
import { CONFIG, ui } from "../core/registry";

/** The window of the popped-out chat tab. It holds a second chat log, which is `ui.sidebar.popouts.chat`. */
export class ChatLogPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "chat-popout",
    window: { title: "Chat" },
    position: { width: 324, height: 400 },
  };

  override async _renderHTML(): Promise<HTMLElement> {
    const list = createElement("ol", { class: "chat-log plain themed theme-light" });
    const element = createElement(
      "section",
      { class: "sidebar-tab" },
      createElement("div", { class: "chat-scroll" }, list),
    );
    const chatLog = new CONFIG.ui.chat(element);
    ui.sidebar.popouts.chat = chatLog;
    await chatLog.renderInitialBatch();
    return element;
  }

  override _replaceHTML(element: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(element);
  }

  override _onRender(): void {
    ui.sidebar.popouts.chat?.scrollBottom();
  }

  override _onClose(): void {
    delete ui.sidebar.popouts.chat;
  }
}
