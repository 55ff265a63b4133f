// The items that an actor can gain. Compendiums are read through their indexes, so listing them loads no document.
import { ITEM_TYPES } from "../../config/document-types.ts";
import { isOtherGamePack, type Ruleset } from "../../config/rulesets.ts";
import { SYSTEM_ID } from "../../foundry/constants.ts";
import { createTemporaryItem, getItemPacks, type ItemIndexEntry, loadItemIndex } from "../../foundry/item-packs.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { findItemModel, type ItemModel } from "../../item/model.ts";
import { PhysicalItemModel } from "../../item/physical-model.ts";
import { type FilterableEntry, normalizeSearchText } from "../../rules/catalog.ts";

export interface CatalogEntry extends FilterableEntry {
  uuid: string;
  name: string;
  img?: string | null;
  lotSize: number;
  isPhysical: boolean;
  /** Where it is from, unless that is one of the system's compendiums. */
  sourceLabel?: string;
  /** Returns its main values. It needs a model, so it is called only for the rows that are shown. */
  getSummary(): string;
}

function formatSummary(item: Item | undefined): string {
  const model = findItemModel(item);
  const { encumbrance = 0, bundleSize = 1 } = model instanceof PhysicalItemModel ? model : {};
  const encumbranceKey = bundleSize > 1 ? "Picker.bundleEncumbrance" : "Picker.encumbrance";
  const encumbranceText = encumbrance > 0 && localizeKey(encumbranceKey, { encumbrance, bundleSize });
  return [...(model?.summaryParts ?? []), encumbranceText].filter(Boolean).join(" · ");
}

const readNumber = (value: unknown): number | null => (typeof value === "number" ? value : null);

/** Lists the entries of one game, by name. */
export class Catalog {
  entries: CatalogEntry[] = [];

  readonly ruleset: Ruleset;
  /** A blank model of each item type of the game. */
  readonly #modelsByType = new Map<string, ItemModel>();
  #packEntries: CatalogEntry[] = [];

  constructor(ruleset: Ruleset) {
    this.ruleset = ruleset;
    for (const type of ITEM_TYPES.keys) {
      const model = findItemModel(createTemporaryItem({ name: type, type }));
      if (model && (model.ruleset ?? ruleset) === ruleset) this.#modelsByType.set(type, model);
    }
  }

  get types(): string[] {
    return [...this.#modelsByType.keys()];
  }

  isPhysicalType(type: string): boolean {
    return this.#modelsByType.get(type) instanceof PhysicalItemModel;
  }

  #buildEntry(source: ItemIndexEntry, sourceLabel: string | undefined, getItem: () => Item | undefined): CatalogEntry {
    const { uuid, name, type, img, system = {} } = source;
    let summary: string | undefined;
    return {
      uuid,
      name,
      type,
      img,
      sourceLabel,
      searchText: normalizeSearchText(name),
      techLevel: readNumber(system.techLevel),
      price: readNumber(system.price),
      lotSize: readNumber(system.lotSize) ?? 1,
      isPhysical: this.isPhysicalType(type),
      getSummary: () => (summary ??= formatSummary(getItem())),
    };
  }

  /** Every field but the description, which is loaded on demand. */
  #getIndexFields(): string[] {
    const keys = this.#modelsByType.values().flatMap(({ schema }) => Object.keys(schema.fields));
    return [...new Set(keys)].filter((key) => key !== "notes").map((key) => `system.${key}`);
  }

  async loadPacks(): Promise<void> {
    const fields = this.#getIndexFields();
    const packs = getItemPacks().filter(({ collection }) => !isOtherGamePack(collection, this.ruleset));
    const entryLists = packs.map(async (pack) => {
      const sourceLabel = pack.collection.startsWith(`${SYSTEM_ID}.`) ? undefined : pack.title;
      return (await loadItemIndex(pack, fields))
        .filter(({ type }) => this.#modelsByType.has(type))
        .map((source) => this.#buildEntry(source, sourceLabel, () => createTemporaryItem(source)));
    });
    this.#packEntries = (await Promise.all(entryLists)).flat();
    this.readWorldItems();
  }

  /** Replaces the entries of the world's items with their current values. */
  readWorldItems(): void {
    const sourceLabel = localizeKey("Picker.world");
    const worldEntries = game.items
      .filter((item) => this.#modelsByType.has(item.type) && item.testUserPermission(game.user, "OBSERVER"))
      .map((item) => {
        const { uuid, name, type, img } = item;
        const system = item.system as ItemIndexEntry["system"];
        return this.#buildEntry({ uuid, name, type, img, system }, sourceLabel, () => item);
      });
    const collator = new Intl.Collator(game.i18n.lang, { numeric: true });
    this.entries = [...this.#packEntries, ...worldEntries].sort((a, b) => collator.compare(a.name, b.name));
  }
}
