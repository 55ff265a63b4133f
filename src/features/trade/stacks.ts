// Copies of items, and the stacks that they join.
import { SYSTEM_ID } from "../../foundry/constants.ts";
import { getItemModels } from "../../item/model.ts";
import { MAX_QUANTITY, PhysicalItemModel } from "../../item/physical-model.ts";
import { findResourceModel } from "../../resources/resource-model.ts";
import { buildStackKey } from "../../rules/trade.ts";
import type { ItemData } from "./message-model.ts";
import { getOpenTrades, getTradeStatus } from "./trade-state.ts";

/** What differs between the copies of one effect. */
const EFFECT_METADATA_KEYS = ["_id", "_stats", "origin", "sort", "start"];

export function findPhysicalModel(item: Item | undefined): PhysicalItemModel | undefined {
  const system: unknown = item?.system;
  return system instanceof PhysicalItemModel ? system : undefined;
}

/** Returns the data that creates a copy of `item`, with the current values of its resources and without its ledger. */
export function buildItemData(item: Item): ItemData {
  const { name, type, img, system, effects, flags } = item.toObject() as unknown as ItemData;
  const { [SYSTEM_ID]: _ledgerFlags, ...otherFlags } = flags as Record<string, unknown>;
  for (const [path, value] of findResourceModel(item)?.ledgerValues ?? []) {
    foundry.utils.setProperty(system, path, value);
  }
  Object.assign(system, findPhysicalModel(item)?.copyOverrides);
  const compendiumSource = item.pack && !item.parent ? item.uuid : item._stats.compendiumSource;
  return { name, type, img, system, effects, flags: otherFlags, _stats: { compendiumSource } };
}

/** The server's sanitizer can serialize the description of a stored copy differently. */
const normalizeHtml = (html: unknown): string =>
  new DOMParser().parseFromString(String(html), "text/html").body.innerHTML;

function getStackKey({ name, type, system, effects }: ItemData, resourcePaths: readonly string[]): string {
  const systemPaths = [...resourcePaths, "location", "formatVersion"].map((path) => `system.${path}`);
  const effectKeys = (effects as object[]).map((effect) => buildStackKey(effect, EFFECT_METADATA_KEYS)).sort();
  return buildStackKey(
    { name, type, system: { ...system, notes: normalizeHtml(system.notes) }, effectKeys },
    systemPaths,
  );
}

/** Returns a predicate for the data of the items that `model` merges with. */
function createStackMatcher({ parent, isStackable, resourcePaths }: PhysicalItemModel): (data: ItemData) => boolean {
  const key = isStackable && getStackKey(buildItemData(parent), resourcePaths);
  return (data) => data.name === parent.name && getStackKey(data, resourcePaths) === key;
}

/** Returns the stack of `actor` that `quantity` units of `model` join. Units never join a stack that is elsewhere. */
export function findStack(actor: Actor, model: PhysicalItemModel, quantity: number): PhysicalItemModel | undefined {
  const isMatch = createStackMatcher(model);
  return getItemModels(actor, PhysicalItemModel).find(
    (stack) =>
      stack.location !== "elsewhere" &&
      stack.parent.name === model.parent.name &&
      stack.quantity + quantity <= MAX_QUANTITY &&
      isMatch(buildItemData(stack.parent)),
  );
}

/** Like `findStack`, but it also finds the id of a stack that an earlier, pending trade will create. */
export function findStackId(actor: Actor, model: PhysicalItemModel, quantity: number): string | undefined {
  const stack = findStack(actor, model, quantity);
  if (stack) return stack.parent.id ?? undefined;
  const isMatch = createStackMatcher(model);
  return getOpenTrades().find((trade) => {
    const { recipient, delivery } = trade.data;
    if (recipient.uuid !== actor.uuid || delivery?.type !== "item") return false;
    return getTradeStatus(trade) === "undelivered" && isMatch(delivery.itemData);
  })?.id;
}
