// The lists and columns that both games use.
import type { CreatureModel } from "../actor/creature-model.ts";
import { localizeKey } from "../foundry/i18n.ts";
import { getItemModels, ItemModel } from "../item/model.ts";
import { PhysicalItemModel } from "../item/physical-model.ts";
import { calculateBonus, type Check } from "../rules/check.ts";
import { type DamageSpec, formatFormulaWithBonus } from "../rules/damage.ts";
import { calculateStackEncumbrance } from "../rules/inventory.ts";
import { formatSigned } from "../rules/math.ts";
import { catchUserError, UserError } from "../rules/user-error.ts";
import { buildItemList, type ItemColumn, type ItemList } from "./item-list.ts";
import type { SheetState } from "./sheet-state.ts";

export const EMPTY_CELL = "–";

/** A check consults every item, so calculating one for each row of a longer list would take quadratic time. */
const MAX_CALCULATED_ROWS = 30;

export const QUANTITY_COLUMN: ItemColumn<PhysicalItemModel> = {
  key: "quantity",
  control: "input",
  getText: (model) => model.getResourceValue("quantity") as number,
};

export const ENCUMBRANCE_COLUMN: ItemColumn<PhysicalItemModel> = {
  key: "encumbrance",
  getText: (model) => calculateStackEncumbrance(model) || EMPTY_CELL,
};

export const createPriceColumn = (rulesetId: string): ItemColumn<PhysicalItemModel> => ({
  key: "price",
  getText: (model) => model.formatPrice(rulesetId) ?? EMPTY_CELL,
});

/** Builds one list for each of `types`, with its **Add** button. */
export function buildTypeLists<Model extends ItemModel>(
  state: SheetState,
  types: readonly string[],
  columns: readonly ItemColumn<Model>[] = [],
): ItemList[] {
  const models = getItemModels(state.model.parent, ItemModel) as Model[];
  const modelsByType = Map.groupBy(models, ({ parent }) => parent.type as string);
  return types.map((type) =>
    buildItemList(state, { key: type, addType: type, models: modelsByType.get(type) ?? [], columns }),
  );
}

/** Returns the carried `models`, with the readied ones first. */
export const selectCarriedItems = <Model extends PhysicalItemModel>(models: readonly Model[]): Model[] => [
  ...models.filter(({ location }) => location === "readied"),
  ...models.filter(({ location }) => location === "stowed"),
];

/** Builds the list of readied items that are used without a check, such as stims and potions. */
export function buildReadiedGearList(state: SheetState): ItemList {
  const models = getItemModels(state.model.parent, PhysicalItemModel).filter(
    ({ isReadied, activation }) => isReadied && activation === "card",
  );
  return buildItemList(state, { key: "readiedGear", models, columns: [QUANTITY_COLUMN], collapsesActions: true });
}

interface AttackPreview {
  check?: Check;
  damage?: DamageSpec;
}

/** Returns a function that calculates, once for each item, what `roller` would roll with it and no target. */
export function createAttackPreviewer(roller: CreatureModel): (model: ItemModel, rowIndex: number) => AttackPreview {
  const previews = new Map<ItemModel, AttackPreview>();
  const buildPreview = (model: ItemModel): AttackPreview => {
    const options = { item: model.parent.id ?? "" };
    const result = model.activation === "check" ? catchUserError(() => roller.buildCheck(options)) : undefined;
    const check = result instanceof UserError ? undefined : result;
    return { check, damage: model.getDamageSpec(roller.createCheckContext(options), check) };
  };
  return (model, rowIndex) => {
    if (rowIndex >= MAX_CALCULATED_ROWS) return {};
    const preview = previews.get(model) ?? buildPreview(model);
    previews.set(model, preview);
    return preview;
  };
}

function formatDamage({ formula, bonus, isHealing }: DamageSpec): string {
  const total = formatFormulaWithBonus(formula, bonus);
  return isHealing ? localizeKey("Item.heals", { formula: total }) : total;
}

/** Returns the columns of the total to hit and of the damage. */
export function createAttackColumns(getPreview: ReturnType<typeof createAttackPreviewer>): ItemColumn<ItemModel>[] {
  const getHitText = (model: ItemModel, rowIndex: number): string => {
    const { check } = getPreview(model, rowIndex);
    return check ? formatSigned(calculateBonus(check)) : localizeKey("Item.use");
  };
  const getDamageText = (model: ItemModel, rowIndex: number): string => {
    const { damage } = getPreview(model, rowIndex);
    return damage ? formatDamage(damage) : EMPTY_CELL;
  };
  return [
    { key: "hit", control: "button", getText: getHitText },
    { key: "damage", getText: getDamageText },
  ];
}
