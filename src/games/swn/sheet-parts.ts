// What the sheets of characters and NPCs share.
import { localizeKey } from "../../foundry/i18n.ts";
import { sumValues } from "../../rules/math.ts";
import { createAttackColumns, createAttackPreviewer, EMPTY_CELL } from "../../sheets/item-columns.ts";
import { buildItemList, type ItemColumn, type ItemList } from "../../sheets/item-list.ts";
import { buildRollButton, type RollButton } from "../../sheets/roll-button.ts";
import type { SheetState } from "../../sheets/sheet-state.ts";
import type { ValuePart } from "../../sheets/stats.ts";
import type { SwnActorModel } from "./actor-model.ts";
import type { SwnWeaponModel } from "./equipment/weapon-model.ts";
import { calculateArmorClass, UNARMORED_AC } from "./rules/combat.ts";
import { SAVES } from "./rules/saves.ts";

export const buildSaveButtons = (model: SwnActorModel): RollButton[] =>
  SAVES.map((save) => buildRollButton(model, `save-${save}`, localizeKey(`Save.${save}`), { save }));

export const getDownLabel = ({ isOutOfHitPoints }: SwnActorModel): string | undefined =>
  isOutOfHitPoints ? localizeKey("Sheet.down") : undefined;

/** Returns the best suit, and what the best shield adds to it. */
export function getArmorParts({ armorSources }: SwnActorModel): ValuePart[] {
  const unarmored = { name: localizeKey("Sheet.unarmored"), ac: UNARMORED_AC, shieldBonus: 0 };
  const suits = armorSources.filter(({ shieldBonus }) => !shieldBonus);
  const suit = suits.reduce((best, candidate) => (candidate.ac > best.ac ? candidate : best), unarmored);
  const totalAc = calculateArmorClass(armorSources, 0);
  const shield = armorSources.find(
    (source) => source.shieldBonus && calculateArmorClass([suit, source], 0) === totalAc,
  );
  return [{ label: suit.name, value: suit.ac }, ...(shield ? [{ label: shield.name, value: totalAc - suit.ac }] : [])];
}

/** Returns `acParts`, or only the fixed AC of a technique if that exceeds their sum. */
export function applyFixedArmorPart(model: SwnActorModel, acParts: ValuePart[]): ValuePart[] {
  const [best] = model.getTechniqueArmor(true).sort((a, b) => b.ac - a.ac);
  const isHigher = best && best.ac > sumValues(acParts.map(({ value }) => value));
  return isHigher ? [{ label: best.name, value: best.ac }] : acParts;
}

/** Lists `weapons` with their totals. */
export function buildWeaponList(state: SheetState<SwnActorModel>, weapons: readonly SwnWeaponModel[]): ItemList {
  const getPreview = createAttackPreviewer(state.model);
  const getShockText = (weapon: SwnWeaponModel, rowIndex: number): string => {
    const minimum = getPreview(weapon, rowIndex).damage?.minimum;
    return minimum ? `${minimum.amount}/${minimum.maxDifficulty ?? EMPTY_CELL}` : EMPTY_CELL;
  };
  const columns: ItemColumn<SwnWeaponModel>[] = [
    ...createAttackColumns(getPreview),
    { key: "shock", getText: getShockText },
  ];
  const getSummaryParts = ({ range, traitLabels, quantity }: SwnWeaponModel): (string | false)[] => [
    quantity !== 1 && localizeKey("Item.quantity", { count: quantity }),
    range,
    ...traitLabels,
  ];
  return buildItemList(state, {
    key: "swnWeapon",
    addType: "swnWeapon",
    models: weapons,
    columns,
    getSummaryParts,
    collapsesActions: true,
  });
}
