// The picker loads on first use.
import { registerItemProvider } from "../../sheets/sheet-actions.ts";
import { receiveDroppedItem } from "../trade/transactions.ts";

export function registerPicker(): void {
  registerItemProvider({
    chooseItem: async (actor, type) => (await import("./dialog.ts")).openPicker(actor, type),
    receiveItem: receiveDroppedItem,
  });
}
