// The writes that follow a payment. Each is keyed by the message's id, so repeating it changes nothing.
import { findActorModel } from "../../actor/base-model.ts";
import { buildEntry } from "../../costs/missing-entries.ts";
import { writeEntries } from "../../costs/settle.ts";
import { createItem } from "../../foundry/documents.ts";
import { throwUserError } from "../../rules/user-error.ts";
import type { ItemData } from "./message-model.ts";
import { findPhysicalModel } from "./stacks.ts";
import { getDeliveryKey, getPaymentKey, hasEntry, isCostWritten, type Trade } from "./trade-state.ts";

/** Whether the only proof of the payment is the ledger of a stack, which its owner can delete. */
export function needsPaymentRecord(trade: Trade): boolean {
  const { time, payer, paymentSource } = trade;
  if (!payer || !paymentSource || paymentSource.parent === payer.parent) return false;
  return isCostWritten(trade) && !hasEntry(payer, getPaymentKey(trade), time);
}

export async function recordPayment(trade: Trade): Promise<void> {
  const { time, payer } = trade;
  if (payer) await writeEntries(payer, { [getPaymentKey(trade)]: buildEntry(payer, time, []) });
}

/** A new item has the id of the message, so the server rejects a second one. */
async function createDeliveredItem({ id, data }: Trade, actor: Actor, itemData: ItemData): Promise<void> {
  const source = { ...itemData, _id: id, system: { ...itemData.system, quantity: data.quantity } };
  try {
    // Foundry mutates the data that it is given.
    await createItem(actor, structuredClone(source), { keepId: true });
  } catch (error) {
    if (!actor.items.has(id)) throw error;
  }
  if (!actor.items.has(id)) throwUserError("notDelivered", { name: itemData.name, actor: actor.name });
}

async function deliverItem(trade: Trade, actor: Actor, itemData: ItemData, stackId = ""): Promise<void> {
  const { id, time, data } = trade;
  if (actor.items.has(id)) return;
  const stack = findPhysicalModel(actor.items.get(stackId));
  if (!stack) return createDeliveredItem(trade, actor, itemData);
  if (getDeliveryKey(trade) in stack.ledger) return;
  const { operations } = stack.buildAddition("quantity", data.quantity);
  await writeEntries(stack, { [getDeliveryKey(trade)]: buildEntry(stack, time, operations) });
  // The stack was deleted during the write.
  if (!actor.items.has(stackId)) await createDeliveredItem(trade, actor, itemData);
}

/** Gives `actor` the item or the money of `trade`, and records that in its ledger. */
export async function deliverTrade(trade: Trade, actor: Actor): Promise<void> {
  const { delivery, amount } = trade.data;
  if (delivery?.type === "item") await deliverItem(trade, actor, delivery.itemData, delivery.stackId);
  const model = findActorModel(actor);
  if (!model) return;
  const path = delivery?.type === "money" ? model.moneyPath : undefined;
  const operations = path ? model.buildAddition(path, amount).operations : [];
  await writeEntries(model, { [getDeliveryKey(trade)]: buildEntry(model, trade.time, operations) });
}
