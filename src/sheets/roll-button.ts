// The context of `partials/roll.hbs`.
import type { CreatureModel } from "../actor/creature-model.ts";
import { getCheckKindLabel } from "../config/labels.ts";
import type { CheckOptions } from "../rules/check-options.ts";
import { calculateBonus } from "../rules/check.ts";
import { formatSigned } from "../rules/math.ts";
import { catchUserError, UserError } from "../rules/user-error.ts";

export interface RollButton {
  key: string;
  label: string;
  /** The options of the check, as JSON. */
  options: string;
  /** The check's bonus or target number. */
  note?: string;
  detail?: string;
  /** The full name, where `label` alone does not identify the check. */
  title?: string;
  isHighlighted?: boolean;
}

export function buildRollButton(
  model: CreatureModel,
  key: string,
  label: string,
  options: CheckOptions,
  properties: Partial<RollButton> = {},
): RollButton {
  const check = catchUserError(() => model.buildCheck(options));
  const note =
    check instanceof UserError ? "–" : (check.targetNumber?.toString() ?? formatSigned(calculateBonus(check)));
  return { key, label, options: JSON.stringify(options), note, ...properties };
}

export const buildNamedRollButton = (
  model: CreatureModel,
  kind: string,
  properties?: Partial<RollButton>,
): RollButton => buildRollButton(model, kind, getCheckKindLabel(kind), { roll: kind }, properties);
