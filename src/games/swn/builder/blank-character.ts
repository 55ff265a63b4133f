import { type BaseActorModel, requireActorModel } from "../../../actor/base-model.ts";
import { getItemModels } from "../../../item/model.ts";
import { throwUserError } from "../../../rules/user-error.ts";
import { SwnCharacterModel } from "../character/model.ts";
import { FocusModel } from "../focus/model.ts";
import { TechniqueModel } from "../psychic/technique-model.ts";
import { ATTRIBUTES, DEFAULT_SCORE } from "../rules/attributes.ts";
import { UNSKILLED_LEVEL } from "../rules/skills.ts";

/** Whether the builder would overwrite none of its values. It may have a name, a biography, credits and gear. */
export function isBlankCharacter(model: BaseActorModel): boolean {
  if (!(model instanceof SwnCharacterModel) || model.parent.pack) return false;
  return (
    !model.class &&
    model.getSourceValue("level") === 1 &&
    model.getSourceValue("hp.max") === 0 &&
    ATTRIBUTES.every((key) => model.getSourceValue(`attributes.${key}.score`) === DEFAULT_SCORE) &&
    Object.keys(model.skills).every((key) => model.getSourceSkill(key).level === UNSKILLED_LEVEL) &&
    !getItemModels(model.parent, FocusModel).length &&
    !getItemModels(model.parent, TechniqueModel).length
  );
}

export function requireBlankCharacter(actor: Actor): SwnCharacterModel {
  const model = requireActorModel(actor);
  if (!actor.isOwner) throwUserError("notOwner", { name: actor.name });
  if (!isBlankCharacter(model)) throwUserError("characterNotBlank", { name: actor.name });
  return model as SwnCharacterModel;
}
