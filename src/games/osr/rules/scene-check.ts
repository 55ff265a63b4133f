import type { CheckOptions } from "../../../rules/check-options.ts";
import type { Check } from "../../../rules/check.ts";
import { requireSkill } from "../../../rules/skills.ts";
import type { Threshold } from "../../../rules/thresholds.ts";
import type { OptionalRules } from "./base-check.ts";
import { buildSkillCheck, type HeroStats } from "./skill-check.ts";

declare module "../../../rules/check-options.ts" {
  interface CheckOptions {
    /** The act of a scene check, and whether its stakes are raised. */
    act?: number;
    raised?: boolean;
    /** The UUIDs of the heroes who contribute the attribute and the skill of a scene check. */
    attributeFrom?: string;
    skillFrom?: string;
  }
}

declare module "../../../rules/check.ts" {
  interface Check {
    act?: number;
    isRaised?: boolean;
  }
}

export const ACT_COUNT = 3;

const BAND_NAMES = ["average", "good", "exceptional", "extraordinary", "legendary"];
const BAND_MINIMUMS = [7, 11, 13, 17, 21, 25, 29];
const RAISE_PENALTY = 2;

/** A skill check without a difficulty uses act 1. Each later act shifts every band to the next minimum. */
export function getSuccessThresholds({ act = 1, isRaised }: Check): Threshold[] {
  const minimums = BAND_MINIMUMS.slice(act - 1);
  const penalty = isRaised ? RAISE_PENALTY : 0;
  const bands = BAND_NAMES.map((name, index) => ({ name, value: (minimums[index] ?? Infinity) + penalty }));
  return [{ name: "poor", value: -Infinity }, ...bands];
}

export interface SceneParticipants {
  roller: HeroStats;
  attributeFrom: HeroStats & { name: string };
  skillFrom: HeroStats & { name: string };
}

/** One hero rolls the die, a second contributes an attribute and their wounds, and a third contributes a skill. */
export function buildSceneCheck(
  { roller, attributeFrom, skillFrom }: SceneParticipants,
  options: CheckOptions,
  rules: OptionalRules,
): Check {
  const skill = options.skill === undefined ? undefined : requireSkill(skillFrom.skills, options.skill);
  const attribute = options.attribute ?? skill?.attribute ?? "mighty";
  const combinedStats: HeroStats = {
    attributes: attributeFrom.attributes,
    wounds: attributeFrom.wounds,
    // The rules do not say that specializing applies to a scene check, so the die explodes only on a 6.
    skills: skill ? { [skill.key]: { ...skill, attribute, specialized: false } } : {},
    storyTags: roller.storyTags,
  };
  const check = buildSkillCheck(
    combinedStats,
    { ...options, attribute, skill: skill?.key, adjacent: undefined },
    rules,
  );
  const contributorsByKind: Record<string, string> = {
    attribute: attributeFrom.name,
    wounds: attributeFrom.name,
    skill: skillFrom.name,
  };
  return {
    ...check,
    kind: "scene",
    act: options.act ?? 1,
    isRaised: options.raised,
    modifiers: check.modifiers.map((modifier) => ({ ...modifier, source: contributorsByKind[modifier.kind] })),
  };
}
