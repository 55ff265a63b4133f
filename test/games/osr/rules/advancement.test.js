import { describe, expect, it } from "vitest";
import {
  calculateMaxHitPoints,
  calculateMaxMagicPoints,
  getRestHealing,
} from "../../../../src/games/osr/rules/advancement.ts";
import { buildDefenseCheck, getInitiativeBonus } from "../../../../src/games/osr/rules/combat.ts";
import { calculateBonus } from "../../../../src/rules/check.ts";
import { createHero, STANDARD_RULES } from "../../../rules/fixtures.js";

describe("an OSR+ hero's derived values", () => {
  it("HP is Mighty + 1, and MP depends on the kind of caster", () => {
    const { attributes } = createHero({ mighty: 1, deft: 3, smart: 6 });
    expect(calculateMaxHitPoints(attributes)).toBe(2);
    expect(["mage", "cleric", "psychic", "other"].map((kind) => calculateMaxMagicPoints(attributes, kind))).toEqual([
      12, 9, 7, 4,
    ]);
  });

  it("do not require the standard skills to exist", () => {
    const heroWithoutSkills = { ...createHero({ deft: 2 }), skills: {} };
    expect([
      getRestHealing(heroWithoutSkills),
      getInitiativeBonus(heroWithoutSkills),
      calculateBonus(buildDefenseCheck(heroWithoutSkills, undefined, {}, STANDARD_RULES)),
    ]).toEqual([1, 0, 2]);
  });

  it("a night's rest restores 1 HP, or 2 with Survival", () => {
    expect([[], ["survival"]].map((trained) => getRestHealing(createHero({ trained })))).toEqual([1, 2]);
  });
});
