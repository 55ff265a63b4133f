// The contexts of the tabs that list items.
import { localizeKey } from "../../../foundry/i18n.ts";
import { getItemModels } from "../../../item/model.ts";
import { PhysicalItemModel } from "../../../item/physical-model.ts";
import { calculateStackEncumbrance } from "../../../rules/inventory.ts";
import { buildEffectRows } from "../../../sheets/effect-list.ts";
import {
  buildReadiedGearList,
  buildTypeLists,
  createPriceColumn,
  ENCUMBRANCE_COLUMN,
  QUANTITY_COLUMN,
  selectCarriedItems,
} from "../../../sheets/item-columns.ts";
import { buildItemList } from "../../../sheets/item-list.ts";
import type { SheetState } from "../../../sheets/sheet-state.ts";
import { type Bar, buildBar, buildBreakdown, buildInitiativeStat } from "../../../sheets/stats.ts";
import { SwnArmorModel } from "../equipment/armor-model.ts";
import { SwnWeaponModel } from "../equipment/weapon-model.ts";
import { buildEffortPanel } from "../psychic/effort-panel.ts";
import { CARRIED_LOCATIONS, type CarriedLocation, getEncumbranceBand } from "../rules/encumbrance.ts";
import { buildSaveButtons, buildWeaponList } from "../sheet-parts.ts";
import type { SwnCharacterModel } from "./model.ts";

type State = SheetState<SwnCharacterModel>;

const GEAR_TYPES = ["swnWeapon", "swnArmor", "ammunition", "gear", "cyberware"];

/** A longer tooltip would not fit the sheet. */
const MAX_LISTED_STACKS = 12;

export function buildCombatTab(state: State): object {
  const { model } = state;
  const armor = selectCarriedItems(getItemModels(model.parent, SwnArmorModel));
  return {
    saves: buildSaveButtons(model),
    initiative: buildInitiativeStat(model),
    weapons: buildWeaponList(state, selectCarriedItems(getItemModels(model.parent, SwnWeaponModel))),
    techniques: buildItemList(state, { key: "technique", models: model.techniques }),
    readiedGear: buildReadiedGearList(state),
    armor: buildItemList(state, { key: "swnArmor", addType: "swnArmor", models: armor, collapsesActions: true }),
  };
}

function buildLoadBar(model: SwnCharacterModel, location: CarriedLocation): Bar {
  const parts = getItemModels(model.parent, PhysicalItemModel)
    .filter((item) => item.location === location)
    .map((item) => ({ label: item.parent.name, value: calculateStackEncumbrance(item) }))
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value)
    .slice(0, MAX_LISTED_STACKS);
  const breakdown = parts.length ? buildBreakdown(model, model[location].value, parts, []) : undefined;
  return buildBar(location, model[location], { breakdown });
}

export function buildGearTab(state: State): object {
  const { model } = state;
  const band = getEncumbranceBand(model);
  const warningParameters = { band: localizeKey(`Encumbrance.${band.key}`), move: model.move };
  return {
    loads: CARRIED_LOCATIONS.map((location) => buildLoadBar(model, location)),
    encumbranceWarning: band.key !== "unencumbered" && localizeKey("Sheet.encumbered", warningParameters),
    lists: buildTypeLists(state, GEAR_TYPES, [
      QUANTITY_COLUMN,
      ENCUMBRANCE_COLUMN,
      createPriceColumn(model.ruleset.id),
    ]),
  };
}

export function buildAbilitiesTab(state: State): object {
  const [foci, techniques] = buildTypeLists(state, ["focus", "technique"]);
  return { foci, techniques, effort: buildEffortPanel(state.model), effects: buildEffectRows(state.model.parent) };
}
