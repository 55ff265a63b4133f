// Character creation and levelling up. Their dice are posted as plain rolls, so that everyone can see them.
import { requireActorModel } from "../../../actor/base-model.ts";
import { getMessageVisibility } from "../../../foundry/compatibility.ts";
import { createMessage, updateDocument } from "../../../foundry/documents.ts";
import { type FormulaResult, rollFormula } from "../../../foundry/formulas.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { requireSkill } from "../../../rules/skills.ts";
import {
  addLevelUpPoints,
  calculateMaxHitPoints,
  deductBoostCost,
  deductSkillCost,
  HIT_DIE_SIDES,
  SCORE_FORMULA,
  type SkillPoints,
} from "../rules/advancement.ts";
import { type Attribute, ATTRIBUTES, getAttributeModifier } from "../rules/attributes.ts";
import { UNSKILLED_LEVEL } from "../rules/skills.ts";
import type { SwnCharacterModel } from "./model.ts";

async function postRolls(actor: Actor, flavor: string, rolls: Roll[]): Promise<void> {
  const speaker = ChatMessage.getSpeaker({ actor });
  await createMessage({ speaker, flavor, rolls, sound: CONFIG.sounds.dice, ...getMessageVisibility() });
}

const getSourcePoints = (character: SwnCharacterModel): SkillPoints => ({
  any: character.getSourceValue("points.any"),
  expert: character.getSourceValue("points.expert"),
});

/** `scores` are in the order of `ATTRIBUTES`. */
export function setScores({ parent }: SwnCharacterModel, scores: readonly number[]): Promise<void> {
  const changes = Object.fromEntries(ATTRIBUTES.map((key, index) => [`system.attributes.${key}.score`, scores[index]]));
  return updateDocument(parent, changes);
}

export async function rollScores(character: SwnCharacterModel): Promise<void> {
  const results: FormulaResult[] = [];
  while (results.length < ATTRIBUTES.length) results.push(await rollFormula(SCORE_FORMULA));
  const scores = results.map(({ total }) => total);
  const rolls = results.map(({ roll }) => roll);
  await setScores(character, scores);
  await postRolls(character.parent, localizeKey("Advance.scores"), rolls);
}

/** Rolls all hit dice for the current level. With `isLevelUp`, it first adds a level and that level's skill points. */
export async function rollHitPoints(character: SwnCharacterModel, isLevelUp: boolean): Promise<void> {
  const level = character.getSourceValue("level") + (isLevelUp ? 1 : 0);
  const { roll, faces } = await rollFormula(`${level}d${HIT_DIE_SIDES}`);
  const constitutionModifier =
    getAttributeModifier(character.getSourceValue("attributes.con.score")) +
    character.getSourceValue("attributes.con.bonus");
  const previousMax = character.getSourceValue("hp.max");
  const max = calculateMaxHitPoints(faces, character.class, constitutionModifier, previousMax);
  const previousBonus = character.hitPointBonus;
  await updateDocument(character.parent, {
    "system.level": level,
    "system.hp.max": max,
    ...character.buildDeltaUpdate("hp.value", max - previousMax),
    ...(isLevelUp && { "system.points": addLevelUpPoints(character.class, getSourcePoints(character)) }),
  });
  // Rules read the level, so their new bonus is known only from the updated model.
  const updatedCharacter = requireActorModel(character.parent) as SwnCharacterModel;
  const bonus = updatedCharacter.hitPointBonus;
  if (bonus !== previousBonus) {
    await updateDocument(character.parent, updatedCharacter.buildDeltaUpdate("hp.value", bonus - previousBonus));
  }
  await postRolls(character.parent, localizeKey("Advance.hitPoints", { level, max: max + bonus }), [roll]);
}

export function buySkillLevel(character: SwnCharacterModel, key: string): Promise<void> {
  const { group } = requireSkill(character.skills, key);
  const { level = UNSKILLED_LEVEL } = character.getSourceSkill(key);
  return updateDocument(character.parent, {
    "system.points": deductSkillCost({ group, level }, character.getSourceValue("level"), getSourcePoints(character)),
    ...character.buildSkillUpdate(key, { level: level + 1 }),
  });
}

export function buyAttributeBoost(character: SwnCharacterModel, attribute: Attribute): Promise<void> {
  const scorePath = `attributes.${attribute}.score`;
  const points = deductBoostCost(
    character.getSourceValue(scorePath),
    character.getSourceValue("boosts"),
    character.getSourceValue("level"),
    getSourcePoints(character),
  );
  return updateDocument(character.parent, {
    "system.points": points,
    ...character.buildDeltaUpdate("boosts", 1),
    ...character.buildDeltaUpdate(scorePath, 1),
  });
}
