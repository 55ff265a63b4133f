// Offers the registered tools in the token controls, as keybindings and in the Actors sidebar.
import { SYSTEM_ID } from "../../foundry/constants.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { createElement } from "../../ui/dom.ts";
import { runAction } from "../../ui/input-queue.ts";
import { type Tool, TOOLS } from "../../ui/tools.ts";

/** Places the tools after Foundry's own token controls. */
const FIRST_CONTROL_ORDER = 100;

function activateTool(tool: Tool): void {
  void runAction(tool, "activate", () => tool.onActivate());
}

/** The token controls need a scene, and the sidebar does not. */
function addDirectoryButtons(directory: HTMLElement): void {
  const tools = TOOLS.values.filter((tool) => tool.isAvailable?.() ?? game.user.isGM);
  if (!tools.length || directory.querySelector(".mob-tools")) return;
  const row = createElement("div", { className: "mob-tools" });
  for (const tool of tools) {
    const textContent = localizeKey(`Tool.${tool.key}Short`);
    row.append(createElement("button", { type: "button", textContent, onclick: () => activateTool(tool) }));
  }
  const headerActions = directory.querySelector(".header-actions");
  if (headerActions) headerActions.after(row);
  else directory.prepend(row);
}

/** Call it after all tools are registered. */
export function registerToolbar(): void {
  const controlTools = TOOLS.values.filter(({ icon }) => icon);
  for (const tool of controlTools) {
    game.keybindings.register(SYSTEM_ID, tool.key, {
      name: `MOB.Tool.${tool.key}`,
      editable: tool.hotkey ? [{ key: tool.hotkey, modifiers: ["SHIFT"] }] : [],
      restricted: true,
      onDown: () => {
        activateTool(tool);
        return true;
      },
    });
  }
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    for (const [index, tool] of controlTools.entries()) {
      tokens.tools[tool.key] = {
        name: tool.key,
        title: `MOB.Tool.${tool.key}`,
        icon: `fa-solid ${tool.icon ?? ""}`,
        order: FIRST_CONTROL_ORDER + index,
        button: true,
        visible: game.user.isGM,
        onChange: () => activateTool(tool),
      };
    }
  });
  Hooks.on("renderActorDirectory", (_directory, html) => addDirectoryButtons(html));
}
