import { describe, expect, it } from "vitest";
import { buildCharacterAttack, buildNpcAttack, calculateArmorClass } from "../../../../src/games/swn/rules/combat.ts";
import { calculateBonus } from "../../../../src/rules/check.ts";
import { createCharacter, getTotalAndOutcome } from "../../../rules/fixtures.js";

describe("an SWN attack", () => {
  const rifle = { name: "Rifle", skill: "shoot", attribute: "dex", hitBonus: 1 };
  const buildRifleAttack = (stats, options = {}) =>
    buildCharacterAttack({ ...createCharacter(stats), attackBonus: 3 }, rifle, options);

  it("is d20 + attribute + skill + attack bonus + the weapon's bonus, and hits at or above AC", () => {
    const check = buildRifleAttack({ dex: 14, levels: { shoot: 2 } });
    expect(check).toMatchObject({
      kind: "attack",
      itemName: "Rifle",
      skill: "shoot",
      skillLabel: undefined,
      pool: { sides: 20 },
    });
    expect(check.modifiers).toEqual([
      { kind: "attribute", value: 1 },
      { kind: "skill", value: 2 },
      { kind: "attackBonus", value: 3 },
      { kind: "item", value: 1, label: "Rifle" },
    ]);
    expect(getTotalAndOutcome(check, [8], 15)).toEqual([15, "success"]);
    expect(getTotalAndOutcome(check, [7], 15)).toEqual([14, "failure"]);
  });

  it("subtracts 2 if unskilled", () => {
    expect(calculateBonus(buildRifleAttack({}))).toBe(3 + 1 - 2);
  });

  it("can use another skill and attribute", () => {
    const stats = { str: 18, skillOverrides: { club: { label: "Club" } }, levels: { club: 1 } };
    const check = buildRifleAttack(stats, { skill: "club", attribute: "str" });
    expect([check.skillLabel, check.attribute, calculateBonus(check)]).toEqual(["Club", "str", 2 + 1 + 3 + 1]);
  });

  it("has no automatic result on a natural 1 or 20", () => {
    expect(getTotalAndOutcome(buildRifleAttack({}), [1], 3)).toEqual([3, "success"]);
    expect(getTotalAndOutcome(buildRifleAttack({}), [20], 23)).toEqual([22, "failure"]);
  });

  it("of an NPC adds its attack bonus, and circumstances without a limit", () => {
    expect(calculateBonus(buildNpcAttack(4, rifle, { circumstance: [-4] }))).toBe(1);
  });
});

describe("SWN gear", () => {
  const createSuit = (ac) => ({ ac, shieldBonus: 0 });
  const shield = { ac: 13, shieldBonus: 1 };

  it.each([
    ["no armor is 10", [], 10],
    ["only the best armor counts", [createSuit(13), createSuit(16)], 16],
    ["a shield sets AC over worse armor", [createSuit(11), shield], 13],
    ["a shield adds its bonus to equal armor", [createSuit(13), shield], 14],
    ["a shield adds its bonus to better armor, once", [shield, createSuit(16), shield], 17],
  ])("%s, plus Dex", (_, worn, ac) => {
    expect(calculateArmorClass(worn, -1)).toBe(ac - 1);
  });
});
