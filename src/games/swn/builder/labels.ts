import { getAttributeLabel, getSkillLabel } from "../../../config/labels.ts";
import { getWorldSkills } from "../../../config/settings.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { SCORE_GAINS, SKILL_CHOICES } from "../rules/creation/backgrounds.ts";
import type { Decision } from "../rules/creation/decisions.ts";
import type { SelectedFocus } from "../rules/creation/focus-grants.ts";
import type { StartingItem } from "../rules/creation/packages.ts";
import { SWN_RULESET } from "../ruleset.ts";

/** The GM may have renamed the skill. */
export const getWorldSkillLabel = (key: string): string => getSkillLabel(key, getWorldSkills(SWN_RULESET)[key]);

export const getBackgroundLabel = (key: string): string => localizeKey(`Builder.background.${key}`);

export const getEntryLabel = (entry: string): string =>
  entry in SKILL_CHOICES || entry in SCORE_GAINS ? localizeKey(`Builder.entry.${entry}`) : getWorldSkillLabel(entry);

export const formatEntries = (entries: readonly string[]): string => entries.map(getEntryLabel).join(", ");

export const getFocusName = ({ entry: { name }, skill }: SelectedFocus): string =>
  skill ? localizeKey("Builder.focusWithSkill", { name, skill: getWorldSkillLabel(skill) }) : name;

export const getStartingItemName = ({ name, alias }: StartingItem): string =>
  alias ? localizeKey(`Builder.alias.${alias}`) : name;

function formatStartingItem(item: StartingItem): string {
  const [name, { quantity }] = [getStartingItemName(item), item];
  return quantity ? localizeKey("Builder.stack", { name, quantity }) : name;
}

/** An item's name can contain a comma. */
export const formatStartingItems = (items: readonly StartingItem[]): string =>
  items.map(formatStartingItem).join("\u00a0· ");

export function getDecisionTitle({ kind, subject = "" }: Decision): string {
  if (kind === "arrayScore") return getAttributeLabel(subject);
  const isSkillSubject = kind === "spareSkill" || kind === "technique";
  return localizeKey(`Builder.decision.${kind}`, { subject: isSkillSubject ? getWorldSkillLabel(subject) : subject });
}
