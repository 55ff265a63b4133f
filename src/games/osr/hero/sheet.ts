import { createPart } from "../../../foundry/handlebars.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { getItemModels } from "../../../item/model.ts";
import { defineTabs } from "../../../sheets/actor-sheet.ts";
import { CreatureSheet } from "../../../sheets/creature-sheet.ts";
import { buildEffectRows } from "../../../sheets/effect-list.ts";
import { buildHeaderContext } from "../../../sheets/header.ts";
import {
  buildReadiedGearList,
  buildTypeLists,
  createPriceColumn,
  QUANTITY_COLUMN,
  selectCarriedItems,
} from "../../../sheets/item-columns.ts";
import { buildItemList } from "../../../sheets/item-list.ts";
import { buildNamedRollButton } from "../../../sheets/roll-button.ts";
import type { SheetState } from "../../../sheets/sheet-state.ts";
import { buildDerivedPoolBar, buildInitiativeStat } from "../../../sheets/stats.ts";
import { OsrArmorModel } from "../equipment/armor-model.ts";
import { OsrWeaponModel } from "../equipment/weapon-model.ts";
import { ATTRIBUTES } from "../rules/skills.ts";
import {
  buildArmorBars,
  buildDefenseHeader,
  buildSpellList,
  buildWeaponList,
  getArmorWarnings,
} from "../sheet-parts.ts";
import { buildSkillsContext } from "../skill-list.ts";
import type { OsrHeroModel } from "./model.ts";
import { HERO_ACTIONS } from "./sheet-actions.ts";

type State = SheetState<OsrHeroModel>;

function buildHeader(state: State): object {
  const { model, isEditing } = state;
  const defenseHeader = buildDefenseHeader(state);
  return buildHeaderContext(model, {
    ...defenseHeader,
    subtitleParts: [localizeKey("Item.level", { level: model.level }), model.origin, model.class, model.kit],
    bars: [buildDerivedPoolBar(state, "hp"), ...buildArmorBars(state), buildDerivedPoolBar(state, "mp")],
    counters: [{ key: "fate", label: localizeKey("Stat.fate"), path: "fate.value" }, ...defenseHeader.counters],
    canLevelUp: isEditing,
  });
}

function buildSkillsTab(state: State): object {
  const { model } = state;
  return {
    ...buildSkillsContext(state),
    isBlank: ATTRIBUTES.every((key) => !model.attributes[key].score),
    rolls: [buildNamedRollButton(model, "defense"), buildNamedRollButton(model, "scene", { note: undefined })],
  };
}

function buildCombatTab(state: State): object {
  const { model } = state;
  const armor = selectCarriedItems(getItemModels(model.parent, OsrArmorModel));
  return {
    defense: buildNamedRollButton(model, "defense"),
    initiative: buildInitiativeStat(model),
    weapons: buildWeaponList(state, selectCarriedItems(getItemModels(model.parent, OsrWeaponModel))),
    spells: buildSpellList(state),
    readiedGear: buildReadiedGearList(state),
    armor: buildItemList(state, { key: "osrArmor", addType: "osrArmor", models: armor, collapsesActions: true }),
    armorWarnings: getArmorWarnings(model),
  };
}

function buildGearTab(state: State): object {
  const columns = [QUANTITY_COLUMN, createPriceColumn(state.model.ruleset.id)];
  return {
    lists: buildTypeLists(state, ["osrWeapon", "osrArmor", "gear"], columns),
    armorWarnings: getArmorWarnings(state.model),
  };
}

function buildAbilitiesTab(state: State): object {
  const [storyTags] = buildTypeLists(state, ["storyTag"]);
  return { spells: buildSpellList(state), storyTags, effects: buildEffectRows(state.model.parent) };
}

export class OsrHeroSheet extends CreatureSheet<OsrHeroModel> {
  static override DEFAULT_OPTIONS = { actions: HERO_ACTIONS };

  static PARTS = {
    header: createPart("sheets/actor/header"),
    tabs: createPart("sheets/actor/tabs"),
    skills: createPart("games/osr/sheets/hero/skills", "games/osr/sheets/scores"),
    combat: createPart("games/osr/sheets/hero/combat"),
    gear: createPart("games/osr/sheets/hero/gear"),
    abilities: createPart("games/osr/sheets/hero/abilities"),
    biography: createPart("games/osr/sheets/hero/biography"),
  };

  static override TABS = defineTabs("skills", "combat", "gear", "abilities", "biography");

  protected override readonly partContexts = {
    header: buildHeader,
    skills: buildSkillsTab,
    combat: buildCombatTab,
    gear: buildGearTab,
    abilities: buildAbilitiesTab,
  };

  protected override readonly newSkillTraining = { trained: true };
}
