import { Registry } from "../config/registry.ts";

/** A command in the Actors sidebar. `MOB.Tool.<key>` is its title, and `MOB.Tool.<key>Short` its button label. */
export interface Tool {
  /** Foundry stores users' keybindings by this key. */
  key: string;
  /** A Font Awesome class. A tool with an icon is also in the GM's token controls, and has a keybinding. */
  icon?: string;
  /** The `KeyboardEvent.code` of the default keybinding, which is pressed with Shift. */
  hotkey?: string;
  /** The default is GMs only. */
  isAvailable?(): boolean;
  onActivate(): unknown;
}

/** In display order. */
export const TOOLS = new Registry<Tool>("tool");

export function registerTool(tool: Tool): void {
  TOOLS.addEntry(tool.key, tool);
}
