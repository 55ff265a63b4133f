import { getTypeLabel, localizeKey } from "../../foundry/i18n.ts";
import { MAX_TECH_LEVEL } from "../../item/physical-model.ts";
import type { CatalogFilter } from "../../rules/catalog.ts";
import { createRange, parseInteger } from "../../rules/math.ts";
import type { InputContext } from "../../ui/control-contexts.ts";
import type { EventBindings } from "../../ui/event-bindings.ts";
import type { Catalog } from "./catalog.ts";

/** The state and the inputs of the picker's filters. */
export class FilterControls {
  /** Undefined selects all types. */
  type: string | undefined;

  #query = "";
  /** All but the query, as last rendered. */
  #renderedState: string | undefined;
  #maxTechLevel: number | undefined;
  #maxPriceText = "";
  #isAffordableOnly = false;

  readonly #catalog: Catalog;
  readonly #onChange: () => unknown;

  constructor(catalog: Catalog, onChange: () => unknown) {
    this.#catalog = catalog;
    this.#onChange = onChange;
  }

  /** A focus or a spell has neither a price nor a tech level. */
  get #hasPhysicalFilters(): boolean {
    return this.type === undefined || this.#catalog.isPhysicalType(this.type);
  }

  /** `money` is undefined for an actor that has none. */
  buildFilter(money: number | undefined): CatalogFilter {
    const filter = { query: this.#query, type: this.type };
    if (!this.#hasPhysicalFilters) return filter;
    const typedLimit = parseInteger(this.#maxPriceText) ?? Infinity;
    const maxPrice = Math.min(typedLimit, this.#isAffordableOnly ? (money ?? Infinity) : Infinity);
    return { ...filter, maxTechLevel: this.#maxTechLevel, maxPrice: maxPrice === Infinity ? undefined : maxPrice };
  }

  #createHandler<Args extends unknown[]>(updateState: (...args: Args) => unknown): (...args: Args) => unknown {
    return (...args) => {
      updateState(...args);
      return this.#onChange();
    };
  }

  #bindTypeSelect(bindings: EventBindings): InputContext {
    const options = [undefined, ...this.#catalog.types].map((type) => ({
      label: type === undefined ? localizeKey("Picker.allTypes") : getTypeLabel("Item", type),
      isSelected: type === this.type,
      onSelect: this.#createHandler(() => (this.type = type)),
    }));
    return bindings.bindSelect("type", localizeKey("Picker.type"), options);
  }

  #bindTechLevelSelect(bindings: EventBindings): InputContext {
    const options = [undefined, ...createRange(0, MAX_TECH_LEVEL)].map((level) => ({
      label: level === undefined ? localizeKey("Picker.any") : localizeKey("Picker.techLevel", { level }),
      isSelected: level === this.#maxTechLevel,
      onSelect: this.#createHandler(() => (this.#maxTechLevel = level)),
    }));
    return bindings.bindSelect("maxTechLevel", localizeKey("Picker.maxTechLevel"), options);
  }

  prepareContext(bindings: EventBindings, hasMoney: boolean, isRendered: boolean): object {
    const { entries } = this.#catalog;
    const hasTechLevels = this.#hasPhysicalFilters && this.#catalog.ruleset.hasTechLevels;
    const hasPrices = this.#hasPhysicalFilters && entries.some(({ price }) => price !== null);
    const state = JSON.stringify([
      this.type,
      this.#maxTechLevel,
      this.#maxPriceText,
      this.#isAffordableOnly,
      hasPrices,
      hasMoney,
    ]);
    // The search field already shows what was typed, so a keystroke need not render the controls again.
    const areFiltersUnchanged = isRendered && state === this.#renderedState;
    this.#renderedState = state;
    const setQuery = this.#createHandler((text: string) => (this.#query = text));
    const setMaxPrice = this.#createHandler((text: string) => (this.#maxPriceText = text));
    const setAffordable = this.#createHandler((isChecked: boolean) => (this.#isAffordableOnly = isChecked));
    return {
      searchInput: bindings.bindLiveInput("search", localizeKey("Picker.search"), this.#query, setQuery),
      typeSelect: this.#bindTypeSelect(bindings),
      areFiltersUnchanged,
      techLevelSelect: hasTechLevels && this.#bindTechLevelSelect(bindings),
      priceInput: hasPrices && {
        ...bindings.bindLiveInput("maxPrice", localizeKey("Picker.maxPrice"), this.#maxPriceText, setMaxPrice),
        placeholder: localizeKey("Picker.any"),
      },
      affordableInput:
        hasPrices &&
        hasMoney &&
        bindings.bindCheckbox("affordable", localizeKey("Picker.affordable"), this.#isAffordableOnly, setAffordable),
    };
  }
}
