// What a user can do with items and money. Each function validates its input before it changes anything.
import { requireActorModel } from "../../actor/base-model.ts";
import { formatMoney } from "../../config/labels.ts";
import { isOtherGamePack } from "../../config/rulesets.ts";
import { createItem, findDocumentByUuid, updateDocument } from "../../foundry/documents.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { findItemModel } from "../../item/model.ts";
import { MAX_QUANTITY, type PhysicalItemModel } from "../../item/physical-model.ts";
import { runRelativeEdit } from "../../resources/relative-edits.ts";
import type { ResourceChange } from "../../resources/resource-model.ts";
import { calculatePurchasePrice, MAX_TRADE_AMOUNT, validateInteger } from "../../rules/trade.ts";
import { throwUserError } from "../../rules/user-error.ts";
import type { ItemData, TradeData } from "./message-model.ts";
import { buildMoneyPayment, postTrade, requireMoneyPath, TRADE_SEMAPHORE } from "./post-trade.ts";
import { buildItemData, findPhysicalModel, findStack, findStackId } from "./stacks.ts";

const validateQuantity = (quantity: number): void =>
  validateInteger(localizeKey("Trade.quantity"), quantity, 1, MAX_QUANTITY);

function validateGame(actor: Actor, item: Item): void {
  const { ruleset } = requireActorModel(actor);
  const isOtherGame =
    (findItemModel(item)?.ruleset ?? ruleset) !== ruleset || isOtherGamePack(item.pack ?? "", ruleset);
  if (isOtherGame) throwUserError("otherGame", { name: item.name });
}

const requirePhysicalModel = (item: Item): PhysicalItemModel =>
  findPhysicalModel(item) ?? throwUserError("notTradable", { name: item.name });

const requireItemOwner = (item: Item): Actor => item.parent ?? throwUserError("notTradable", { name: item.name });

/** Builds the payment of `quantity` units. Throws unless the stack `item` still has them. */
function buildItemPayment(item: Item, quantity: number): ResourceChange {
  const { name } = item;
  const model = requirePhysicalModel(item);
  const available = findDocumentByUuid(item.uuid) ? Number(model.getResourceValue("quantity")) : 0;
  if (!available) throwUserError("noneLeft", { name });
  if (!model.isTradable) throwUserError("notTradable", { name });
  if (available < quantity) throwUserError("tooFewUnits", { name, quantity, available });
  return model.buildPayment("quantity", quantity);
}

const buildItemDelivery = (actor: Actor, item: Item, itemData: ItemData, quantity: number): TradeData["delivery"] => ({
  type: "item",
  itemData,
  stackId: findStackId(actor, requirePhysicalModel(item), quantity),
});

/** A gift is stowed, so that it changes no value of its recipient. What is loaded stays with the rest of a stack. */
function buildGiftData(item: Item, quantity: number): ItemData {
  const [model, itemData] = [requirePhysicalModel(item), buildItemData(item)];
  itemData.system.location = "stowed";
  if (quantity < model.quantity) {
    for (const path of model.resourcePaths) foundry.utils.setProperty(itemData.system, path, 0);
  }
  return itemData;
}

/** Gives `actor` a free copy of `item`, without a message. The default `quantity` is that of `item`. */
export async function addItem(actor: Actor, item: Item, quantity?: number): Promise<void> {
  if (!actor.isOwner) throwUserError("notOwner", { name: actor.name });
  validateGame(actor, item);
  const [model, itemData] = [findPhysicalModel(item), buildItemData(item)];
  const unitCount = quantity ?? Math.max(1, model?.quantity ?? 1);
  validateQuantity(unitCount);
  if (model) itemData.system.quantity = unitCount;
  await TRADE_SEMAPHORE.add(async () => {
    const stack = model && findStack(actor, model, unitCount);
    if (!stack) {
      await createItem(actor, itemData);
      return;
    }
    const changes = { "system.quantity": Number(stack.getResourceValue("quantity")) + unitCount };
    await runRelativeEdit(stack.parent, "quantity", () => updateDocument(stack.parent, changes));
  });
}

/** Returns the amount that `actor` paid. */
export async function buyItem(actor: Actor, item: Item, quantity: number): Promise<number> {
  validateGame(actor, item);
  validateQuantity(quantity);
  const { price, lotSize } = requirePhysicalModel(item);
  if (!price) throwUserError("noPrice", { name: item.name });
  const amount = calculatePurchasePrice({ price, lotSize }, quantity);
  if (amount > MAX_TRADE_AMOUNT) {
    throwUserError("tradeTooLarge", { max: formatMoney(requireActorModel(actor).ruleset.id, MAX_TRADE_AMOUNT) });
  }
  await postTrade({
    kind: "buy",
    payer: actor,
    itemName: item.name,
    quantity,
    amount,
    getDelivery: () => buildItemDelivery(actor, item, buildItemData(item), quantity),
    getPayment: () => buildMoneyPayment(actor, amount),
  });
  return amount;
}

/** Sells `quantity` units of the stack `item` for a total of `amount`. */
export async function sellItem(item: Item, quantity: number, amount: number): Promise<void> {
  const actor = requireItemOwner(item);
  requireMoneyPath(actor);
  validateQuantity(quantity);
  validateInteger(localizeKey("Trade.totalPrice"), amount, 0, MAX_TRADE_AMOUNT);
  await postTrade({
    kind: "sell",
    payer: actor,
    itemName: item.name,
    quantity,
    amount,
    getDelivery: () => ({ type: "money" }),
    getPayment: () => buildItemPayment(item, quantity),
  });
}

export async function giveItem(item: Item, recipient: Actor, quantity: number): Promise<void> {
  validateGame(recipient, item);
  validateQuantity(quantity);
  await postTrade({
    kind: "giveItem",
    payer: requireItemOwner(item),
    recipient,
    itemName: item.name,
    quantity,
    getDelivery: () => buildItemDelivery(recipient, item, buildGiftData(item, quantity), quantity),
    getPayment: () => buildItemPayment(item, quantity),
  });
}

export async function giveMoney(actor: Actor, recipient: Actor, amount: number): Promise<void> {
  requireMoneyPath(recipient);
  validateInteger(localizeKey("Trade.amount"), amount, 1, MAX_TRADE_AMOUNT);
  await postTrade({
    kind: "giveMoney",
    payer: actor,
    recipient,
    amount,
    getDelivery: () => ({ type: "money" }),
    getPayment: () => buildMoneyPayment(actor, amount),
  });
}

/** A stack that another actor of the world carries is moved. Anything else, such as a spell, is copied. */
export function receiveDroppedItem(actor: Actor, item: Item): Promise<void> {
  const model = findPhysicalModel(item);
  if (!model || !item.parent || item.pack || actor.pack) return addItem(actor, item);
  return giveItem(item, actor, Math.max(1, model.quantity));
}
