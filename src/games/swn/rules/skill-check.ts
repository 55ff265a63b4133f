import { type CheckOptions, getSituationalModifiers } from "../../../rules/check-options.ts";
import type { Check, Modifier } from "../../../rules/check.ts";
import type { DicePool } from "../../../rules/dice.ts";
import { requireAttribute, requireSkill, type SkillMap, validateUntrainedUse } from "../../../rules/skills.ts";
import { throwUserError } from "../../../rules/user-error.ts";
import { type Attributes, ATTRIBUTES } from "./attributes.ts";
import { MIN_SKILL_DICE, type Skill, UNSKILLED_LEVEL } from "./skills.ts";

declare module "../../../rules/check-options.ts" {
  interface CheckOptions {
    /** The skill is only loosely relevant, which raises the difficulty. */
    peripheral?: boolean;
    /** Lifts the limit on circumstances. */
    uncapped?: boolean;
    /** The size of the pool, of which the best two dice count. */
    dice?: number;
    /** False omits an NPC's skill bonus. */
    fitsRole?: boolean;
  }
}

export interface CharacterStats {
  attributes: Attributes;
  skills: Record<string, Skill>;
}

export const CIRCUMSTANCE_LIMIT = 2;
export const PERIPHERAL_PENALTY = 2;

const UNSKILLED_CHECK_PENALTY = -1;

export const createBestTwoPool = (count: number): DicePool => ({ count, sides: 6, keep: 2 });

export const createSkillModifier = (level: number, unskilledPenalty: number): Modifier =>
  level > UNSKILLED_LEVEL ? { kind: "skill", value: level } : { kind: "unskilled", value: unskilledPenalty };

function buildTwoDiceCheck(options: CheckOptions, defaultDiceCount: number, modifiers: Modifier[]): Check {
  return {
    kind: "skill",
    pool: createBestTwoPool(options.dice ?? defaultDiceCount),
    modifiers: [...modifiers, ...getSituationalModifiers(options)],
    circumstanceLimit: options.uncapped ? undefined : CIRCUMSTANCE_LIMIT,
    difficultyModifier: options.peripheral ? { kind: "peripheral", value: PERIPHERAL_PENALTY } : undefined,
    bandPenalty: options.peripheral ? PERIPHERAL_PENALTY : undefined,
  };
}

/** 2d6 + skill level + attribute modifier. Without a skill, it adds only the attribute modifier. */
export function buildSkillCheck(character: CharacterStats, options: CheckOptions): Check {
  const skill = options.skill === undefined ? undefined : requireSkill(character.skills, options.skill);
  const attributeName = options.attribute ?? skill?.attribute;
  if (attributeName === undefined) throwUserError("nothingToRoll");
  const attribute = requireAttribute(ATTRIBUTES, attributeName);
  if (skill?.level === UNSKILLED_LEVEL) validateUntrainedUse(skill, options.trainedOnly);

  const modifiers: Modifier[] = [{ kind: "attribute", value: character.attributes[attribute].mod }];
  if (skill) modifiers.push(createSkillModifier(skill.level, UNSKILLED_CHECK_PENALTY));
  return {
    ...buildTwoDiceCheck(options, skill?.dice ?? MIN_SKILL_DICE, modifiers),
    attribute,
    skill: skill?.key,
    skillLabel: skill?.label || undefined,
  };
}

/** An NPC adds its `skillBonus` if the task fits its role. The skill only names the task. */
export function buildNpcCheck(skillBonus: number, skills: SkillMap, options: CheckOptions): Check {
  const skill = options.skill === undefined ? undefined : requireSkill(skills, options.skill);
  if (options.attribute !== undefined) requireAttribute(ATTRIBUTES, options.attribute);
  const modifiers: Modifier[] = options.fitsRole === false ? [] : [{ kind: "role", value: skillBonus }];
  return {
    ...buildTwoDiceCheck(options, MIN_SKILL_DICE, modifiers),
    skill: skill?.key,
    skillLabel: skill?.label || undefined,
  };
}
