import type { BaseActorModel } from "../actor/base-model.ts";
import { Registry } from "../config/registry.ts";
import { localizeKey } from "../foundry/i18n.ts";
import type { ItemModel } from "../item/model.ts";

/** A button that a feature adds to the header of editable actor sheets. Its label is `MOB.Action.<key>`. */
export interface SheetAction {
  key: string;
  /** It appears beside the actor's money instead. */
  isOnGearTab?: boolean;
  isAvailable(model: BaseActorModel): boolean;
  onClick(actor: Actor): unknown;
}

/** A button that a feature adds to an item's expanded row, for the item's owner. Its label is `MOB.Action.<key>`. */
export interface ItemAction {
  key: string;
  /** It is also on the item's own sheet, for anyone who can read that. */
  isOnItemSheet?: boolean;
  isAvailable(model: ItemModel): boolean;
  onClick(item: Item): unknown;
}

/** How a sheet gains an item. */
export interface ItemProvider {
  /** Handles **Add** on the list of `type`. */
  chooseItem(actor: Actor, type: string): unknown;
  /** Handles the drop of an `item` that `actor` does not have. Throws if it belongs to another game. */
  receiveItem(actor: Actor, item: Item): Promise<unknown>;
}

export const SHEET_ACTIONS = new Registry<SheetAction>("sheet action");
export const ITEM_ACTIONS = new Registry<ItemAction>("item action");

export const buildActionContext = ({ key }: SheetAction | ItemAction): { key: string; label: string } => ({
  key,
  label: localizeKey(`Action.${key}`),
});

let itemProvider: ItemProvider | undefined;

export function getItemProvider(): ItemProvider {
  if (!itemProvider) throw new Error("No item provider is registered");
  return itemProvider;
}

export function registerItemProvider(provider: ItemProvider): void {
  itemProvider = provider;
}

export function registerItemAction(action: ItemAction): void {
  ITEM_ACTIONS.addEntry(action.key, action);
}

export function registerSheetAction(action: SheetAction): void {
  SHEET_ACTIONS.addEntry(action.key, action);
}
