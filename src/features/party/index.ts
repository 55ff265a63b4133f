import { registerTool } from "../../ui/tools.ts";
import { registerPartyCard } from "./card.ts";

async function openPartySheet(): Promise<void> {
  const { PartySheet } = await import("./sheet.ts");
  await new PartySheet().openDialog();
}

export function registerParty(): void {
  registerPartyCard();
  registerTool({ key: "party", icon: "fa-table-cells", hotkey: "KeyP", onActivate: openPartySheet });
}
