// Deletes the row of a stack whose last unit was sold or given away.
import { createItem, deleteItem } from "../../foundry/documents.ts";
import { PhysicalItemModel } from "../../item/physical-model.ts";
import { needsPaymentRecord, recordPayment } from "./deliver-trade.ts";
import { findPhysicalModel } from "./stacks.ts";
import { getOpenTrades, getTradeStatus, isCostWritten, type Trade } from "./trade-state.ts";

/** Returns the stack that `trade` has emptied. One that was emptied later, by use or by an edit, keeps its row. */
export function findEmptiedStack(trade: Trade): Item | undefined {
  const { time, paymentSource: stack } = trade;
  if (!(stack instanceof PhysicalItemModel) || stack.getResourceValue("quantity") !== 0) return undefined;
  const hasLaterChange = Object.values(stack.ledger).some((entry) => entry.time > time && !entry.cancels);
  return isCostWritten(trade) && !hasLaterChange ? stack.parent : undefined;
}

/** Does nothing while another trade still has to write to `stack`. */
export async function deleteEmptiedStack(stack: Item, actor: Actor): Promise<void> {
  const openTrades = getOpenTrades();
  const outgoingTrades = openTrades.filter(({ paymentSource }) => paymentSource?.parent === stack);
  if (outgoingTrades.some((trade) => getTradeStatus(trade) === "unpaid")) return;
  const isRefilled = openTrades.some((trade) => {
    const { delivery, recipient } = trade.data;
    if (recipient.uuid !== actor.uuid || delivery?.type !== "item") return false;
    return [trade.id, delivery.stackId].includes(stack.id ?? "") && getTradeStatus(trade) === "undelivered";
  });
  if (isRefilled) return;
  await Promise.all(outgoingTrades.filter(needsPaymentRecord).map(recordPayment));
  await deleteItem(actor, stack);
  // Another owner's units reached the server before the deletion.
  if (findPhysicalModel(stack)?.quantity) await createItem(actor, stack.toObject(), { keepId: true });
}
