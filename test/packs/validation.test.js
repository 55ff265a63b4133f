import { expect, test } from "vitest";
import { stringify } from "yaml";
import { validatePackSources } from "../../tools/packs/validate.ts";
import { createTempDirectory } from "../tools/directories.js";

const WEAPON = { icon: "revolver", price: 50, notes: "A gun." };
const NPC = { icon: "person", notes: "A person." };

const validateFiles = (sourcesByPath) =>
  validatePackSources(
    createTempDirectory(
      Object.fromEntries(Object.entries(sourcesByPath).map(([path, source]) => [path, stringify(source)])),
    ),
  );

const buildWeaponFile = (changes) => ({ "swn-items/a.yaml": { swnWeapon: { Gun: { ...WEAPON, ...changes } } } });

test("the shipped sources are valid", async () => {
  await expect(validatePackSources()).resolves.toBeUndefined();
});

test.each([
  [{ damage: "1d6" }, "system.damage: unknown key"],
  [{ traits: { brust: true } }, "system.traits.brust: unknown key"],
  [{ techLevel: 9 }, "system.techLevel: 9 would be stored as 6"],
  [{ encumbrance: 0.5 }, "system.encumbrance: 0.5 would be stored as 1"],
  [{ consumable: "yes" }, 'system.consumable: "yes" would be stored as false'],
  [{ ammo: { kind: "arrows" } }, "system.ammo.kind: arrows is not a valid choice"],
  [{ quantity: null }, "system.quantity: may not be null"],
  [{ formula: "1d6 +" }, 'system.formula: "1d6 +" is not a valid formula'],
  [{ icon: "no-such-icon" }, 'icon: the game-icons set has no "no-such-icon"'],
  [{ notes: " " }, "notes: missing description"],
  [{ price: undefined }, "price: missing"],
  [{ effect: { "bonus.ac": "one" } }, 'effect.bonus.ac: "one" is not an integer'],
])("%j fails with the entry's name", async (changes, error) => {
  await expect(validateFiles(buildWeaponFile(changes))).rejects.toThrow(`swn-items: Gun: ${error}`);
});

test("an unknown type and a duplicate id in another file are listed together", async () => {
  const secondFile = { weapon: { Club: WEAPON }, swnWeapon: { Pistol: { ...WEAPON, idName: "Gun" } } };
  await expect(validateFiles({ ...buildWeaponFile(), "swn-items/b/c.yaml": secondFile })).rejects.toThrow(
    'swn-items: Club: unknown Item type "weapon"\nswn-items: Pistol: duplicate id, which Gun has too',
  );
});

test.each([
  [{ morale: 13 }, "swn-npcs: Guard: system.morale: 13 would be stored as 12"],
  [{ items: [{ Gun: { quantity: -1 } }] }, "swn-npcs: Guard: Gun: system.quantity: -1 would be stored as 0"],
  [{ items: ["Gun", "Gun"] }, "swn-npcs: Guard: Gun: duplicate id"],
  [{ items: ["Club"] }, 'Guard references "Club"'],
])("an actor with %j fails", async (changes, error) => {
  const npcFile = { swnNpc: { Guard: { ...NPC, ...changes } } };
  await expect(validateFiles({ ...buildWeaponFile(), "swn-npcs/a.yaml": npcFile })).rejects.toThrow(error);
});
