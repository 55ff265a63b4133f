import { type UpdateData, updateDocument } from "../../../foundry/documents.ts";
import { throwUserError } from "../../../rules/user-error.ts";
import { MAX_HERO_LEVEL, type Perk, PERK_HP, PERK_MP } from "../rules/advancement.ts";
import { ATTRIBUTES, SPECIALTY_SKILLS } from "../rules/skills.ts";
import type { OsrHeroModel } from "./model.ts";

/** Returns the perks that `hero` can take at the next level. Throws at the maximum level. */
export function getAvailablePerks(hero: OsrHeroModel): Perk[] {
  if (hero.getSourceValue("level") >= MAX_HERO_LEVEL) throwUserError("atMaximum", { max: MAX_HERO_LEVEL });
  const skills = Object.keys(hero.skills).map((key) => ({ ...hero.getSourceSkill(key), key }));
  return [
    ...ATTRIBUTES.map((key): Perk => ({ kind: "attribute", key })),
    { kind: "hp" },
    { kind: "mp" },
    { kind: "spell" },
    ...skills
      .filter(({ trained }) => !trained)
      .map(({ key }): Perk => ({ kind: SPECIALTY_SKILLS.includes(key) ? "specialty" : "skill", key })),
    ...skills
      .filter(({ trained, specialized }) => trained && !specialized)
      .map(({ key }): Perk => ({ kind: "specialize", key })),
  ];
}

const buildPoolIncrease = (hero: OsrHeroModel, pool: "hp" | "mp", amount: number): UpdateData => ({
  [`system.${pool}.bonus`]: hero.getSourceValue(`${pool}.bonus`) + amount,
  ...hero.buildDeltaUpdate(`${pool}.value`, amount),
});

function buildPerkChanges(hero: OsrHeroModel, perk: Perk): UpdateData {
  switch (perk.kind) {
    case "attribute":
      return hero.buildDeltaUpdate(`attributes.${perk.key}.score`, 1);
    case "skill":
      return hero.buildSkillUpdate(perk.key, { trained: true });
    case "specialize":
      return hero.buildSkillUpdate(perk.key, { specialized: true });
    case "hp":
      return buildPoolIncrease(hero, "hp", PERK_HP);
    case "mp":
      return buildPoolIncrease(hero, "mp", PERK_MP);
    // The player names and adds these on the sheet.
    case "spell":
    case "specialty":
      return {};
  }
}

export const applyLevelUp = (hero: OsrHeroModel, perk: Perk): Promise<void> =>
  updateDocument(hero.parent, { ...hero.buildDeltaUpdate("level", 1), ...buildPerkChanges(hero, perk) });
