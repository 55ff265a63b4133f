import { registerTool } from "../../ui/tools.ts";
import { RequestDialog } from "./dialog.ts";

export function registerRequests(): void {
  registerTool({ key: "request", icon: "fa-dice", hotkey: "KeyK", onActivate: () => new RequestDialog().openDialog() });
}
