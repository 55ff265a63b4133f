import { getItemModels, ItemModel } from "../item/model.ts";
import { type CheckOptions, isSwitchEnabled } from "../rules/check-options.ts";
import type { Check } from "../rules/check.ts";
import type { BaseActorModel } from "./base-model.ts";
import type { CheckContext, ParticipantRole } from "./check-context.ts";
import { getEffectModifierSources } from "./effect-modifiers.ts";
import { getRuleModifierSources } from "./rule-modifiers.ts";

/** An item or effect that changes a check. The roll dialog offers a switch for each. */
export interface ModifierSource {
  /** Its key in the `switches` option. */
  id: string;
  label: string;
  isEnabledByDefault: boolean;
  /** It always applies, and has no switch. */
  isFixed?: boolean;
  applyToCheck(check: Check): Check;
}

/** Collects the sources that apply to `check`: the items of every participant, then the roller's effects. */
export function collectModifiers(context: CheckContext, check: Check): ModifierSource[] {
  const { roller, itemOwner, target } = context;
  const getItemSources = (model: BaseActorModel, role: ParticipantRole): ModifierSource[] =>
    getItemModels(model.parent, ItemModel).flatMap((item) => item.getModifierSources(context, check, role));
  return [
    ...getRuleModifierSources(context, check),
    ...getItemSources(roller, "roller"),
    ...(itemOwner === roller ? [] : getItemSources(itemOwner, "itemOwner")),
    ...(target ? getItemSources(target, "target") : []),
    ...getEffectModifierSources(roller.parent, check),
  ];
}

/** Applies those of `sources` that `options` leave enabled. */
export const applyModifierSources = (check: Check, sources: readonly ModifierSource[], options: CheckOptions): Check =>
  sources
    .filter(
      ({ id, isFixed, isEnabledByDefault }) => isFixed === true || isSwitchEnabled(options, id, isEnabledByDefault),
    )
    .reduce((modifiedCheck, source) => source.applyToCheck(modifiedCheck), check);
