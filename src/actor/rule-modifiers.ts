// How the rules of the participants' items appear in a roll.
import { hasTranslation, localizeKey } from "../foundry/i18n.ts";
import { resolveItemRules } from "../item/active-rules.ts";
import { type CheckOptions, isSwitchEnabled } from "../rules/check-options.ts";
import { addReminder, type Check } from "../rules/check.ts";
import type { ActiveRule } from "../rules/item-rules.ts";
import { formatSigned } from "../rules/math.ts";
import type { BaseActorModel } from "./base-model.ts";
import type { CheckContext } from "./check-context.ts";
import type { ModifierSource } from "./modifiers.ts";

type RollFacts = Pick<Check, "kind" | "skill">;

/** The rules of one item that are switched on and off together. */
interface RuleGroup extends Pick<ModifierSource, "id" | "isEnabledByDefault" | "isFixed"> {
  rules: ActiveRule[];
}

/** An item's id is the id of its switch. If it has two, that of its optional rules has a suffix. */
function groupRollerRules(id: string, rules: readonly ActiveRule[]): RuleGroup[] {
  const requiredRules = rules.filter(({ isOptional }) => !isOptional);
  const isFixed = requiredRules.every(({ target }) => target.valueType === "text");
  const optionalRules = rules.filter(({ isOptional }) => isOptional);
  return [
    { id, isEnabledByDefault: true, isFixed, rules: requiredRules },
    { id: isFixed ? id : `${id}-optional`, isEnabledByDefault: false, rules: optionalRules },
  ];
}

/** The roller cannot switch a target's rules, and does not learn the names of an NPC's items. */
function groupTargetRules(id: string, rules: ActiveRule[], { isPlayerCharacter }: BaseActorModel): RuleGroup[] {
  const namedRules = isPlayerCharacter
    ? rules
    : rules.map((rule) => ({ ...rule, name: localizeKey("Rule.npcTarget"), isSecret: true }));
  return [{ id, isEnabledByDefault: true, isFixed: true, rules: namedRules }];
}

function collectRuleGroups({ roller, itemOwner, target, options }: CheckContext, roll: RollFacts): RuleGroup[] {
  const collectOwnerGroups = (owner: BaseActorModel, isTarget: boolean): RuleGroup[] =>
    owner.ruleItems.flatMap((item) => {
      const rules = resolveItemRules(item, owner, {
        rollKind: roll.kind,
        isTarget,
        usesItemSkill: item.coversSkill(roller.skills, roll.skill),
        tags: itemOwner.findUsedItem(options)?.ruleTags,
      });
      const id = item.parent.id ?? item.parent.name;
      return isTarget ? groupTargetRules(id, rules, owner) : groupRollerRules(id, rules);
    });
  return [
    ...[...new Set([roller, itemOwner])].flatMap((owner) => collectOwnerGroups(owner, false)),
    ...(target ? collectOwnerGroups(target, true) : []),
  ].filter(({ rules }) => rules.length);
}

/** Returns a text such as `+1 damage`, or blank if the target has no `summary`. */
function formatRuleSummary({ target, amount, text }: ActiveRule): string {
  const key = `RuleTarget.${target.key}.summary`;
  return hasTranslation(key) ? localizeKey(key, { value: text || formatSigned(amount) }) : "";
}

function formatSwitchLabel({ rules }: RuleGroup): string {
  const summary = rules.map(formatRuleSummary).filter(Boolean).join(", ");
  return [rules[0]?.name, summary].filter(Boolean).join(" ");
}

/** A rule without a value changes no number that could name it, so a reminder does. */
function applyRule(check: Check, rule: ActiveRule, options: CheckOptions): Check {
  const { target, name, isSecret } = rule;
  if (target.valueType === "none") return addReminder(check, { label: name, text: formatRuleSummary(rule), isSecret });
  return target.applyToCheck?.(check, rule, options) ?? check;
}

export const getRuleModifierSources = (context: CheckContext, check: Check): ModifierSource[] =>
  collectRuleGroups(context, check).map((group) => ({
    ...group,
    label: formatSwitchLabel(group),
    applyToCheck: (baseCheck) =>
      group.rules.reduce((result, rule) => applyRule(result, rule, context.options), baseCheck),
  }));

/** Returns the rules that apply to `roll` and that `context.options` leave enabled, for a game to apply to damage. */
export const getEnabledRules = (context: CheckContext, roll: RollFacts): ActiveRule[] =>
  collectRuleGroups(context, roll)
    .filter(
      ({ id, isFixed, isEnabledByDefault }) =>
        isFixed === true || isSwitchEnabled(context.options, id, isEnabledByDefault),
    )
    .flatMap(({ rules }) => rules);
