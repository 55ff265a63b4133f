// The context of `partials/item-list.hbs`.
import { getTypeLabel, localizeKey } from "../foundry/i18n.ts";
import type { ItemModel, ItemRowAction } from "../item/model.ts";
import { LOCATIONS, PhysicalItemModel } from "../item/physical-model.ts";
import { buildActionContext, ITEM_ACTIONS } from "./sheet-actions.ts";
import type { SheetState } from "./sheet-state.ts";

export interface ItemColumn<Model extends ItemModel> {
  /** Its CSS class. It is labelled by `MOB.Column.<key>`. */
  key: string;
  /** `button` uses the item, and `input` edits the field at `key`. The default is text. */
  control?: "button" | "input";
  getText(model: Model, rowIndex: number): string | number;
}

export interface ItemListConfig<Model extends ItemModel> {
  /** It is labelled by `MOB.ItemList.<key>`. */
  key: string;
  models: readonly Model[];
  /** The type that **Add** adds. */
  addType?: string;
  columns?: readonly ItemColumn<Model>[];
  /** Replaces the item's `summaryParts`, where the columns show some of them. */
  getSummaryParts?: (model: Model) => (string | false)[];
  /** Moves the registered item actions, such as selling, from the row into its expanded part. */
  collapsesActions?: boolean;
}

export interface ItemList {
  key: string;
  label: string;
  addType?: string;
  addLabel?: string;
  columns: { key: string; label: string }[];
  rows: { id: string | null; isUnchanged?: boolean }[];
}

function buildLocationChoices({ location }: PhysicalItemModel): object[] {
  return LOCATIONS.map((value) => ({ value, label: localizeKey(`Location.${value}`), isSelected: value === location }));
}

const buildToggle = ({ command, label, isPressed }: ItemRowAction): object => ({
  command,
  label,
  ariaPressed: isPressed?.toString(),
});

function buildItemRow<Model extends ItemModel>(
  state: SheetState,
  { key: listKey, columns = [], getSummaryParts, collapsesActions }: ItemListConfig<Model>,
  model: Model,
  rowIndex: number,
): ItemList["rows"][number] {
  const { id, uuid, name, img } = model.parent;
  const description = state.descriptionsByUuid.get(uuid);
  const isPhysical = model instanceof PhysicalItemModel;
  const actions = ITEM_ACTIONS.values
    .filter((action) => state.isEditable && action.isAvailable(model))
    .map(buildActionContext);
  const row = {
    id,
    uuid,
    name,
    img,
    isUsable: state.isEditable && model.activation !== null,
    isInactive: isPhysical && !model.isActive,
    summary: (getSummaryParts?.(model) ?? model.summaryParts).filter(Boolean).join(" · "),
    cells: columns.map((column) => ({
      key: column.key,
      control: column.control,
      label: localizeKey(`Column.${column.key}`),
      text: column.getText(model, rowIndex),
    })),
    variants: state.isEditable && model.useVariants,
    toggles: model.rowActions.map(buildToggle),
    actions: collapsesActions ? [] : actions,
    details: description !== undefined && {
      description,
      actions: collapsesActions && actions,
      locations: isPhysical && model.isTradable && buildLocationChoices(model),
    },
  };
  return state.recordRow(`${listKey} ${uuid}`, row) ? { id, isUnchanged: true } : row;
}

export function buildItemList<Model extends ItemModel>(state: SheetState, config: ItemListConfig<Model>): ItemList {
  const { key, addType, columns = [], models } = config;
  return {
    key,
    label: localizeKey(`ItemList.${key}`),
    addType,
    addLabel: addType && localizeKey("Sheet.add", { type: getTypeLabel("Item", addType) }),
    columns: columns.map((column) => ({ key: column.key, label: localizeKey(`Column.${column.key}`) })),
    rows: models.map((model, rowIndex) => buildItemRow(state, config, model, rowIndex)),
  };
}
