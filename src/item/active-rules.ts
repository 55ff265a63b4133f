import type { BaseActorModel } from "../actor/base-model.ts";
import { type ActiveRule, resolveRules, type RuleSituation } from "../rules/item-rules.ts";
import type { ItemModel } from "./model.ts";

/** Returns the rules of `item` that apply to its `owner` in `situation`. The default is that of a derived value. */
export function resolveItemRules(item: ItemModel, owner: BaseActorModel, situation: RuleSituation = {}): ActiveRule[] {
  const { ruleset } = owner;
  const rules = item.currentRules;
  if (!rules.length || !ruleset.ruleCatalog || (item.ruleset ?? ruleset) !== ruleset) return [];
  const tags = [...owner.ruleTags, ...(situation.tags ?? [])];
  const source = { name: item.parent.name, rules };
  return resolveRules(ruleset.ruleCatalog, source, { ...situation, tags }, (path) => owner.getRuleVariable(path));
}
