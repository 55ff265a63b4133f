import { sumValues } from "../../../rules/math.ts";
import { throwUserError } from "../../../rules/user-error.ts";
import { MAX_SCORE } from "./attributes.ts";
import { MAX_SKILL_LEVEL, type Skill } from "./skills.ts";

/** The three full classes, and the Adventurer's three pairs of partial classes. */
export const CLASSES = ["expert", "psychic", "warrior", "expertPsychic", "expertWarrior", "psychicWarrior"] as const;

export const SCORE_FORMULA = "3d6";
export const SCORE_ARRAY = [14, 12, 11, 10, 9, 7];
export const HIT_DIE_SIDES = 6;
export const NPC_HIT_DIE_SIDES = 8;

/** The minimum character level for the first to the fifth step of a skill or of attribute boosts. */
const MIN_LEVEL_BY_STEP = [1, 1, 3, 6, 9];

/** The total XP that levels 2 to 10 need. */
const XP_THRESHOLDS = [3, 6, 12, 18, 27, 39, 54, 72, 93];
const XP_PER_HIGHER_LEVEL = 24;

/** Unspent skill points. `expert` points buy only skills that are neither combat nor psychic. */
export interface SkillPoints {
  any: number;
  expert: number;
}

const isWarriorClass = (className: string): boolean => /warrior/i.test(className);
const isExpertClass = (className: string): boolean => className.startsWith("expert");

/** Returns the total XP that the level after `level` needs. */
export const getNextLevelXp = (level: number): number =>
  XP_THRESHOLDS[level - 1] ?? Math.max(...XP_THRESHOLDS) + (level - XP_THRESHOLDS.length) * XP_PER_HIGHER_LEVEL;

export function calculateAttackBonus(className: string, level: number): number {
  if (className === "warrior") return level;
  const baseBonus = Math.floor(level / 2);
  if (!isWarriorClass(className)) return baseBonus;
  return baseBonus + (level >= 5 ? 2 : 1);
}

/** `faces` has one die for each level, all rolled again at each new level. The result exceeds `previousMax`. */
export function calculateMaxHitPoints(
  faces: readonly number[],
  className: string,
  constitutionModifier: number,
  previousMax: number,
): number {
  const bonusPerDie = constitutionModifier + (isWarriorClass(className) ? 2 : 0);
  return Math.max(previousMax + 1, sumValues(faces.map((face) => Math.max(1, face + bonusPerDie))));
}

export const addLevelUpPoints = (className: string, { any, expert }: SkillPoints): SkillPoints => ({
  any: any + 3,
  expert: expert + (isExpertClass(className) ? 1 : 0),
});

/** Step n costs n points. */
function deductStepCost(step: number, level: number, points: SkillPoints, allowsExpertPoints: boolean): SkillPoints {
  const minLevel = MIN_LEVEL_BY_STEP[step - 1];
  if (minLevel === undefined) throwUserError("noMoreBoosts");
  if (level < minLevel) throwUserError("levelTooLow", { minLevel });
  const expertCost = allowsExpertPoints ? Math.min(points.expert, step) : 0;
  const available = points.any + expertCost;
  if (available < step) throwUserError("tooFewPoints", { cost: step, available });
  return { any: points.any - (step - expertCost), expert: points.expert - expertCost };
}

/** Returns the cost of the level after `level`. Level 0 costs 1 point. */
export const getSkillCost = ({ level }: Pick<Skill, "level">): number => level + 2;

/** Returns the points that remain after raising `skill` by one level. */
export function deductSkillCost(
  skill: Pick<Skill, "level" | "group">,
  level: number,
  points: SkillPoints,
): SkillPoints {
  if (skill.level >= MAX_SKILL_LEVEL) throwUserError("atMaximum", { max: MAX_SKILL_LEVEL });
  return deductStepCost(getSkillCost(skill), level, points, skill.group !== "combat" && skill.group !== "psychic");
}

export const getBoostCost = (boostCount: number): number => boostCount + 1;

/** Returns the points that remain after adding 1 to `score`. */
export function deductBoostCost(score: number, boostCount: number, level: number, points: SkillPoints): SkillPoints {
  if (score >= MAX_SCORE) throwUserError("atMaximum", { max: MAX_SCORE });
  return deductStepCost(getBoostCost(boostCount), level, points, false);
}
