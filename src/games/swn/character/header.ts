import { getAttributeLabel } from "../../../config/labels.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { formatSigned } from "../../../rules/math.ts";
import { buildHeaderContext } from "../../../sheets/header.ts";
import type { SheetState } from "../../../sheets/sheet-state.ts";
import {
  type Bar,
  buildBar,
  buildBreakdown,
  buildDerivedPoolBar,
  buildStat,
  buildStoredPoolBar,
  type Stat,
} from "../../../sheets/stats.ts";
import { buildEffortBars } from "../psychic/effort-panel.ts";
import { calculateAttackBonus, getNextLevelXp } from "../rules/advancement.ts";
import { getEncumbranceBand } from "../rules/encumbrance.ts";
import { applyFixedArmorPart, getArmorParts, getDownLabel } from "../sheet-parts.ts";
import type { SwnCharacterModel } from "./model.ts";

type State = SheetState<SwnCharacterModel>;

function buildStrainBar(state: State): Bar {
  const { model } = state;
  const override = model.getSourceValue("strain.max") as number | null;
  const base =
    override === null
      ? { label: getAttributeLabel("con"), value: model.attributes.con.score }
      : { label: localizeKey("Sheet.override"), value: override };
  const implants = model.installedCyberware.map(({ parent, strain }) => ({ label: parent.name, value: -strain }));
  const breakdown = buildBreakdown(model, model.strain.max, [base, ...implants], ["strain.max"]);
  return buildDerivedPoolBar(state, "strain", breakdown);
}

function buildStats({ model }: State): Stat[] {
  const { ac, attackBonus, move, level, attributes } = model;
  const acParts = applyFixedArmorPart(model, [
    ...getArmorParts(model),
    { label: getAttributeLabel("dex"), value: attributes.dex.mod },
  ]);
  const attackParts = [{ label: localizeKey("Sheet.classAndLevel"), value: calculateAttackBonus(model.class, level) }];
  const band = getEncumbranceBand(model);
  const moveParts = [{ label: localizeKey(`Encumbrance.${band.key}`), value: band.move }];
  return [
    buildStat("ac", ac, buildBreakdown(model, ac, acParts, ["ac", "bonus.ac"])),
    buildStat("attack", formatSigned(attackBonus), buildBreakdown(model, attackBonus, attackParts, ["attackBonus"])),
    buildStat("move", localizeKey("Sheet.meters", { count: move }), buildBreakdown(model, move, moveParts, ["move"])),
  ];
}

export function buildHeader(state: State): object {
  const { model, isEditing } = state;
  const { level, class: className, background, xp } = model;
  const nextLevelXp = getNextLevelXp(level);
  return buildHeaderContext(model, {
    subtitleParts: [localizeKey("Item.level", { level }), className && localizeKey(`Class.${className}`), background],
    bars: [
      buildStoredPoolBar(state, "hp"),
      buildStrainBar(state),
      ...buildEffortBars(model),
      buildBar("xp", { value: xp, max: nextLevelXp }, { valuePath: "xp", isExceeded: false }),
    ],
    stats: buildStats(state),
    downLabel: getDownLabel(model),
    canLevelUp: isEditing || xp >= nextLevelXp,
    canRest: true,
  });
}
