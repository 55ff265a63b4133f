import { hasTranslation, localizeKey } from "../foundry/i18n.ts";
import type { Check, Modifier } from "../rules/check.ts";
import type { DicePool } from "../rules/dice.ts";
import { hasNamesake, type SkillMap } from "../rules/skills.ts";
import { UserError } from "../rules/user-error.ts";
import { CHECK_KINDS } from "./check-kinds.ts";

/** Returns the custom `label`, with the `base` skill of a specialty, or else the built-in name of `key`. */
export function getSkillLabel(key: string, { label, base }: { label?: string; base?: string } = {}): string {
  if (label) return base ? `${getSkillLabel(base)} (${label})` : label;
  return key && hasTranslation(`Skill.${key}`) ? localizeKey(`Skill.${key}`) : key;
}

export const getAttributeLabel = (key: string): string => localizeKey(`Attribute.${key}`);

export const getCheckKindLabel = (kind: string): string => localizeKey(`CheckKind.${kind}.label`);

/** Formats `amount` in the currency of the game with `rulesetId`. */
export const formatMoney = (rulesetId: string, amount: number): string =>
  localizeKey(`Money.${rulesetId}`, { amount: amount.toLocaleString(game.i18n.lang) });

/** Formats `Dex/Sneak`, or whichever part is present. */
export const formatAttributeSkill = (attribute: string | undefined, skillLabel: string | undefined): string =>
  [attribute && getAttributeLabel(attribute), skillLabel].filter(Boolean).join("/");

/** Returns the label of the skill `key`, with its base skill only if another of `skills` has the same label. */
export const getShortSkillLabel = (skills: SkillMap, key: string): string =>
  getSkillLabel(key, hasNamesake(skills, key) ? skills[key] : { label: skills[key]?.label });

const getCheckSkillLabel = ({ skill, skillLabel, skillBase }: Check): string | undefined =>
  skill && getSkillLabel(skill, { label: skillLabel, base: skillBase });

export function getCheckLabel(check: Check): string {
  if (check.itemName) return check.itemName;
  if (check.save) return localizeKey(`Save.${check.save}`);
  const skillCheckLabel = check.kind === "skill" && formatAttributeSkill(check.attribute, getCheckSkillLabel(check));
  return skillCheckLabel || (CHECK_KINDS.getEntry(check.kind).formatLabel?.(check) ?? getCheckKindLabel(check.kind));
}

function getModifierName(check: Check, { kind, label }: Modifier): string {
  if (kind === "attribute" && check.attribute) return getAttributeLabel(check.attribute);
  const skillLabel = kind === "skill" && getCheckSkillLabel({ ...check, skillBase: undefined });
  return skillLabel || (label ?? localizeKey(`Modifier.${kind}`));
}

export function getModifierLabel(check: Check, modifier: Modifier): string {
  const name = getModifierName(check, modifier);
  return modifier.source ? `${name} (${modifier.source})` : name;
}

export function formatDicePool({ count, sides, keep, keepLowest }: DicePool): string {
  const dice = `${count > 1 ? count : ""}d${sides}`;
  if (keep === count) return dice;
  return localizeKey(keepLowest ? "Pool.worst" : "Pool.best", { dice, keep });
}

/** A document's id or UUID, or the key of a skill whose name has no Latin letters. Macros store these. */
const IDENTIFIER_PATTERN = /^(?:[A-Z][A-Za-z]+\.[\w.-]*)?[A-Za-z\d]{16}$|^skill[a-z\d]*$/;

/** The key of a deleted custom skill is all that remains of its name, so `zeroGWelding` becomes `Zero G Welding`. */
function formatUnknownSkill(name: string): string {
  if (!/^[a-z][a-z\d]*[A-Z][A-Za-z\d]*$/.test(name)) return name;
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/[A-Z]/g, " $&");
}

/** The rules pass a `skill` parameter as a key, which is localized here. */
export function registerErrorMessages(): void {
  UserError.formatMessage = (code, { skill = "", ...parameters }) => {
    const name = `${parameters.name ?? ""}`;
    // A deleted document leaves only its identifier, which would mean nothing to the user.
    const isUnnamed = IDENTIFIER_PATTERN.test(name) && hasTranslation(`UnnamedError.${code}`);
    const key = `${isUnnamed ? "UnnamedError" : "Error"}.${code}`;
    if (code === "unknownSkill") parameters.name = formatUnknownSkill(name);
    return localizeKey(key, { ...parameters, skill: getSkillLabel(`${skill}`) });
  };
}
