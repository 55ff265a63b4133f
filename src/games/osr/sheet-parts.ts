// What the sheets of heroes and NPCs share.
import { localizeKey } from "../../foundry/i18n.ts";
import { getItemModels } from "../../item/model.ts";
import type { HeaderConfig } from "../../sheets/header.ts";
import { createAttackColumns, createAttackPreviewer } from "../../sheets/item-columns.ts";
import { buildItemList, type ItemList } from "../../sheets/item-list.ts";
import type { SheetState } from "../../sheets/sheet-state.ts";
import { type Bar, buildBreakdown, buildDerivedPoolBar, buildStat } from "../../sheets/stats.ts";
import type { OsrActorModel } from "./actor-model.ts";
import type { OsrWeaponModel } from "./equipment/weapon-model.ts";
import { SpellModel } from "./magic/spell-model.ts";
import { isAtDeathsDoor } from "./rules/combat.ts";

type State = SheetState<OsrActorModel>;

/** Returns no bar for an actor without AP. */
export function buildArmorBars(state: State): Bar[] {
  const { model } = state;
  if (!model.ap.max) return [];
  const parts = [
    ...model.effectiveArmor.map(({ parent, ap }) => ({ label: parent.name, value: ap })),
    { label: localizeKey("Model.OsrActor.FIELDS.ap.bonus.label"), value: model.ap.bonus },
  ].filter(({ value }) => value !== 0);
  return [buildDerivedPoolBar(state, "ap", buildBreakdown(model, model.ap.max, parts, ["ap.max"]))];
}

export function buildDefenseHeader({
  model,
}: State): Required<Pick<HeaderConfig, "counters" | "stats">> & Partial<HeaderConfig> {
  return {
    counters: [{ key: "wounds", label: localizeKey("Stat.wounds"), path: "wounds" }],
    stats: model.soak.value ? [buildStat("soak", model.soak.value)] : [],
    downLabel: isAtDeathsDoor(model) ? localizeKey("Sheet.deathsDoor") : undefined,
    canRest: true,
  };
}

/** Names the worn armor that gives no protection. */
export function getArmorWarnings(model: OsrActorModel): string[] {
  const effectiveArmor = new Set(model.effectiveArmor);
  return model.wornArmor
    .filter((armor) => !effectiveArmor.has(armor))
    .map(({ parent, minimumMighty }) => localizeKey("Sheet.tooHeavy", { name: parent.name, minimumMighty }));
}

/** Lists `weapons` with their totals. */
export function buildWeaponList(state: State, weapons: readonly OsrWeaponModel[]): ItemList {
  return buildItemList<OsrWeaponModel>(state, {
    key: "osrWeapon",
    addType: "osrWeapon",
    models: weapons,
    columns: createAttackColumns(createAttackPreviewer(state.model)),
    getSummaryParts: ({ quantity }) => [quantity !== 1 && localizeKey("Item.quantity", { count: quantity })],
    collapsesActions: true,
  });
}

/** Lists the spells with their totals, and their costs in the armor that is worn. */
export function buildSpellList(state: State): ItemList {
  const { model } = state;
  return buildItemList<SpellModel>(state, {
    key: "spell",
    addType: "spell",
    models: getItemModels(model.parent, SpellModel),
    columns: createAttackColumns(createAttackPreviewer(model)),
    getSummaryParts: ({ cost, target = "" }) => [localizeKey("Item.cost", { cost: cost + model.mpPenalty }), target],
  });
}
