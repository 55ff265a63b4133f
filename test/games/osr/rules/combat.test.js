import { describe, expect, it } from "vitest";
import {
  buildAttackCheck,
  buildDefenseCheck,
  calculateDamageDeltas,
  calculateSoak,
  getInitiativeBonus,
  INITIATIVE_DIE,
  isAtDeathsDoor,
} from "../../../../src/games/osr/rules/combat.ts";
import { calculateBonus } from "../../../../src/rules/check.ts";
import { createHero, STANDARD_RULES } from "../../../rules/fixtures.js";

describe("OSR+ combat rolls", () => {
  it("initiative is a d6, with 2 for Perception and no attribute", () => {
    expect(INITIATIVE_DIE).toBe("1d6");
    expect([["perception"], []].map((trained) => getInitiativeBonus(createHero({ deft: 5, trained })))).toEqual([2, 0]);
  });

  it("an attack is a check of the weapon's skill, with the weapon's bonus", () => {
    const sword = { kind: "attack", name: "Sword", skill: "edged", hitBonus: 1 };
    const fighter = createHero({ mighty: 4, deft: 1, trained: ["edged"] });
    const check = buildAttackCheck(fighter, sword, {}, STANDARD_RULES);
    expect([check.kind, check.itemName, calculateBonus(check)]).toEqual(["attack", "Sword", 7]);
    expect(check.modifiers).toContainEqual({ kind: "item", value: 1, label: "Sword" });
    expect(calculateBonus(buildAttackCheck(fighter, sword, { skill: "thrown" }, STANDARD_RULES))).toBe(2);
  });

  it.each([
    [[], undefined, []],
    [["reflexes"], undefined, [{ kind: "skill", value: 2 }]],
    [[], 1, [{ kind: "item", value: 1, label: "Shield" }]],
    [["reflexes"], 2, [{ kind: "skill", value: 2 }]],
    [["reflexes"], 3, [{ kind: "item", value: 3, label: "Shield" }]],
  ])("defense with %j and a shield of %s is Deft and the better of the two", (trained, shield, expectedModifiers) => {
    const check = buildDefenseCheck(
      createHero({ deft: 4, trained }),
      shield && { name: "Shield", defense: shield },
      {},
      STANDARD_RULES,
    );
    expect(check).toMatchObject({ kind: "defense", pool: { explodesOn: 6 } });
    expect(check.modifiers).toEqual([{ kind: "attribute", value: 4 }, ...expectedModifiers]);
  });
});

describe("OSR+ damage", () => {
  function applyHits(initialState, ...hits) {
    const state = { hp: 4, ap: 0, soak: 0, wounds: 0, grazed: 0, ...initialState };
    for (const amount of hits) {
      const deltas = calculateDamageDeltas(state, amount);
      for (const { path, delta } of deltas) state[path.replace(".value", "")] += delta;
    }
    return [state.ap, state.hp, state.wounds];
  }

  it.each([
    ["reduces AP first", { ap: 3 }, [2], [1, 4, 0]],
    ["is absorbed by soak, then AP, then HP", { ap: 3, soak: 1 }, [6], [0, 2, 0]],
    ["causes no wound if it reduces HP to exactly 0", { ap: 2 }, [6], [0, 0, 0]],
    ["causes a wound for each hit at 0 HP", { hp: 0 }, [1, 5], [0, 0, 2]],
    ["is 0 the first time that soak cancels it", { soak: 2 }, [2], [0, 4, 0]],
    ["is 1 the second time", { soak: 2 }, [2, 1], [0, 3, 0]],
    ["continues to alternate", { soak: 2 }, [2, 2, 2, 2, 2], [0, 2, 0]],
    ["keeps its alternation state across a hit that exceeds soak", { soak: 2 }, [2, 3, 2], [0, 2, 0]],
    ["of 0 does not count as a hit", { soak: 2 }, [0, 0, 2], [0, 4, 0]],
  ])("%s", (_, initialState, hits, [ap, hp, wounds]) => {
    expect(applyHits(initialState, ...hits)).toEqual([ap, hp, wounds]);
  });

  it("is soaked only by the highest source, and not by armor at 0 AP", () => {
    expect([calculateSoak(1, [2, 3], 1), calculateSoak(3, [2], 1), calculateSoak(1, [2, 3], 0)]).toEqual([3, 3, 1]);
  });

  it.each([
    [3, 2, false],
    [3, 3, true],
    [0, 0, false],
    [0, 1, true],
  ])("with Mighty %i and %i wounds, death's door is %s", (mighty, wounds, expected) => {
    expect(isAtDeathsDoor(createHero({ mighty, wounds }))).toBe(expected);
  });
});
