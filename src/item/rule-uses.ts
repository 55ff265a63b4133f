// The uses per scene, day or game session that an item's rules grant. An item has one counter for each period.
import type { BaseActorModel } from "../actor/base-model.ts";
import { localizeKey } from "../foundry/i18n.ts";
import type { ResourceChange } from "../resources/resource-model.ts";
import { USE_PERIODS, USE_TARGET_KEYS, type UsePeriod } from "../rules/common-rule-targets.ts";
import { selectRules, sumRuleAmounts } from "../rules/item-rules.ts";
import { resolveItemRules } from "./active-rules.ts";
import type { ItemModel, ItemRowAction } from "./model.ts";

const getUsePath = (period: UsePeriod): string => `spentUses.${period}`;

export const USE_PATHS = USE_PERIODS.map(getUsePath);

/** Each action spends one use. If none is left it restores all, so that a wrong click can be corrected. */
export function buildUseActions(item: ItemModel): ItemRowAction[] {
  const { spentUses } = item;
  // `findActorModel` would be a circular import. Only this system's sheets have rows.
  const owner = foundry.utils.getProperty(item.parent, "actor.system") as BaseActorModel | undefined;
  if (!spentUses || !owner) return [];
  const rules = resolveItemRules(item, owner);
  return USE_PERIODS.flatMap((period) => {
    const max = sumRuleAmounts(selectRules(rules, USE_TARGET_KEYS[period]));
    if (!max) return [];
    const value = Math.max(0, max - spentUses[period]);
    const spentCount = value ? spentUses[period] + 1 : 0;
    return {
      command: `${period}-${spentCount}`,
      label: localizeKey(`RuleUses.${period}`, { value, max }),
      isPressed: value > 0,
      runCommand: () => item.updateField(getUsePath(period), spentCount),
    };
  });
}

/** Returns the changes that restore the spent uses of `periods`. */
export const buildUseResets = (item: ItemModel, periods: readonly UsePeriod[]): ResourceChange[] =>
  periods.filter((period) => item.spentUses?.[period]).map((period) => item.buildReset(getUsePath(period), 0));
