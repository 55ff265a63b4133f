import { createPart } from "../../../foundry/handlebars.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { getItemModels } from "../../../item/model.ts";
import { CreatureSheet, STAT_BLOCK_OPTIONS } from "../../../sheets/creature-sheet.ts";
import { buildEffectRows } from "../../../sheets/effect-list.ts";
import { buildHeaderContext } from "../../../sheets/header.ts";
import { buildTypeLists, QUANTITY_COLUMN } from "../../../sheets/item-columns.ts";
import { buildNamedRollButton, buildRollButton } from "../../../sheets/roll-button.ts";
import type { SheetState } from "../../../sheets/sheet-state.ts";
import { buildStoredPoolBar } from "../../../sheets/stats.ts";
import { OsrWeaponModel } from "../equipment/weapon-model.ts";
import {
  buildArmorBars,
  buildDefenseHeader,
  buildSpellList,
  buildWeaponList,
  getArmorWarnings,
} from "../sheet-parts.ts";
import { buildSkillsContext } from "../skill-list.ts";
import type { OsrNpcModel } from "./model.ts";

type State = SheetState<OsrNpcModel>;

function buildHeader(state: State): object {
  const { model, isEditing } = state;
  const mpBars = model.mp.max || isEditing ? [buildStoredPoolBar(state, "mp")] : [];
  return buildHeaderContext(model, {
    ...buildDefenseHeader(state),
    subtitleParts: [localizeKey("Item.level", { level: model.level })],
    bars: [buildStoredPoolBar(state, "hp"), ...buildArmorBars(state), ...mpBars],
  });
}

function buildStatBlock(state: State): object {
  const { model } = state;
  const rolls = [buildNamedRollButton(model, "defense")];
  if (model.usesFlatBonus || model.skillBonus !== 0) {
    rolls.unshift(buildRollButton(model, "role", localizeKey("Sheet.inRole"), {}, { isHighlighted: true }));
  }
  return {
    ...buildSkillsContext(state),
    rolls,
    weapons: buildWeaponList(state, getItemModels(model.parent, OsrWeaponModel)),
    lists: [
      buildSpellList(state),
      ...buildTypeLists(state, ["osrArmor", "storyTag"]),
      ...buildTypeLists(state, ["gear"], [QUANTITY_COLUMN]),
    ],
    armorWarnings: getArmorWarnings(model),
    effects: buildEffectRows(model.parent),
  };
}

export class OsrNpcSheet extends CreatureSheet<OsrNpcModel> {
  static override DEFAULT_OPTIONS = STAT_BLOCK_OPTIONS;

  static PARTS = {
    header: createPart("sheets/actor/header"),
    statBlock: createPart("games/osr/sheets/npc", "games/osr/sheets/scores"),
    notes: createPart("sheets/actor/notes"),
  };

  protected override readonly partContexts = { header: buildHeader, statBlock: buildStatBlock };

  protected override readonly newSkillTraining = { trained: true };
}
