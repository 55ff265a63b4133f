import type { CheckOptions } from "../../../rules/check-options.ts";
import { addModifiers, type Check, createNonZeroModifiers } from "../../../rules/check.ts";
import type { ResourceDelta } from "../../../rules/damage.ts";
import { requireSkill } from "../../../rules/skills.ts";
import type { OptionalRules } from "./base-check.ts";
import { buildSkillCheck, type HeroStats } from "./skill-check.ts";
import { SKILL_BONUS } from "./skills.ts";

/** Initiative adds no attribute and does not explode. */
export const INITIATIVE_DIE = "1d6";

export interface AttackSource {
  kind: "attack" | "spell";
  name: string;
  skill: string;
  hitBonus: number;
}

export interface ShieldStats {
  name: string;
  defense: number;
}

export interface DefenseStats {
  hp: number;
  ap: number;
  soak: number;
  /** 1 if the last hit that did not exceed `soak` dealt no damage, otherwise 0. */
  grazed: number;
}

export const getInitiativeBonus = ({ skills }: HeroStats): number => (skills.perception?.trained ? SKILL_BONUS : 0);

/** An attack or a spell is a check of its weapon or Arcana skill. */
export function buildAttackCheck(
  hero: HeroStats,
  { kind, name, skill, hitBonus }: AttackSource,
  options: CheckOptions,
  rules: OptionalRules,
): Check {
  const check = buildSkillCheck(hero, { ...options, skill: options.skill ?? skill }, rules);
  return addModifiers({ ...check, kind, itemName: name }, ...createNonZeroModifiers("item", hitBonus, name));
}

/** A maleficence rolls the attribute of its own Arcana skill, and adds whichever Arcana skill the caster has. */
export function buildMaleficenceCheck(
  hero: HeroStats,
  source: AttackSource,
  options: CheckOptions,
  rules: OptionalRules,
): Check {
  const ownSkill = requireSkill(hero.skills, source.skill);
  const trainedSkills = [ownSkill.key, ...Object.keys(hero.skills)]
    .map((key) => requireSkill(hero.skills, key))
    .filter(({ group, trained }) => group === "arcana" && trained);
  const bestSkill = trainedSkills.find(({ specialized }) => specialized) ?? trainedSkills[0] ?? ownSkill;
  const skill = options.skill === undefined ? bestSkill : requireSkill(hero.skills, options.skill);
  if (ownSkill.group !== "arcana" || skill.group !== "arcana") return buildAttackCheck(hero, source, options, rules);

  const { attributes, wounds, storyTags } = hero;
  const skills = { ...hero.skills, [skill.key]: { ...skill, attribute: ownSkill.attribute } };
  return buildAttackCheck({ attributes, wounds, storyTags, skills }, { ...source, skill: skill.key }, options, rules);
}

/** d6 + Deft + the higher of Reflexes and `shield`. It uses Deft even if Reflexes has another attribute. */
export function buildDefenseCheck(
  hero: HeroStats,
  shield: ShieldStats | undefined,
  options: CheckOptions,
  rules: OptionalRules,
): Check {
  const reflexesBonus = hero.skills.reflexes?.trained ? SKILL_BONUS : 0;
  const usesShield = shield !== undefined && shield.defense > reflexesBonus;
  const skill = reflexesBonus && !usesShield ? "reflexes" : undefined;
  const skills: HeroStats["skills"] = skill
    ? { [skill]: { ...requireSkill(hero.skills, skill), attribute: "deft" } }
    : {};
  const { attributes, wounds, storyTags } = hero;
  const check = buildSkillCheck(
    { attributes, wounds, storyTags, skills },
    { ...options, skill, attribute: "deft", adjacent: undefined },
    rules,
  );
  const shieldModifiers = usesShield ? createNonZeroModifiers("item", shield.defense, shield.name) : [];
  return addModifiers({ ...check, kind: "defense" }, ...shieldModifiers);
}

/** Only the highest source counts, and armor provides none at 0 AP. */
export const calculateSoak = (innateSoak: number, armorSoaks: readonly number[], ap: number): number =>
  Math.max(innateSoak, ...(ap > 0 ? armorSoaks : []));

/** Hits that do not exceed `soak` alternate between 0 and 1 damage. */
export function calculateUnsoakedDamage(
  { soak, grazed }: Pick<DefenseStats, "soak" | "grazed">,
  amount: number,
): number {
  if (amount <= 0) return 0;
  return amount <= soak ? grazed : amount - soak;
}

/** Soak, AP and HP absorb damage in that order. Any remainder causes one wound. */
export function calculateDamageDeltas({ hp, ap, soak, grazed }: DefenseStats, amount: number): ResourceDelta[] {
  if (amount <= 0) return [];
  const isSoaked = amount <= soak;
  const damage = calculateUnsoakedDamage({ soak, grazed }, amount);
  const apDamage = Math.min(ap, damage);
  const hpDamage = Math.min(hp, damage - apDamage);
  return [
    { path: "ap.value", delta: 0 - apDamage },
    { path: "hp.value", delta: 0 - hpDamage },
    { path: "wounds", delta: damage > apDamage + hpDamage ? 1 : 0 },
    { path: "grazed", delta: isSoaked ? 1 - 2 * grazed : 0 },
  ];
}

export const isAtDeathsDoor = ({ wounds, attributes }: HeroStats): boolean =>
  wounds > 0 && wounds >= attributes.mighty.score;
