import { type CheckOptions, getSituationalModifiers } from "../../../rules/check-options.ts";
import { type Check, createNonZeroModifiers } from "../../../rules/check.ts";
import { findSkillKey, type SkillMap, splitSkillNames } from "../../../rules/skills.ts";
import { createBestTwoPool } from "./skill-check.ts";
import { MIN_SKILL_DICE } from "./skills.ts";

/** A focus changes checks through these values only, never through its name. */
export interface FocusStats {
  name: string;
  dice: number;
  bonus: number;
}

/** `focus.skills` has the names of the affected skills, separated by commas. Blank means all skills. */
export function includesSkill(focus: { skills: string }, skills: SkillMap, key: string | undefined): boolean {
  if (key === undefined) return false;
  return !focus.skills.trim() || splitSkillNames(focus.skills).some((name) => findSkillKey(skills, name) === key);
}

/** Returns the skill list `names` with each name of the skill `key`, as `skills` define it, replaced by `label`. */
export function renameListedSkill(names: string, skills: SkillMap, key: string, label: string): string {
  const listedNames = splitSkillNames(names).map((name) => name.trim());
  if (!listedNames.some((name) => findSkillKey(skills, name) === key)) return names;
  // A lookup ignores punctuation, so a separator in `label` can be dropped.
  const listedLabel = splitSkillNames(label).join("");
  return listedNames.map((name) => (findSkillKey(skills, name) === key ? listedLabel : name)).join(", ");
}

/** The largest pool applies, unless the `dice` option sets the size. The first focus of that size is named. */
function applyFocusDice(check: Check, { name, dice }: FocusStats, options: CheckOptions): Check {
  const isLarger = options.dice === undefined && dice > check.pool.count;
  const isFirstMatch = dice > MIN_SKILL_DICE && dice === check.pool.count && !check.poolModifiers;
  if (!isLarger && !isFirstMatch) return check;
  const poolModifiers = [{ kind: "focus", value: dice - MIN_SKILL_DICE, label: name }];
  return { ...check, pool: createBestTwoPool(dice), poolModifiers };
}

export function applyFocus(check: Check, focus: FocusStats, options: CheckOptions): Check {
  // The focus is listed with the roller's own modifiers, before the situational ones.
  const index = check.modifiers.length - getSituationalModifiers(options).length;
  const modifiers = check.modifiers.toSpliced(index, 0, ...createNonZeroModifiers("focus", focus.bonus, focus.name));
  return applyFocusDice({ ...check, modifiers }, focus, options);
}
