import type { CheckSource } from "../actor/check-source.ts";
import { addControlChange, createSelectControl, type DialogControl } from "../actor/dialog-controls.ts";
import { getSkillOptionReset } from "../config/check-options.ts";
import { getSkillLabel } from "../config/labels.ts";
import { localizeKey } from "../foundry/i18n.ts";
import type { CheckOptions } from "../rules/check-options.ts";
import { calculateBonus } from "../rules/check.ts";
import { formatSigned } from "../rules/math.ts";
import { catchUserError, UserError } from "../rules/user-error.ts";

/** Builds a select of all skills of `source`, each with its bonus under `fixedOptions`. */
export function buildSkillSelect(
  source: CheckSource,
  options: CheckOptions,
  fixedOptions: CheckOptions = {},
): DialogControl {
  const attribute = fixedOptions.attribute ?? options.attribute;
  const skills = Object.entries(source.skills).map(([skill, definition]) => {
    const check = catchUserError(() => source.buildCheck({ ...fixedOptions, attribute, skill }));
    const bonus = check instanceof UserError ? "" : formatSigned(calculateBonus(check));
    return [skill, `${getSkillLabel(skill, definition)} ${bonus}`] as const;
  });
  const control = createSelectControl("skill", options.skill, [
    [undefined, localizeKey("Control.noSkill")],
    ...skills.sort(([, a], [, b]) => a.localeCompare(b)),
  ]);
  // `options.attribute` is set only by a user's choice, which a skill's default must not replace.
  return addControlChange(control, { ...getSkillOptionReset(), attribute: options.attribute });
}
