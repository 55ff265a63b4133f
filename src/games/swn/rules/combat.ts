import { type CheckOptions, getSituationalModifiers } from "../../../rules/check-options.ts";
import { type Check, createNonZeroModifiers } from "../../../rules/check.ts";
import { requireAttribute, requireSkill } from "../../../rules/skills.ts";
import { ATTRIBUTES } from "./attributes.ts";
import { D20_POOL } from "./saves.ts";
import { type CharacterStats, createSkillModifier } from "./skill-check.ts";

export const UNARMORED_AC = 10;
export const INITIATIVE_DIE = "1d8";

const UNSKILLED_ATTACK_PENALTY = -2;

export interface WeaponStats {
  name: string;
  skill: string;
  attribute: string;
  /** It uses the better of Str and Dex. */
  isLight?: boolean;
  hitBonus: number;
}

export interface ArmorStats {
  ac: number;
  /** A shield sets AC as armor does, or adds this bonus to better armor. */
  shieldBonus: number;
}

/** An NPC adds its attack bonus, and never its skill bonus. */
export function buildNpcAttack(attackBonus: number, weapon: WeaponStats, options: CheckOptions): Check {
  return {
    kind: "attack",
    itemName: weapon.name,
    pool: D20_POOL,
    modifiers: [
      { kind: "attackBonus", value: attackBonus },
      ...createNonZeroModifiers("item", weapon.hitBonus, weapon.name),
      ...getSituationalModifiers(options),
    ],
  };
}

function getWeaponAttribute({ attributes }: CharacterStats, { attribute, isLight }: WeaponStats): string {
  if (!isLight) return attribute;
  return attributes.str.mod > attributes.dex.mod ? "str" : "dex";
}

/** d20 + attack bonus + attribute modifier + combat skill. */
export function buildCharacterAttack(
  character: CharacterStats & { attackBonus: number },
  weapon: WeaponStats,
  options: CheckOptions,
): Check {
  const skill = requireSkill(character.skills, options.skill ?? weapon.skill);
  const attribute = requireAttribute(ATTRIBUTES, options.attribute ?? getWeaponAttribute(character, weapon));
  const { modifiers, ...attack } = buildNpcAttack(character.attackBonus, weapon, options);
  return {
    ...attack,
    attribute,
    skill: skill.key,
    skillLabel: skill.label || undefined,
    modifiers: [
      { kind: "attribute", value: character.attributes[attribute].mod },
      createSkillModifier(skill.level, UNSKILLED_ATTACK_PENALTY),
      ...modifiers,
    ],
  };
}

export function calculateArmorClass(wornArmor: readonly ArmorStats[], dexterityModifier: number): number {
  const suitAc = Math.max(UNARMORED_AC, ...wornArmor.filter(({ shieldBonus }) => !shieldBonus).map(({ ac }) => ac));
  const shieldedAcs = wornArmor.map(({ ac, shieldBonus }) => (ac > suitAc ? ac : suitAc + shieldBonus));
  return Math.max(suitAc, ...shieldedAcs) + dexterityModifier;
}
