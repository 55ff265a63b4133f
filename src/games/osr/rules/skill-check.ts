import type { CheckOptions } from "../../../rules/check-options.ts";
import { type Check, createNonZeroModifiers, type Modifier } from "../../../rules/check.ts";
import { requireAttribute, requireSkill, validateUntrainedUse } from "../../../rules/skills.ts";
import { SkillUnavailableError, throwUserError } from "../../../rules/user-error.ts";
import { type BaseCheckInput, buildD6Check, type OptionalRules, type StoryTagStats } from "./base-check.ts";
import { type Attribute, ATTRIBUTES, type Skill, SKILL_BONUS } from "./skills.ts";

declare module "../../../rules/check-options.ts" {
  interface CheckOptions {
    /** A trained skill that lends its attribute. */
    adjacent?: string;
  }
}

declare module "../../../rules/check.ts" {
  interface Check {
    substitution?: AttributeSubstitution;
  }
}

/** Present if a check uses another attribute than its skill's. It holds what the GM restores by disallowing that. */
export interface AttributeSubstitution {
  defaultAttribute: string;
  defaultScore: number;
  /** The names of the effects that changed `defaultScore`. */
  defaultSource?: string;
  /** The skill that lends its attribute. Absent for an unrelated attribute. */
  adjacentSkill?: string;
  adjacentLabel?: string;
}

export interface HeroStats {
  /** `advantage` is a standing source, such as an origin's: 1, 0 or −1. */
  attributes: Record<Attribute, { score: number; advantage: number }>;
  skills: Record<string, Skill>;
  wounds: number;
  storyTags: readonly StoryTagStats[];
}

type KeyedSkill = Skill & { key: string };

/** A hero must be trained in both skills to borrow the adjacent skill's attribute. */
function requireAdjacentSkill(hero: HeroStats, skill: KeyedSkill | undefined, name: string): KeyedSkill {
  const adjacentSkill = requireSkill(hero.skills, name);
  if (!adjacentSkill.trained) throwUserError("adjacentUntrained", { name });
  if (!skill?.trained || skill.key === adjacentSkill.key) throw new SkillUnavailableError("adjacentUnavailable");
  return adjacentSkill;
}

/** d6 + attribute, +2 if the hero is trained in the skill. Without a skill, it is an attribute check. */
export function buildSkillCheck(hero: HeroStats, options: CheckOptions, rules: OptionalRules): Check {
  const skill = options.skill === undefined ? undefined : requireSkill(hero.skills, options.skill);
  const defaultAttributeName = skill?.attribute ?? options.attribute;
  if (defaultAttributeName === undefined) throwUserError("nothingToRoll");
  const defaultAttribute = requireAttribute(ATTRIBUTES, defaultAttributeName);
  if (skill && !skill.trained) validateUntrainedUse(skill, options.trainedOnly);

  const adjacentSkill =
    options.adjacent === undefined ? undefined : requireAdjacentSkill(hero, skill, options.adjacent);
  const attribute = requireAttribute(ATTRIBUTES, adjacentSkill?.attribute ?? options.attribute ?? defaultAttribute);
  const substitution: AttributeSubstitution = {
    defaultAttribute,
    defaultScore: hero.attributes[defaultAttribute].score,
    adjacentSkill: adjacentSkill?.key,
    adjacentLabel: adjacentSkill?.label || undefined,
  };
  const input: BaseCheckInput = {
    modifiers: [
      { kind: "attribute", value: hero.attributes[attribute].score },
      ...createNonZeroModifiers("skill", skill?.trained ? SKILL_BONUS : 0),
      ...createNonZeroModifiers("wounds", -hero.wounds),
    ],
    standingAdvantage: hero.attributes[attribute].advantage,
    // Specializing in a weapon grants a tactic, and does not change the explosion.
    isSpecialized: skill?.trained && skill.specialized && skill.group !== "weapon",
    storyTags: hero.storyTags,
  };
  return {
    ...buildD6Check(input, options, rules),
    attribute,
    skill: skill?.key,
    skillLabel: skill?.label || undefined,
    skillBase: skill?.base || undefined,
    substitution: adjacentSkill || attribute !== defaultAttribute ? substitution : undefined,
  };
}

export function revertSubstitution({ substitution, ...check }: Check): Check {
  if (!substitution) return check;
  const { defaultAttribute, defaultScore, defaultSource } = substitution;
  const defaultModifier: Modifier = { kind: "attribute", value: defaultScore, source: defaultSource };
  const modifiers = check.modifiers.map((modifier) => (modifier.kind === "attribute" ? defaultModifier : modifier));
  return { ...check, attribute: defaultAttribute, modifiers };
}
