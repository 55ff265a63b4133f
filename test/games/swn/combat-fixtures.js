import { createGuard, createKira } from "../../support/fixtures/actors.js";
import { buildItem, buildScores } from "../../support/fixtures/builders.js";

const BLADE = buildItem("Blade", "swnWeapon", { skill: "stab", attribute: "str", shock: { damage: 2, ac: 15 } });

export const createArmedKira = (options) =>
  createKira(
    { attributes: buildScores({ str: 14, dex: 7 }), hp: { value: 6, max: 8 } },
    { items: [BLADE], ...options },
  );

export const createArmedGuard = (system) =>
  createGuard(
    {
      skillBonus: 3,
      attackBonus: 2,
      damageBonus: 1,
      ac: 17,
      morale: 8,
      hitDice: 2,
      hp: { value: 9, max: 9 },
      ...system,
    },
    { items: [buildItem("Baton", "swnWeapon"), buildItem("Medkit", "gear", { formula: "2d6", heals: true })] },
  );
