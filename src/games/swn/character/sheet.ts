import { getAttributeLabel } from "../../../config/labels.ts";
import { createPart } from "../../../foundry/handlebars.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { defineTabs } from "../../../sheets/actor-sheet.ts";
import { CreatureSheet } from "../../../sheets/creature-sheet.ts";
import { EFFORT_ACTIONS, EFFORT_PANEL_TEMPLATE } from "../psychic/effort-panel.ts";
import { ATTRIBUTES } from "../rules/attributes.ts";
import { buildHeader } from "./header.ts";
import { buildAbilitiesTab, buildCombatTab, buildGearTab } from "./item-tabs.ts";
import type { SwnCharacterModel } from "./model.ts";
import { CHARACTER_ACTIONS } from "./sheet-actions.ts";
import { buildSkillsTab } from "./skills-tab.ts";

function buildBiographyTab(): object {
  const modifierBonuses = ATTRIBUTES.map((key) => ({
    path: `attributes.${key}.bonus`,
    label: localizeKey("Sheet.modifierBonus", { name: getAttributeLabel(key) }),
  }));
  return { modifierBonuses };
}

export class SwnCharacterSheet extends CreatureSheet<SwnCharacterModel> {
  static override DEFAULT_OPTIONS = { actions: { ...CHARACTER_ACTIONS, ...EFFORT_ACTIONS } };

  static PARTS = {
    header: createPart("sheets/actor/header"),
    tabs: createPart("sheets/actor/tabs"),
    skills: createPart("games/swn/sheets/character/skills"),
    combat: createPart("games/swn/sheets/character/combat"),
    gear: createPart("games/swn/sheets/character/gear"),
    abilities: createPart("games/swn/sheets/character/abilities", EFFORT_PANEL_TEMPLATE),
    biography: createPart("games/swn/sheets/character/biography"),
  };

  static override TABS = defineTabs("skills", "combat", "gear", "abilities", "biography");

  protected override readonly partContexts = {
    header: buildHeader,
    skills: buildSkillsTab,
    combat: buildCombatTab,
    gear: buildGearTab,
    abilities: buildAbilitiesTab,
    biography: buildBiographyTab,
  };

  protected override readonly newSkillTraining = { level: 0 };
}
