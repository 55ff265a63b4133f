import { requireActorModel } from "../../actor/base-model.ts";
import { formatMoney } from "../../config/labels.ts";
import { enrichHtml } from "../../foundry/applications.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { loadItem } from "../../foundry/item-packs.ts";
import type { ItemModel } from "../../item/model.ts";
import { MAX_QUANTITY } from "../../item/physical-model.ts";
import { parseInteger, sumValues } from "../../rules/math.ts";
import { calculatePurchasePrice } from "../../rules/trade.ts";
import { throwUserError } from "../../rules/user-error.ts";
import type { EventBindings } from "../../ui/event-bindings.ts";
import { parseIntegerInput } from "../../ui/integer-input.ts";
import { formatUnits } from "../trade/chat-line.ts";
import { findPhysicalModel } from "../trade/stacks.ts";
import { addItem, buyItem } from "../trade/transactions.ts";
import type { CatalogEntry } from "./catalog.ts";

const requireItem = async ({ uuid, name }: CatalogEntry): Promise<Item> =>
  (await loadItem(uuid)) ?? throwUserError("actorDeleted", { name });

/** The state and the actions of the picker's rows. The state is kept by UUID, so it survives filtering. */
export class PickerRows {
  /** The result of the last purchase or addition. */
  statusText = "";

  readonly #quantityTextsByUuid = new Map<string, string>();
  /** The enriched descriptions of the expanded rows. */
  readonly #descriptionsByUuid = new Map<string, string>();
  /** The rows whose purchase is not confirmed yet. */
  readonly #pendingUuids = new Set<string>();
  readonly #actor: Actor;
  readonly #render: () => unknown;

  constructor(actor: Actor, render: () => unknown) {
    this.#actor = actor;
    this.#render = render;
  }

  #formatMoney(amount: number): string {
    return formatMoney(requireActorModel(this.#actor).ruleset.id, amount);
  }

  #getQuantityText({ uuid, lotSize }: CatalogEntry): string {
    return this.#quantityTextsByUuid.get(uuid) ?? `${lotSize}`;
  }

  #parseQuantity(entry: CatalogEntry): number {
    return parseIntegerInput(localizeKey("Trade.quantity"), this.#getQuantityText(entry), 1, MAX_QUANTITY);
  }

  #setQuantityText({ uuid }: CatalogEntry, text: string): unknown {
    this.#quantityTextsByUuid.set(uuid, text);
    return this.#render();
  }

  async #toggleDescription(entry: CatalogEntry): Promise<void> {
    if (!this.#descriptionsByUuid.delete(entry.uuid)) {
      const item = await requireItem(entry);
      this.#descriptionsByUuid.set(entry.uuid, await enrichHtml((item.system as unknown as ItemModel).notes, item));
    }
    await this.#render();
  }

  async #buyEntry(entry: CatalogEntry): Promise<void> {
    const quantity = this.#parseQuantity(entry);
    const units = formatUnits(entry.name, quantity);
    // A second press is ignored until this ends, which the row must show.
    this.#pendingUuids.add(entry.uuid);
    this.statusText = localizeKey("Picker.buying", { units });
    void this.#render();
    try {
      const money = this.#formatMoney(await buyItem(this.#actor, await requireItem(entry), quantity));
      this.statusText = localizeKey("Picker.bought", { units, money });
    } catch (error) {
      this.statusText = "";
      throw error;
    } finally {
      this.#pendingUuids.delete(entry.uuid);
      await this.#render();
    }
  }

  async #addEntry(entry: CatalogEntry): Promise<void> {
    const quantity = this.#parseQuantity(entry);
    await addItem(this.#actor, await requireItem(entry), quantity);
    this.statusText = localizeKey("Picker.added", { units: formatUnits(entry.name, quantity) });
    await this.#render();
  }

  /** Returns the price of the typed quantity, or of one lot while that is invalid. */
  #calculatePrice(entry: CatalogEntry): number | null {
    const { price, lotSize } = entry;
    const quantity = parseInteger(this.#getQuantityText(entry)) ?? 0;
    return price === null || quantity < 1 ? price : calculatePurchasePrice({ price, lotSize }, quantity);
  }

  #prepareRow(bindings: EventBindings, entry: CatalogEntry, money: number | undefined, ownedCount: number): object {
    const { uuid, name, img, techLevel, sourceLabel } = entry;
    const price = this.#calculatePrice(entry);
    const description = this.#descriptionsByUuid.get(uuid);
    const bindClick = (action: string, onClick: () => unknown): string =>
      bindings.bindEvent("click", `${action}-${uuid}`, onClick);
    return {
      uuid,
      name,
      img,
      summary: [entry.getSummary(), sourceLabel].filter(Boolean).join(" · "),
      ownedText: ownedCount > 0 && localizeKey("Trade.owned", { quantity: ownedCount }),
      techLevelText: techLevel !== null && localizeKey("Picker.techLevel", { level: techLevel }),
      priceText: price !== null && this.#formatMoney(price),
      isUnaffordable: price !== null && money !== undefined && price > Math.max(0, money),
      isPending: this.#pendingUuids.has(uuid),
      isExpanded: description !== undefined,
      description,
      describeKey: bindClick("describe", () => this.#toggleDescription(entry)),
      quantityText: this.#getQuantityText(entry),
      quantityKey:
        entry.isPhysical &&
        bindings.bindEvent("input", `quantity-${uuid}`, (_, { value }) => this.#setQuantityText(entry, value)),
      buyKey: Boolean(price) && money !== undefined && bindClick("buy", () => this.#buyEntry(entry)),
      addKey: bindClick("take", () => this.#addEntry(entry)),
    };
  }

  /** `money` is undefined for an actor that cannot buy. */
  prepareRows(bindings: EventBindings, entries: readonly CatalogEntry[], money: number | undefined): object[] {
    const itemsByName = Map.groupBy(this.#actor.items.contents, ({ name }) => name);
    return entries.map((entry) => {
      const ownedItems = itemsByName.get(entry.name)?.filter(({ type }) => (type as string) === entry.type) ?? [];
      const ownedCount = sumValues(ownedItems.map((item) => findPhysicalModel(item)?.quantity ?? 1));
      return this.#prepareRow(bindings, entry, money, ownedCount);
    });
  }
}
