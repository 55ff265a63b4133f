import { expect, test } from "vitest";
import { parseSingleActor } from "../../../features/import/parse-helpers.js";

const DEFAULT_CELLS = { Name: "Guard", HD: "2", AC: "13", Atk: "+2", ML: "8", Skill: "+1" };

function parseCells(overrides) {
  const cells = { ...DEFAULT_CELLS, ...overrides };
  return parseSingleActor(`${Object.keys(cells).join("\t")}\n${Object.values(cells).join("\t")}`);
}

test.each([
  ["1d6/1d8", { Attack: "1d6", "Attack 2": "1d8" }, 1, false],
  ["Rifle (1d10+2)", { Rifle: "1d10+2" }, 1, false],
  ["Bite 1d6 or tail 2D4", { Bite: "1d6", tail: "2d4" }, 1, false],
  ["1d6 x2", { Attack: "1d6" }, 2, true],
  ["2 claws (1d4)", { claws: "1d4" }, 2, true],
  ["2d4 bite", { Attack: "2d4" }, 1, true],
  ["1d6+poison", { Attack: "1d6" }, 1, true],
  ["1", { Attack: "1" }, 1, false],
  ["Wpn+1d6", {}, 1, true],
  ["1d6*10", {}, 1, true],
])("damage %s gives the weapons %j", (damage, expectedWeapons, attacks, isListed) => {
  const { items, system, unmapped } = parseCells({ Dmg: damage });
  const formulas = Object.fromEntries(Object.entries(items).map(([name, { formula }]) => [name, formula]));
  expect([formulas, system.attacks, unmapped]).toEqual([expectedWeapons, attacks, isListed ? [`Dmg: ${damage}`] : []]);
});

test.each([
  [{ Atk: "+8/+8" }, { attackBonus: 8, attacks: 2 }, []],
  [{ Atk: "+8/+3" }, { attackBonus: 8, attacks: 2 }, ["Atk: +8/+3"]],
  [{ Atk: "2 x +4" }, { attackBonus: 4, attacks: 2 }, []],
  [{ Atk: "+4x2 melee" }, { attackBonus: 4, attacks: 2 }, ["Atk: +4x2 melee"]],
  [{ Atk: "+4 x2", Attacks: "3" }, { attacks: 2 }, ["Attacks: 3"]],
  [{ Atk: "", Attacks: "+4" }, { attackBonus: 4, attacks: 1 }, []],
  [{ Atk: '="+4"' }, { attackBonus: 4 }, []],
  [{ Dmg: "w+1" }, { damageBonus: 1 }, [expect.stringContaining("by weapon")]],
  [{ HD: "(1d6+2)d8" }, { hitDice: 5, hpFormula: "(1d6+2)d8" }, [expect.stringContaining("the average, 5")]],
  [{ HD: "3 (14 hp)" }, { hitDice: 3, hp: { max: 14 } }, []],
  [{ "hp (1d8/HD)": "9/14" }, { hp: { value: 9, max: 14 } }, []],
  [{ HD: "1 HP", HP: "4" }, { hitDice: 0, hp: { max: 4 } }, ["HD: 1 HP"]],
  [{ AC: "16/13" }, { ac: 16 }, ["AC: 16/13"]],
  [{ ML: "9 (11 with leader)" }, { morale: 9 }, ["ML: 9 (11 with leader)"]],
  [{ Save: "+4" }, { saves: { mental: null } }, ["Save: +4"]],
])("the cells %j give %j", (cells, system, unmapped) => {
  expect(parseCells(cells)).toMatchObject({ system, unmapped });
});

test.each([
  [{ Atk: "+3 (1d6)" }, "Attack 1d6"],
  [{ Atk: "+3 x2", Dmg: "Spear 1d6" }, "Spear 1d6, Attacks 2"],
  [{ Dmg: "Wpn+2" }, "No weapon, Damage bonus 2"],
  [{}, "No weapon"],
])("the preview of %j shows '%s'", (cells, expected) => {
  expect(parseCells(cells).attackSummary).toBe(expected);
});
