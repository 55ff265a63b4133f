// A focus lists its skills by name, so renaming a skill must rewrite the lists that name it.
import { findCreatureModel, requireCreatureModel } from "../../../actor/creature-model.ts";
import { type DocumentUpdate, updateDocuments } from "../../../foundry/documents.ts";
import { runWithErrorNotification } from "../../../foundry/notifications.ts";
import { getItemModels } from "../../../item/model.ts";
import type { SkillMap } from "../../../rules/skills.ts";
import { renameListedSkill } from "../rules/foci.ts";
import { FocusModel } from "./model.ts";

/** The skills of each actor before this client's pending updates. */
const previousSkills = new WeakMap<Actor, SkillMap>();

function getFocusUpdates(actor: Actor, oldSkills: SkillMap): DocumentUpdate[] {
  const renamedSkills = Object.entries(requireCreatureModel(actor).skills).filter(
    ([key, { label }]) => label && key in oldSkills && oldSkills[key]?.label !== label,
  );
  return getItemModels(actor, FocusModel).flatMap((focus) => {
    const names = renamedSkills.reduce(
      (list, [key, { label }]) => renameListedSkill(list, oldSkills, key, label),
      focus.skills,
    );
    return names === focus.skills ? [] : [focus.buildUpdate({ "system.skills": names })];
  });
}

const changesSkills = (changes: object): boolean => foundry.utils.getProperty(changes, "system.skills") !== undefined;

export function registerSkillRenameHooks(): void {
  Hooks.on("preUpdateActor", (actor, changes) => {
    const model = findCreatureModel(actor);
    if (model && changesSkills(changes)) previousSkills.set(actor, model.skills);
  });
  Hooks.on("updateActor", (actor, changes, _options, userId) => {
    const oldSkills = previousSkills.get(actor);
    if (!oldSkills || userId !== game.user.id || !changesSkills(changes)) return;
    previousSkills.set(actor, requireCreatureModel(actor).skills);
    void runWithErrorNotification(() => updateDocuments(getFocusUpdates(actor, oldSkills)));
  });
}
