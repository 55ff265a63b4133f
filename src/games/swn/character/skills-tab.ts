import { getAttributeLabel, getSkillLabel } from "../../../config/labels.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { createRange } from "../../../rules/math.ts";
import { buildRollButton } from "../../../sheets/roll-button.ts";
import type { SheetState } from "../../../sheets/sheet-state.ts";
import {
  buildAttributeChoices,
  buildNewSkillInputs,
  buildSkillGroups,
  type SkillEditor,
  type SkillRowConfig,
} from "../../../sheets/skill-list.ts";
import { isBlankCharacter } from "../builder/blank-character.ts";
import { getBoostCost, getSkillCost } from "../rules/advancement.ts";
import { type Attribute, ATTRIBUTES } from "../rules/attributes.ts";
import { MAX_SKILL_LEVEL, MIN_SKILL_DICE, type Skill, UNSKILLED_LEVEL } from "../rules/skills.ts";
import { buildSaveButtons } from "../sheet-parts.ts";
import { DICE_POOL_OPTIONS, type SwnCharacterModel } from "./model.ts";

const hasUnspentPoints = ({ points }: SwnCharacterModel): boolean => points.any + points.expert > 0;

function buildSkillEditor(model: SwnCharacterModel, key: string, skill: Skill): SkillEditor {
  const { level: sourceLevel = UNSKILLED_LEVEL, dice: sourceDice } = model.getSourceSkill(key);
  const levels = createRange(UNSKILLED_LEVEL, MAX_SKILL_LEVEL).map((level) => ({
    id: level,
    label: level === UNSKILLED_LEVEL ? "–" : `${level}`,
    title: level === UNSKILLED_LEVEL ? localizeKey("Training.untrained") : undefined,
    changes: { level },
    isSelected: level === sourceLevel,
    isFilled: level > UNSKILLED_LEVEL && level <= sourceLevel,
  }));
  const pools = DICE_POOL_OPTIONS.map(([dice, label]) => ({
    id: dice,
    label,
    changes: { dice },
    isSelected: dice === sourceDice,
  }));
  const raiseParameters = { name: getSkillLabel(key, skill), cost: getSkillCost({ level: sourceLevel }) };
  return {
    pips: { field: "level", choices: levels },
    popoverGroups: [buildAttributeChoices(model, skill), { field: "dice", choices: pools }],
    raiseLabel: hasUnspentPoints(model) ? localizeKey("Advance.raise", raiseParameters) : undefined,
  };
}

function buildSkillConfig(model: SwnCharacterModel, key: string, skill: Skill): SkillRowConfig {
  const isTrained = skill.level > UNSKILLED_LEVEL;
  const details = [getAttributeLabel(skill.attribute)];
  if (isTrained) details.push(localizeKey("Sheet.levelShort", { level: skill.level }));
  if (skill.dice > MIN_SKILL_DICE) details.push(`${skill.dice}d6`);
  return { key, skill, isTrained, detail: details.join(" · "), buildEditor: () => buildSkillEditor(model, key, skill) };
}

function buildAttributeContext(model: SwnCharacterModel, attribute: Attribute): object {
  const name = getAttributeLabel(attribute);
  const detail = `${model.attributes[attribute].score}`;
  return {
    key: attribute,
    button: buildRollButton(model, `attribute-${attribute}`, name, { attribute }, { detail }),
    scorePath: `attributes.${attribute}.score`,
    scoreLabel: localizeKey("Sheet.score", { name }),
    raiseLabel: model.points.any > 0 && localizeKey("Advance.raise", { name, cost: getBoostCost(model.boosts) }),
  };
}

function getSkillsHint({ model, isEditing }: SheetState<SwnCharacterModel>): string | undefined {
  if (hasUnspentPoints(model)) return localizeKey(isEditing ? "Advance.spend" : "Advance.unspent", { ...model.points });
  if (!isEditing && isBlankCharacter(model)) return localizeKey("Builder.blankHint");
  const isBlank = Object.values(model.skills).every(({ level }) => level === UNSKILLED_LEVEL);
  return isBlank && !isEditing ? localizeKey("Empty.character") : undefined;
}

export function buildSkillsTab(state: SheetState<SwnCharacterModel>): object {
  const { model } = state;
  const configs = Object.entries(model.skills).map(([key, skill]) => buildSkillConfig(model, key, skill));
  return {
    hint: getSkillsHint(state),
    attributes: ATTRIBUTES.map((attribute) => buildAttributeContext(model, attribute)),
    saves: buildSaveButtons(model),
    skillGroups: buildSkillGroups(state, configs),
    newSkillInputs: buildNewSkillInputs(),
  };
}
