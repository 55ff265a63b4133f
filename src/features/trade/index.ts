// The dialogs load on first use.
import { findActorModel } from "../../actor/base-model.ts";
import { registerMessageType } from "../../chat/message-types.ts";
import { registerCompactionGuard } from "../../costs/settle.ts";
import { SYSTEM_ID } from "../../foundry/constants.ts";
import { notifyError } from "../../foundry/notifications.ts";
import type { ItemModel } from "../../item/model.ts";
import { PhysicalItemModel } from "../../item/physical-model.ts";
import { UserError } from "../../rules/user-error.ts";
import { registerItemAction, registerSheetAction } from "../../sheets/sheet-actions.ts";
import { formatTradeText, prepareTradeContent } from "./chat-line.ts";
import { registerTradeCompletion } from "./complete-trades.ts";
import { TradeMessageModel } from "./message-model.ts";
import { getTradeStatus, hasUnfinishedTrade, loadTrade } from "./trade-state.ts";

const canTrade = (model: ItemModel): boolean =>
  model instanceof PhysicalItemModel && model.isTradable && model.quantity > 0 && !model.parent.pack;

async function openSellDialog(item: Item): Promise<void> {
  const { SellDialog } = await import("./sell-dialog.ts");
  if (item.parent) await new SellDialog(item.parent, item).openDialog();
}

async function openGiveDialog(actor: Actor | null, item?: Item): Promise<void> {
  const { GiveDialog } = await import("./give-dialog.ts");
  if (actor) await new GiveDialog(actor, item).openDialog();
}

/** The message of a paid trade is the only record of what is owed. A GM may delete one that cannot be delivered. */
function validateDeletion(message: ChatMessage, options: object): boolean {
  const trade = loadTrade(message);
  if (!trade || game.user.isGM || SYSTEM_ID in options || getTradeStatus(trade) !== "undelivered") return true;
  notifyError(new UserError("tradeDeletion", { name: trade.data.recipient.name }));
  return false;
}

export function registerTrade(): void {
  registerMessageType({
    type: "trade",
    model: TradeMessageModel,
    prepareContent: prepareTradeContent,
    formatText: formatTradeText,
  });
  registerTradeCompletion();
  registerCompactionGuard(hasUnfinishedTrade);
  Hooks.on("preDeleteChatMessage", validateDeletion);

  registerItemAction({
    key: "sell",
    isAvailable: (model) => canTrade(model) && findActorModel(model.parent.parent)?.moneyPath !== undefined,
    onClick: openSellDialog,
  });
  registerItemAction({ key: "give", isAvailable: canTrade, onClick: (item) => openGiveDialog(item.parent, item) });
  registerSheetAction({
    key: "giveMoney",
    isOnGearTab: true,
    isAvailable: ({ moneyPath, parent }) => moneyPath !== undefined && !parent.pack,
    onClick: (actor) => openGiveDialog(actor),
  });
}
