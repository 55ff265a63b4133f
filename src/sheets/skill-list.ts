// The context of `partials/skills.hbs`.
import type { CreatureModel } from "../actor/creature-model.ts";
import { getAttributeLabel, getShortSkillLabel, getSkillLabel } from "../config/labels.ts";
import { getWorldSkills } from "../config/settings.ts";
import { localizeKey } from "../foundry/i18n.ts";
import type { SkillDefinition } from "../rules/skills.ts";
import { buildRollButton, type RollButton } from "./roll-button.ts";
import type { SheetState } from "./sheet-state.ts";

/** A button that stores `changes` in a skill. */
export interface SkillChoice {
  id: string | number;
  label: string;
  /** The full name, where `label` is only a symbol. */
  title?: string;
  changes: object;
  isSelected: boolean;
  /** A pip at or below the selected one. */
  isFilled?: boolean;
}

/** It is labelled by `MOB.SkillField.<field>`. */
export interface SkillChoiceGroup {
  field: string;
  choices: SkillChoice[];
}

export interface SkillEditor {
  pips: SkillChoiceGroup;
  popoverGroups: SkillChoiceGroup[];
  /** The label of the button that buys the next level. */
  raiseLabel?: string;
}

export interface SkillRowConfig {
  key: string;
  skill: SkillDefinition;
  isTrained: boolean;
  detail: string;
  /** Called only in edit mode. */
  buildEditor: () => SkillEditor;
}

interface SkillRow {
  key: string;
  button: RollButton;
  editor?: object;
}

export function buildAttributeChoices(model: CreatureModel, skill: SkillDefinition): SkillChoiceGroup {
  const choices = model.ruleset.attributes.map((attribute) => ({
    id: attribute,
    label: getAttributeLabel(attribute),
    changes: { attribute },
    isSelected: attribute === skill.attribute,
  }));
  return { field: "attribute", choices };
}

function buildGroupContext(key: string, name: string, { field, choices }: SkillChoiceGroup): object {
  const label = localizeKey(`SkillField.${field}`);
  return {
    label,
    accessibleName: `${name}: ${label}`,
    choices: choices.map(({ id, changes, ...choice }) => ({
      ...choice,
      key: `skill-${field}-${key}-${id}`,
      changes: JSON.stringify(changes),
    })),
  };
}

function buildEditorContext(model: CreatureModel, { key, skill, buildEditor }: SkillRowConfig): object {
  const name = getSkillLabel(key, skill);
  const { pips, popoverGroups, raiseLabel } = buildEditor();
  const isCustom = !(key in getWorldSkills(model.ruleset));
  return {
    name,
    raiseLabel,
    pips: buildGroupContext(key, name, pips),
    popoverGroups: popoverGroups.map((group) => buildGroupContext(key, name, group)),
    hasPopover: isCustom || popoverGroups.length > 0,
    isCustom,
    customLabel: isCustom && skill.label,
  };
}

function buildSkillRow({ model, isEditing }: SheetState<CreatureModel>, config: SkillRowConfig): SkillRow {
  const { key, skill, isTrained, detail } = config;
  const properties = { isHighlighted: isTrained, detail, title: skill.base ? getSkillLabel(key, skill) : undefined };
  const label = getShortSkillLabel(model.skills, key);
  return {
    key,
    button: buildRollButton(model, `skill-${key}`, label, { skill: key }, properties),
    editor: isEditing ? buildEditorContext(model, config) : undefined,
  };
}

export function buildSkillGroups(state: SheetState<CreatureModel>, configs: readonly SkillRowConfig[]): object[] {
  return [...Map.groupBy(configs, ({ skill }) => skill.group)].map(([group, groupConfigs]) => ({
    label: localizeKey(`SkillGroup.${group}`),
    rows: groupConfigs
      .map((config) => buildSkillRow(state, config))
      .sort((a, b) => a.button.label.localeCompare(b.button.label)),
  }));
}

/** Returns the inputs that add a skill, or a specialty of one of `bases`. */
export function buildNewSkillInputs(bases: readonly string[] = []): { base: string; label: string }[] {
  return [
    ...bases.map((base) => ({ base, label: localizeKey("Sheet.addSpecialty", { skill: getSkillLabel(base) }) })),
    { base: "", label: localizeKey("Sheet.addSkill") },
  ];
}
