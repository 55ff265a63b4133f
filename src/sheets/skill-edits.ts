// The writes of a sheet's skill list.
import type { CreatureModel } from "../actor/creature-model.ts";
import { getSkillLabel } from "../config/labels.ts";
import { buildKeyDeletion } from "../foundry/compatibility.ts";
import { updateDocument } from "../foundry/documents.ts";
import { findSkillKey, generateSkillKey, requireSkill } from "../rules/skills.ts";
import { throwUserError } from "../rules/user-error.ts";
import { promptDeletion } from "../ui/delete-button.ts";
import { parseNameInput } from "./save-field.ts";

/** Throws if a skill other than `ownKey` has the name. */
function parseSkillLabel({ skills }: CreatureModel, text: string, base: string, ownKey?: string): string {
  const label = parseNameInput(text);
  const existingKey = findSkillKey(skills, base + label);
  if (existingKey && existingKey !== ownKey) throwUserError("duplicateSkill", { name: label });
  return label;
}

export const updateSkill = (model: CreatureModel, key: string, changes: object): Promise<void> =>
  updateDocument(model.parent, model.buildSkillUpdate(key, changes));

export function renameSkill(model: CreatureModel, key: string, text: string): Promise<void> {
  const { base } = requireSkill(model.skills, key);
  return updateSkill(model, key, { label: parseSkillLabel(model, text, base, key) });
}

/** Adds a skill, or a specialty of `base`, whose stored fields start as `training`. */
export async function addSkill(model: CreatureModel, base: string, text: string, training: object): Promise<void> {
  if (!text.trim()) return;
  const label = parseSkillLabel(model, text, base);
  await updateSkill(model, generateSkillKey(text, model.skills), { ...training, base, label });
}

export async function deleteSkill(model: CreatureModel, key: string): Promise<void> {
  if (!(await promptDeletion(getSkillLabel(key, model.skills[key])))) return;
  await updateDocument(model.parent, buildKeyDeletion("system.skills", key));
}
