import { formatMoney } from "../config/labels.ts";
import { createChoiceField, createIntegerField, createOverrideField, type DataSchema } from "../foundry/fields.ts";
import { localizeKey } from "../foundry/i18n.ts";
import type { ItemRule } from "../rules/item-rules.ts";
import { ItemModel, type ItemRowAction } from "./model.ts";

export const LOCATIONS = ["readied", "stowed", "elsewhere"] as const;
export const MAX_QUANTITY = 999_999;
export const MAX_TECH_LEVEL = 6;

const MAX_PRICE = 1e9;

/** An item that can be carried, stacked and traded. */
export abstract class PhysicalItemModel extends ItemModel {
  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "MOB.Model.PhysicalItem"];
  static override RESOURCE_PATHS: readonly string[] = [...super.RESOURCE_PATHS, "quantity"];

  declare quantity: number;
  /** The encumbrance of `bundleSize` units. */
  declare encumbrance: number;
  declare bundleSize: number;
  declare location: (typeof LOCATIONS)[number];
  /** The price of `lotSize` units, or null if it has none. */
  declare price: number | null;
  declare lotSize: number;
  declare techLevel: number | null;

  static override defineSchema(): DataSchema {
    return {
      quantity: createIntegerField(1, 0, MAX_QUANTITY),
      encumbrance: createIntegerField(1),
      bundleSize: createIntegerField(1, 1),
      location: createChoiceField(LOCATIONS, "Location", "readied"),
      price: createOverrideField(MAX_PRICE),
      lotSize: createIntegerField(1, 1),
      techLevel: createOverrideField(MAX_TECH_LEVEL),
      ...super.defineSchema(),
    };
  }

  get isReadied(): boolean {
    return this.location === "readied";
  }

  /** Whether equal items merge. Those that are loaded, worn or installed one by one keep their own rows. */
  get isStackable(): boolean {
    return true;
  }

  /** Whether it can be sold or given away in its current state. */
  get isTradable(): boolean {
    return true;
  }

  /** Whether it protects its owner, and whether its effects apply. */
  get isActive(): boolean {
    return this.isReadied;
  }

  override get currentRules(): ItemRule[] {
    return this.isActive ? super.currentRules : [];
  }

  override get rowActions(): ItemRowAction[] {
    const nextLocation = this.isReadied ? "stowed" : "readied";
    return [
      {
        command: nextLocation,
        label: localizeKey(`Location.${this.location}`),
        isPressed: this.isReadied,
        runCommand: () => this.updateField("location", nextLocation),
      },
    ];
  }

  /** The values below `system` that a copy does not take from this item. */
  get copyOverrides(): object {
    return {};
  }

  /** Formats the price in the currency of the game with `rulesetId`, if it has one. */
  formatPrice(rulesetId: string): string | undefined {
    const { price, lotSize } = this;
    if (price === null) return undefined;
    const amount = formatMoney(rulesetId, price);
    return lotSize === 1 ? amount : localizeKey("Item.lotPrice", { amount, lotSize });
  }
}
