// The scores and skills of a hero's or an NPC's sheet.
import { getAttributeLabel } from "../../config/labels.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { buildRollButton } from "../../sheets/roll-button.ts";
import type { SheetState } from "../../sheets/sheet-state.ts";
import {
  buildAttributeChoices,
  buildNewSkillInputs,
  buildSkillGroups,
  type SkillEditor,
} from "../../sheets/skill-list.ts";
import type { OsrActorModel } from "./actor-model.ts";
import { type Attribute, ATTRIBUTES, type Skill, SKILLS, SPECIALTY_SKILLS } from "./rules/skills.ts";

/** In ascending order. */
const TRAINING_RANKS = [
  { id: "untrained", label: "–", changes: { trained: false, specialized: false } },
  { id: "trained", label: "✓", changes: { trained: true, specialized: false } },
  { id: "specialized", label: "★", changes: { trained: true, specialized: true } },
];

const ADVANTAGE_LABEL_KEYS = new Map([
  [0, "Control.normal"],
  [1, "Control.advantage"],
  [-1, "Control.disadvantage"],
]);

function buildSkillEditor(model: OsrActorModel, key: string, skill: Skill): SkillEditor {
  const { trained, specialized } = model.getSourceSkill(key);
  const trainedIndex = specialized ? 2 : 1;
  const rankIndex = trained ? trainedIndex : 0;
  const choices = TRAINING_RANKS.map((rank, index) => ({
    ...rank,
    title: localizeKey(`Training.${rank.id}`),
    isSelected: index === rankIndex,
    isFilled: index > 0 && index <= rankIndex,
  }));
  // Only the GM may give a built-in skill or its specialty another attribute.
  const canSetAttribute = game.user.isGM || !(key in SKILLS || skill.base);
  return {
    pips: { field: "training", choices },
    popoverGroups: canSetAttribute ? [buildAttributeChoices(model, skill)] : [],
  };
}

function buildAttributeContext(model: OsrActorModel, attribute: Attribute): object {
  const name = getAttributeLabel(attribute);
  const advantage = Math.sign(model.attributes[attribute].advantage);
  const detail = advantage ? localizeKey(ADVANTAGE_LABEL_KEYS.get(advantage) ?? "") : undefined;
  const advantagePath = `attributes.${attribute}.advantage`;
  return {
    button: buildRollButton(model, `attribute-${attribute}`, name, { attribute }, { detail }),
    scorePath: `attributes.${attribute}.score`,
    scoreLabel: localizeKey("Sheet.score", { name }),
    advantagePath,
    advantageLabel: localizeKey("Sheet.standingAdvantage", { name }),
    advantageOptions: [...ADVANTAGE_LABEL_KEYS].map(([value, labelKey]) => ({
      value,
      label: localizeKey(labelKey),
      isSelected: value === model.getSourceValue(advantagePath),
    })),
  };
}

/** An NPC lists only its trained skills, in one group, except in edit mode. */
export function buildSkillsContext(state: SheetState<OsrActorModel>): object {
  const { model, isEditing } = state;
  const isComplete = model.isPlayerCharacter || isEditing;
  const configs = Object.entries(model.skills)
    .filter(([, { trained }]) => trained || isComplete)
    .map(([key, skill]) => ({
      key,
      skill: isComplete ? skill : { ...skill, group: "general" },
      isTrained: skill.trained,
      detail: getAttributeLabel(skill.attribute) + (skill.specialized ? " ★" : ""),
      buildEditor: () => buildSkillEditor(model, key, skill),
    }));
  return {
    attributes: ATTRIBUTES.map((attribute) => buildAttributeContext(model, attribute)),
    skillGroups: buildSkillGroups(state, configs),
    newSkillInputs: buildNewSkillInputs(SPECIALTY_SKILLS),
  };
}
