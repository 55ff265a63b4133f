import { promptConfirmation } from "../../../foundry/applications.ts";
import { createPart } from "../../../foundry/handlebars.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { getItemModels } from "../../../item/model.ts";
import { formatSigned } from "../../../rules/math.ts";
import { CreatureSheet, STAT_BLOCK_OPTIONS } from "../../../sheets/creature-sheet.ts";
import { defineOwnerActions } from "../../../sheets/define-actions.ts";
import { buildEffectRows } from "../../../sheets/effect-list.ts";
import { buildHeaderContext } from "../../../sheets/header.ts";
import { buildTypeLists, EMPTY_CELL, QUANTITY_COLUMN } from "../../../sheets/item-columns.ts";
import { buildNamedRollButton, buildRollButton, type RollButton } from "../../../sheets/roll-button.ts";
import type { SheetState } from "../../../sheets/sheet-state.ts";
import { buildBreakdown, buildStat, buildStoredPoolBar } from "../../../sheets/stats.ts";
import { SwnWeaponModel } from "../equipment/weapon-model.ts";
import { buildEffortBars, buildEffortPanel, EFFORT_ACTIONS, EFFORT_PANEL_TEMPLATE } from "../psychic/effort-panel.ts";
import { applyFixedArmorPart, buildSaveButtons, buildWeaponList, getArmorParts, getDownLabel } from "../sheet-parts.ts";
import type { SwnNpcModel } from "./model.ts";

type State = SheetState<SwnNpcModel>;

const formatAttacks = ({ attackBonus, attacks }: SwnNpcModel): string =>
  formatSigned(attackBonus) + (attacks === 1 ? "" : ` ${localizeKey("Item.quantity", { count: attacks })}`);

function buildHeader(state: State): object {
  const { model } = state;
  const typedAc = model.getSourceValue("ac") as number | null;
  const acParts =
    typedAc === null
      ? applyFixedArmorPart(model, getArmorParts(model))
      : [{ label: localizeKey("Sheet.typedAc"), value: typedAc }];
  return buildHeaderContext(model, {
    subtitleParts: [localizeKey("Sheet.npcSummary", { hitDice: model.hitDice, attack: formatAttacks(model) })],
    bars: [buildStoredPoolBar(state, "hp"), ...buildEffortBars(model)],
    stats: [
      buildStat("ac", model.ac, buildBreakdown(model, model.ac, acParts, ["ac", "bonus.ac"])),
      buildStat("move", model.move || EMPTY_CELL),
    ],
    downLabel: getDownLabel(model),
  });
}

/** Attacks with the first readied weapon. */
function buildAttackButtons(model: SwnNpcModel, weapons: readonly SwnWeaponModel[]): RollButton[] {
  const weapon = weapons.find(({ isReadied }) => isReadied)?.parent;
  if (!weapon) return [];
  const properties = {
    note: formatSigned(model.attackBonus),
    detail: model.attacks === 1 ? undefined : localizeKey("Item.quantity", { count: model.attacks }),
    title: weapon.name,
  };
  return [buildRollButton(model, "attack", localizeKey("Stat.attack"), { item: weapon.id ?? "" }, properties)];
}

function buildStatBlock(state: State): object {
  const { model } = state;
  const weapons = getItemModels(model.parent, SwnWeaponModel);
  return {
    scores: [
      ...buildAttackButtons(model, weapons),
      buildRollButton(model, "role", localizeKey("Sheet.inRole"), {}),
      buildRollButton(model, "outOfRole", localizeKey("Sheet.outOfRole"), { fitsRole: false }),
      buildNamedRollButton(model, "morale"),
      buildNamedRollButton(model, "reaction"),
    ],
    saves: buildSaveButtons(model),
    weapons: buildWeaponList(state, weapons),
    effort: buildEffortPanel(model),
    lists: [
      ...buildTypeLists(state, ["technique", "focus", "swnArmor", "cyberware"]),
      ...buildTypeLists(state, ["ammunition", "gear"], [QUANTITY_COLUMN]),
    ],
    effects: buildEffectRows(model.parent),
  };
}

async function promptHitPointRoll(sheet: SwnNpcSheet): Promise<void> {
  const question = localizeKey("Sheet.confirmHitPoints", { name: sheet.actor.name });
  const isConfirmed = !sheet.model.hp.max || (await promptConfirmation(localizeKey("Action.rollHitPoints"), question));
  if (isConfirmed) await sheet.model.rollHitPoints();
}

export class SwnNpcSheet extends CreatureSheet<SwnNpcModel> {
  static override DEFAULT_OPTIONS = {
    ...STAT_BLOCK_OPTIONS,
    actions: { ...defineOwnerActions({ promptHitPointRoll }), ...EFFORT_ACTIONS },
  };

  static PARTS = {
    header: createPart("sheets/actor/header"),
    statBlock: createPart("games/swn/sheets/npc", EFFORT_PANEL_TEMPLATE),
    notes: createPart("sheets/actor/notes"),
  };

  protected override readonly partContexts = { header: buildHeader, statBlock: buildStatBlock };
}
