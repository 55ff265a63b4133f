import { getAttributeLabel, getSkillLabel } from "../../../config/labels.ts";
import { updateDocuments } from "../../../foundry/documents.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { notifyInfo } from "../../../foundry/notifications.ts";
import { getItemModels } from "../../../item/model.ts";
import { defineOwnerActions } from "../../../sheets/define-actions.ts";
import { validatePromptedLevel } from "../../../sheets/prompted-level.ts";
import { promptSelections } from "../../../ui/select-dialog.ts";
import type { Perk } from "../rules/advancement.ts";
import { StoryTagModel } from "../story-tag/model.ts";
import { applyLevelUp, getAvailablePerks } from "./advancement.ts";
import type { OsrHeroModel } from "./model.ts";

interface Sheet {
  model: OsrHeroModel;
  isEditable: boolean;
}

function formatPerk(hero: OsrHeroModel, perk: Perk): string {
  if (!("key" in perk)) return localizeKey(`Perk.${perk.kind}`);
  const name = perk.kind === "attribute" ? getAttributeLabel(perk.key) : getSkillLabel(perk.key, hero.skills[perk.key]);
  return localizeKey(`Perk.${perk.kind}`, { name });
}

async function promptLevelUp(sheet: Sheet): Promise<void> {
  const { model } = sheet;
  const level = model.getSourceValue("level");
  const options = getAvailablePerks(model).map((perk) => [perk, formatPerk(model, perk)] as const);
  const label = localizeKey("Advance.perk", { level: level + 1 });
  const [perk] = (await promptSelections(localizeKey("Action.levelUp"), [{ label, options }])) ?? [];
  if (!perk) return;
  validatePromptedLevel(sheet.model, level);
  await applyLevelUp(sheet.model, perk);
  notifyInfo(localizeKey("Advance.perkGained", { perk: formatPerk(model, perk) }));
}

const restoreStoryTags = ({ model }: Sheet): Promise<void> =>
  updateDocuments(getItemModels(model.parent, StoryTagModel).map((tag) => tag.buildUpdate({ "system.used": false })));

export const HERO_ACTIONS = defineOwnerActions<Sheet>({ promptLevelUp, restoreStoryTags });
