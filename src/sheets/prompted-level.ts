import type { BaseActorModel } from "../actor/base-model.ts";
import { throwUserError } from "../rules/user-error.ts";

/** Throws if the level of `model` is no longer `promptedLevel`, as when two owners confirm the same level. */
export function validatePromptedLevel(model: BaseActorModel, promptedLevel: number): void {
  const level = model.getSourceValue("level");
  if (level !== promptedLevel) throwUserError("levelChanged", { name: model.parent.name, level });
}
