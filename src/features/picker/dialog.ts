import { requireActorModel } from "../../actor/base-model.ts";
import { formatMoney } from "../../config/labels.ts";
import { getOpenApplications, openSheet } from "../../foundry/applications.ts";
import { createItem, findActorByUuid } from "../../foundry/documents.ts";
import { getTypeLabel, localizeKey } from "../../foundry/i18n.ts";
import { filterCatalog } from "../../rules/catalog.ts";
import type { EventBindings } from "../../ui/event-bindings.ts";
import { FormDialog } from "../../ui/form-dialog.ts";
import { getMoney } from "../trade/post-trade.ts";
import { Catalog } from "./catalog.ts";
import { FilterControls } from "./filter-controls.ts";
import { handlePickerKey } from "./keyboard.ts";
import { PickerRows } from "./rows.ts";

/** Enough rows to fill the window. A keystroke renders no more, since their layout takes most of its time. */
const FIRST_PAGE_SIZE = 8;

const PAGE_SIZE = 30;

/** The distance from the end of the list at which the next page is rendered. */
const PRELOAD_DISTANCE_PX = 200;

/** Searches the items that an actor can gain, and buys or adds them. */
class PickerDialog extends FormDialog {
  static override DEFAULT_OPTIONS = { window: { resizable: true }, position: { width: 680, height: 540 } };

  readonly actor: Actor;

  protected readonly template = "features/picker/dialog";

  readonly #catalog: Catalog;
  readonly #filters: FilterControls;
  readonly #rows: PickerRows;
  /** The type of the list whose Add opened it. */
  #listType: string;
  #rowLimit = FIRST_PAGE_SIZE;
  #hasMoreRows = false;

  constructor(actor: Actor, catalog: Catalog, type: string) {
    super({ window: { title: "MOB.Picker.title" } });
    this.actor = actor;
    this.#catalog = catalog;
    this.#listType = type;
    this.#filters = new FilterControls(catalog, () => this.#showFirstPage());
    this.#filters.type = type;
    this.#rows = new PickerRows(actor, () => this.render());
  }

  selectList(type: string): void {
    this.#listType = type;
    this.#filters.type = type;
    this.#rowLimit = FIRST_PAGE_SIZE;
  }

  #showFirstPage(): Promise<unknown> {
    this.#rowLimit = FIRST_PAGE_SIZE;
    const list = this.element.querySelector(".picker-list");
    if (list) list.scrollTop = 0;
    return this.render();
  }

  #showNextPage(): Promise<unknown> {
    this.#rowLimit += PAGE_SIZE;
    this.#hasMoreRows = false;
    return this.render();
  }

  #showAllTypes(): Promise<unknown> {
    this.#filters.type = undefined;
    return this.#showFirstPage();
  }

  #onScroll({ scrollTop, scrollHeight, clientHeight }: HTMLElement): void {
    const isNearEnd = scrollTop > 0 && scrollHeight - scrollTop - clientHeight < PRELOAD_DISTANCE_PX;
    if (this.#hasMoreRows && isNearEnd) void this.#showNextPage();
  }

  async #createBlankItem(type: string): Promise<void> {
    const name = localizeKey("Sheet.newItem", { type: getTypeLabel("Item", type) });
    const item = await createItem(this.actor, { name, type });
    await this.close();
    if (item) await openSheet(item);
  }

  #prepareListContext(bindings: EventBindings, money: number | undefined): object {
    const filter = this.#filters.buildFilter(money);
    const { entries } = this.#catalog;
    const matches = filterCatalog(entries, filter);
    const hiddenCount = matches.length - this.#rowLimit;
    const otherTypeCount = filter.query?.trim()
      ? filterCatalog(entries, { ...filter, type: undefined }).length - matches.length
      : 0;
    this.#hasMoreRows = hiddenCount > 0;
    return {
      rows: this.#rows.prepareRows(bindings, matches.slice(0, this.#rowLimit), money),
      moreButton:
        this.#hasMoreRows &&
        bindings.bindButton("more", localizeKey("Picker.more", { count: hiddenCount }), () => this.#showNextPage()),
      allTypesButton:
        otherTypeCount > 0 &&
        bindings.bindButton("allTypes", localizeKey("Picker.otherTypes", { count: otherTypeCount }), () =>
          this.#showAllTypes(),
        ),
    };
  }

  protected prepareDialogContext(bindings: EventBindings): object {
    const model = requireActorModel(this.actor);
    const money = this.actor.pack ? undefined : getMoney(model);
    const blankType = this.#filters.type ?? this.#listType;
    const createLabel = localizeKey("Picker.createBlank", { type: getTypeLabel("Item", blankType) });
    return {
      rulesetId: model.ruleset.id,
      actorName: this.actor.name,
      conditions: model.derivedConditions,
      moneyText: money !== undefined && formatMoney(model.ruleset.id, money),
      ...this.#filters.prepareContext(bindings, money !== undefined, this.rendered),
      ...this.#prepareListContext(bindings, money),
      statusText: this.#rows.statusText,
      createButton: bindings.bindButton("createItem", createLabel, () => this.#createBlankItem(blankType)),
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", (event) => handlePickerKey(event, this.element), true);
    this.element.addEventListener("scroll", ({ target }) => this.#onScroll(target as HTMLElement), true);
  }

  protected override onWorldChange(): unknown {
    const { pack, uuid, isOwner } = this.actor;
    if (!isOwner || (!pack && !findActorByUuid(uuid))) return this.close();
    this.#catalog.readWorldItems();
    return this.render();
  }
}

/** Opens the picker of `actor` on the items of `type`. An actor has at most one. */
export async function openPicker(actor: Actor, type: string): Promise<void> {
  const catalog = new Catalog(requireActorModel(actor).ruleset);
  await catalog.loadPacks();
  const openPickers = getOpenApplications(PickerDialog) as PickerDialog[];
  const picker = openPickers.find((candidate) => candidate.actor === actor) ?? new PickerDialog(actor, catalog, type);
  picker.selectList(type);
  await picker.openDialog();
}
