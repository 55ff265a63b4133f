import { ITEM_TYPES } from "../config/document-types.ts";
import { createPart, type TemplateParts } from "../foundry/handlebars.ts";
import { getTypeLabel } from "../foundry/i18n.ts";
import { findItemModel } from "../item/model.ts";
import { PhysicalItemModel } from "../item/physical-model.ts";
import { observeWorld, unobserveWorld } from "../ui/world-observers.ts";
import { defineViewActions } from "./define-actions.ts";
import { DocumentSheetMixin, type SheetExtensions } from "./document-sheet-mixin.ts";
import { buildEffectRows } from "./effect-list.ts";
import { getItemRuleset } from "./item-skills.ts";
import { buildNotesContext } from "./notes.ts";
import { buildRuleRows, findRuleEditor, isRulePath, RULE_ACTIONS, saveRuleField } from "./rule-editor.ts";
import { type FieldEdit, saveField } from "./save-field.ts";
import { buildActionContext, ITEM_ACTIONS } from "./sheet-actions.ts";

/** The sheet of every item type, each of which registers its `details` part. Worlds store a chosen sheet by this name. */
export class GearSheet extends DocumentSheetMixin(foundry.applications.sheets.ItemSheetV2) implements SheetExtensions {
  static override DEFAULT_OPTIONS = {
    position: { width: 600, height: 680 },
    window: { contentClasses: ["single-page"] },
    actions: {
      ...RULE_ACTIONS,
      ...defineViewActions<GearSheet>({
        runItemAction: ({ item }, { key = "" }) => ITEM_ACTIONS.getEntry(key).onClick(item),
      }),
    },
  };

  static PARTS: TemplateParts = {
    header: createPart("sheets/item/header"),
    description: createPart("sheets/item/description"),
    details: { template: "" },
    rules: createPart("sheets/item/rules"),
    inventory: createPart("sheets/item/inventory"),
    effects: createPart("sheets/item/effects"),
  };

  get rulesetId(): string {
    return getItemRuleset(this.item).id;
  }

  selectParts(parts: TemplateParts): TemplateParts {
    const selectedParts: TemplateParts = {
      ...parts,
      details: createPart(ITEM_TYPES.getEntry(this.item.type).detailsTemplate),
    };
    if (!(findItemModel(this.item) instanceof PhysicalItemModel)) delete selectedParts.inventory;
    if (!findRuleEditor(this.item)) delete selectedParts.rules;
    return selectedParts;
  }

  saveEdit(edit: FieldEdit): Promise<void> {
    return isRulePath(edit.path) ? saveRuleField(this.item, edit.path, edit.value) : saveField(edit);
  }

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<never> {
    const { item } = this;
    const context = await super._prepareContext(options);
    if (item.limited) return context as never;
    const { hasTechLevels, hasStrain } = getItemRuleset(item);
    return {
      ...context,
      system: item.system,
      typeLabel: getTypeLabel("Item", item.type),
      hasTechLevels,
      hasStrain,
      summaryParts: findItemModel(item)?.summaryParts.filter(Boolean),
      itemActions: ITEM_ACTIONS.values.filter(({ isOnItemSheet }) => isOnItemSheet).map(buildActionContext),
      notes: await buildNotesContext(item, this.isEditable),
      rules: buildRuleRows(item),
      effects: buildEffectRows(item),
    } as never;
  }

  /** The skills come from the world and from the item's owner, whose changes do not render an item's sheet. */
  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    observeWorld(this, () => this.isVisible && this.render());
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    unobserveWorld(this);
  }
}
