import { type BaseActorModel, requireActorModel } from "../actor/base-model.ts";
import { runWithErrorNotification } from "../foundry/notifications.ts";
import { toggleSetEntry } from "../ui/control-contexts.ts";
import { defineOwnerActions, defineViewActions } from "./define-actions.ts";
import { DocumentSheetMixin, type SheetExtensions } from "./document-sheet-mixin.ts";
import { ITEM_LIST_ACTIONS } from "./item-actions.ts";
import { buildNotesContext, enrichNotes } from "./notes.ts";
import { RowCache } from "./row-cache.ts";
import { buildActionContext, getItemProvider, SHEET_ACTIONS } from "./sheet-actions.ts";
import type { SheetState } from "./sheet-state.ts";

const TAB_GROUP = "primary";

type AnySheet = BaseActorSheet<BaseActorModel>;

interface ActorSheetContext<Model extends BaseActorModel> {
  state: SheetState<Model>;
  tabs: Partial<Record<string, { active: boolean }>>;
}

/** Builds the `TABS` of a sheet. Each of `ids` is also the id of a part, and is labelled by `MOB.Tab.<id>`. */
export const defineTabs = (
  ...ids: string[]
): Record<string, foundry.applications.api.ApplicationV2.TabsConfiguration> => ({
  [TAB_GROUP]: { tabs: ids.map((id) => ({ id })), initial: ids[0], labelPrefix: "MOB.Tab" },
});

/** A subclass lists its `PARTS` and any `TABS`, and prepares the context of each part. */
export abstract class BaseActorSheet<Model extends BaseActorModel>
  extends DocumentSheetMixin(foundry.applications.sheets.ActorSheetV2)
  implements SheetExtensions
{
  static override DEFAULT_OPTIONS: object = {
    position: { width: 780, height: 736 },
    actions: {
      ...ITEM_LIST_ACTIONS,
      ...defineViewActions<AnySheet>({ toggleExpanded: (sheet, { uuid = "" }) => sheet.#toggleExpanded(uuid) }),
      ...defineOwnerActions<AnySheet>({
        toggleEditing: (sheet) => sheet.#toggleEditing(),
        runSheetAction: ({ actor }, { key = "" }) => SHEET_ACTIONS.getEntry(key).onClick(actor),
      }),
    },
  };

  /** By part id, what its template needs besides the shared context. That of an inactive tab is not built. */
  protected readonly partContexts: Partial<Record<string, (state: SheetState<Model>) => object>> = {};

  #isEditing = false;
  readonly #expandedUuids = new Set<string>();
  readonly #rowCache = new RowCache();

  /** Each update replaces the model, so an action must read this when it runs. */
  get model(): Model {
    return requireActorModel(this.actor) as Model;
  }

  get rulesetId(): string {
    return this.model.ruleset.id;
  }

  /** Undefined for a sheet without tabs. */
  get #initialTabId(): string | undefined {
    return (this.constructor as typeof BaseActorSheet).TABS[TAB_GROUP]?.initial ?? undefined;
  }

  #toggleExpanded(uuid: string): Promise<unknown> {
    toggleSetEntry(this.#expandedUuids, uuid);
    return this.render();
  }

  /** Scores and skills are on the initial tab. */
  #toggleEditing(): Promise<unknown> {
    this.#isEditing = !this.#isEditing;
    if (this.#isEditing) this.tabGroups[TAB_GROUP] = this.#initialTabId ?? null;
    return this.render();
  }

  async #enrichDescriptions(): Promise<Map<string, string>> {
    const items = this.#expandedUuids.size ? this.actor.items.filter(({ uuid }) => this.#expandedUuids.has(uuid)) : [];
    return new Map(await Promise.all(items.map(async (item) => [item.uuid, await enrichNotes(item)] as const)));
  }

  /** A new NPC has nothing to roll until its values are typed in. */
  protected override _configureRenderOptions(options: { renderContext?: string }): void {
    super._configureRenderOptions(options);
    if (options.renderContext === "createActor" && !this.model.isPlayerCharacter) this.#isEditing = true;
  }

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<never> {
    const context = await super._prepareContext(options);
    this.#rowCache.startRender(!this.rendered);
    if (this.actor.limited) return context as never;
    const notes = await buildNotesContext(this.actor, this.isEditable);
    const descriptionsByUuid = await this.#enrichDescriptions();
    const { model, isEditable } = this;
    const isEditing = this.#isEditing && isEditable;
    const tabs = this.#initialTabId ? this._prepareTabs(TAB_GROUP) : {};
    const rowScope = `${this.tabGroups[TAB_GROUP] ?? ""} ${isEditable}`;
    const recordRow = (key: string, row: object): boolean => this.#rowCache.recordRow(`${rowScope} ${key}`, row);
    return {
      ...context,
      state: { model, isEditable, isEditing, descriptionsByUuid, recordRow },
      tabs,
      system: model,
      isEditing,
      notes,
      sheetActions: SHEET_ACTIONS.values
        .filter((action) => action.isAvailable(model))
        .map((action) => ({ ...buildActionContext(action), isOnGearTab: action.isOnGearTab })),
    } as never;
  }

  protected _preparePartContext(partId: string, context: Partial<ActorSheetContext<Model>>): Promise<object> {
    const { state, tabs } = context;
    const tab = tabs?.[partId];
    const isVisible = state && (tab?.active ?? true);
    return Promise.resolve({ ...context, tab, ...(isVisible && this.partContexts[partId]?.(state)) });
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    this.#rowCache.finishRender();
    await super._onRender(context, options);
  }

  /** An inactive tab is rendered empty, so that a long inventory costs nothing while another tab is open. */
  override changeTab(tab: string, group: string, options?: object): void {
    super.changeTab(tab, group, options);
    void this.render();
  }

  protected override async _onDropItem(event: DragEvent, item: Item): Promise<Item.Implementation | null> {
    if (item.parent === this.actor) return super._onDropItem(event, item);
    await runWithErrorNotification(() => getItemProvider().receiveItem(this.actor, item));
    return null;
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#isEditing = false;
  }
}
