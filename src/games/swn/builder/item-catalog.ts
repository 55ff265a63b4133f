import { SYSTEM_ID } from "../../../foundry/constants.ts";
import { loadPackItems } from "../../../foundry/item-packs.ts";
import { findItemModel } from "../../../item/model.ts";
import { throwUserError } from "../../../rules/user-error.ts";
import { FocusModel } from "../focus/model.ts";
import { TechniqueModel } from "../psychic/technique-model.ts";
import {
  createFocusEntry,
  createTechniqueEntry,
  type CreationCatalog,
  type FocusEntry,
  isStartingFocus,
  type TechniqueEntry,
} from "../rules/creation/catalog.ts";

const ITEM_PACK = `${SYSTEM_ID}.swn-items`;

/** The system's item compendium, and the entries that the creation rules read from it. */
export class ItemCatalog implements CreationCatalog {
  readonly foci: FocusEntry[];
  readonly techniques: TechniqueEntry[];

  readonly #itemsByName: Map<string, Item>;

  constructor(items: readonly Item[]) {
    const sortedItems = items.toSorted((a, b) => a.name.localeCompare(b.name));
    this.#itemsByName = new Map(sortedItems.map((item) => [item.name, item]));
    const models = sortedItems.map((item) => findItemModel(item));
    this.foci = models
      .filter((model) => model instanceof FocusModel)
      .map((model) => createFocusEntry(model.parent.name, model))
      .filter(isStartingFocus);
    this.techniques = models
      .filter((model) => model instanceof TechniqueModel)
      .map((model) => createTechniqueEntry(model.parent.name, model));
  }

  requireItem(name: string): Item {
    const item = this.#itemsByName.get(name);
    if (!item) throwUserError("missingCompendiumItem", { name });
    return item;
  }

  /** Returns one paragraph of an item's description as plain text, without the bold label that starts it. */
  getParagraphText(name: string, paragraphIndex = 0): string {
    const html = findItemModel(this.requireItem(name))?.notes ?? "";
    const paragraph = new DOMParser().parseFromString(html, "text/html").querySelectorAll("p")[paragraphIndex];
    if (paragraph?.firstChild?.nodeName === "STRONG") paragraph.firstChild.remove();
    return paragraph?.textContent.trim() ?? "";
  }
}

export async function loadItemCatalog(): Promise<ItemCatalog> {
  const catalog = new ItemCatalog(await loadPackItems(ITEM_PACK));
  if (!catalog.foci.length) throwUserError("missingFocusCompendium");
  return catalog;
}
