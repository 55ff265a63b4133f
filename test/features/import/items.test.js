import { describe, expect, test } from "vitest";
import { FORMAT_VERSION } from "../../../src/config/format-version.ts";
import * as fixtures from "./fixtures.js";
import { parseInput, parseSingleActor } from "./parse-helpers.js";

const { createItem } = fixtures;

function parseItemsByName(input) {
  const { drafts, errors } = parseInput(input);
  expect(errors).toEqual([]);
  return Object.fromEntries(drafts.map(({ name, type, system, unmapped }) => [name, { type, ...system, unmapped }]));
}

describe("swnr", () => {
  const items = parseItemsByName(fixtures.createSwnrItems());

  test("a weapon keeps its price, ammunition kind and traits", () => {
    expect(items["Arc Carbine"]).toMatchObject({
      type: "swnWeapon",
      price: 350,
      techLevel: 4,
      hitBonus: 1,
      save: "evasion",
      ammo: { value: 7, max: 12, kind: "cellA" },
      traits: { burst: true, suppress: true, energy: true, light: false },
      unmapped: [],
    });
    expect(items["Shock Glove"]).toMatchObject({
      addsSkill: true,
      traits: { light: true, nonLethal: true, energy: false },
      unmapped: [],
    });
  });

  test("two full boxes of 20, one with 5 and an empty one are 45 rounds", () => {
    expect(items.Slugs).toMatchObject({ type: "ammunition", kind: "rounds", quantity: 45, unmapped: [] });
    expect(items.Slugs).toMatchObject({ price: 12, lotSize: 20, bundleSize: 60 });
  });

  test("cyberware is installed only on an actor", () => {
    expect(items["Iron Lung"]).toMatchObject({ type: "cyberware", strain: 2, price: 900, installed: false });
    expect(items["Iron Lung"].notes).toBe("<p>Air &lt; 1 hour</p>");
    const character = parseSingleActor(fixtures.createSwnrCharacter());
    expect(character.items["Glass Eye"]).toMatchObject({ type: "cyberware", strain: 2, installed: true });
  });

  test("a psychic power keeps its save", () => {
    expect(parseSingleActor(fixtures.createSwnrCharacter()).items["Far Whisper"].save).toBe("mental");
  });

  test("a character keeps its biography fields", () => {
    expect(parseSingleActor(fixtures.createSwnrCharacter()).system).toMatchObject({
      homeworld: "Tessaly",
      species: "Human",
      languages: "Tessalese, Dock Sign",
      goal: "Deliver the last letter.",
    });
  });
});

describe("wwn", () => {
  const items = parseItemsByName(fixtures.createWwn2Items());

  test("a weapon's tags and ammunition name become its traits and kind", () => {
    expect(items["Riot Gun"]).toMatchObject({
      price: 80,
      ammo: { value: 2, max: 5, kind: "rounds" },
      traits: { burst: true, nonLethal: true },
      unmapped: ["tags: 2H"],
    });
  });

  test("armor, cells and cyberware get their fields, and arrows stay gear", () => {
    expect(items["Siege Frame"]).toMatchObject({ type: "swnArmor", ac: 18, category: "powered", unmapped: [] });
    expect(items["Energy Cell, Type B"]).toMatchObject({ type: "ammunition", kind: "cellB", quantity: 2, price: 90 });
    expect(items["Steel Spine"]).toMatchObject({ type: "cyberware", strain: 3, installed: false });
    expect(items.Arrows).toMatchObject({ type: "gear", unmapped: ["charges: value 12, max 20"] });
  });
});

test("an OSR+ hero keeps its languages and money", () => {
  const hero = fixtures.createOsrHero({ object_languages: [{ post_title: "Common" }, "Fen"], gold: "35" });
  const { system, unmapped } = parseSingleActor(hero);
  expect(system).toMatchObject({ languages: "Common, Fen", gold: 35 });
  expect(unmapped.join()).not.toMatch(/languages|gold/);
});

test("an item of this system keeps its values, image and effects, but not its id or folder", () => {
  const system = { formatVersion: FORMAT_VERSION, strain: 2, ac: 16, price: 20000, installed: true, notes: "" };
  const effects = [{ name: "Mesh", description: "", changes: [{ key: "system.bonus.save", mode: 2, value: "1" }] }];
  const properties = { _id: "aaaaaaaaaaaaaaaa", folder: "bbbbbbbbbbbbbbbb", img: "mesh.webp", effects };
  const [draft] = parseInput(createItem("cyberware", "Mesh", system, properties)).drafts;
  expect(draft).toMatchObject({ documentName: "Item", unmapped: [] });
  expect(draft.data).toEqual({ name: "Mesh", type: "cyberware", img: "mesh.webp", effects, system });
});

test.each([
  ["an exported item compendium", (item) => ({ type: "Item", items: [item] }), ["Rope"]],
  [
    "lists of actors and items",
    (item) => ({ items: [item], actors: [fixtures.createSwnrNpc()] }),
    ["Dock Warden", "Rope"],
  ],
])("%s is read whole", (_, wrapItem, names) => {
  expect(Object.keys(parseItemsByName(wrapItem(createItem("gear", "Rope", {}))))).toEqual(names);
});

test("a value outside its field's range is listed, and the field keeps its default", () => {
  const { Rope } = parseItemsByName(createItem("gear", "Rope", { quantity: -2, price: 0.5 }));
  expect(Rope).toMatchObject({ quantity: 1, price: null, unmapped: ["Quantity: -2", "Price: 0.5"] });
  expect(Rope.notes).toContain("Quantity: -2");
});

test.each([
  [createItem("spell", "Fireball", { description: { value: "" }, level: 3 }), /Fireball: Its type is "spell"/],
  [createItem("power", "Ember", { subType: "art" }), /Ember: Its type is "art"/],
  [createItem("weapon", "Mace", { damage: { base: "1d6" }, weight: 4 }), /Mace: It is not an actor or item of/],
  [createItem("gear", "", {}), /entry 1: It has no name/],
  [createItem("gear", "Rope", { formatVersion: FORMAT_VERSION + 1 }), /Rope: It was exported by a newer version/],
])("$name ($type) is rejected with the cause", (item, cause) => {
  expect(parseInput(item)).toMatchObject({ drafts: [], errors: [expect.stringMatching(cause)] });
});
