import { promptConfirmation } from "../../../foundry/applications.ts";
import { updateDocument } from "../../../foundry/documents.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { defineOwnerActions } from "../../../sheets/define-actions.ts";
import { validatePromptedLevel } from "../../../sheets/prompted-level.ts";
import { type Attribute, ATTRIBUTES, DEFAULT_SCORE } from "../rules/attributes.ts";
import { buyAttributeBoost, buySkillLevel, rollHitPoints, rollScores, setScores } from "./advancement.ts";
import type { SwnCharacterModel } from "./model.ts";
import { ScoreArrayDialog } from "./score-array-dialog.ts";

interface Sheet {
  model: SwnCharacterModel;
  isEditable: boolean;
}

async function promptLevelUp(sheet: Sheet): Promise<void> {
  const level = sheet.model.getSourceValue("level");
  const question = localizeKey("Advance.confirmLevel", { level: level + 1 });
  if (!(await promptConfirmation(localizeKey("Action.levelUp"), question))) return;
  validatePromptedLevel(sheet.model, level);
  await rollHitPoints(sheet.model, true);
}

async function promptScoreRoll({ model }: Sheet): Promise<void> {
  const hasDefaultScores = ATTRIBUTES.every((key) => model.getSourceValue(`attributes.${key}.score`) === DEFAULT_SCORE);
  const isConfirmed =
    hasDefaultScores ||
    (await promptConfirmation(localizeKey("Action.rollScores"), localizeKey("Advance.confirmScores")));
  if (isConfirmed) await rollScores(model);
}

export const CHARACTER_ACTIONS = defineOwnerActions<Sheet>({
  promptLevelUp,
  promptScoreRoll,
  promptScoreArray: ({ model }) => new ScoreArrayDialog((scores) => setScores(model, scores)).promptScores(),
  rollHitPoints: ({ model }) => rollHitPoints(model, false),
  buySkillLevel: ({ model }, { skill = "" }) => buySkillLevel(model, skill),
  buyAttributeBoost: ({ model }, { attribute }) => buyAttributeBoost(model, attribute as Attribute),
  setExpertReroll: ({ model }, { used }) => updateDocument(model.parent, { "system.expert.used": used === "true" }),
});
