import { expect, test } from "vitest";
import { createOsrHero } from "../../../features/import/fixtures.js";
import { parseSingleActor } from "../../../features/import/parse-helpers.js";

test("a hero stores only what it has beyond the rules' own pools", () => {
  const { type, system, summary } = parseSingleActor(createOsrHero());
  expect([type, summary]).toEqual(["osrHero", "Level 2, Mighty 2, Deft 3, Smart 5"]);
  expect(system).toMatchObject({
    origin: "Marshfolk",
    class: "Mage",
    kit: "Lamplighter",
    caster: "mage",
    hp: { value: 4, bonus: 2 },
    mp: { value: null, bonus: 0 },
    ap: { bonus: 3 },
    fate: { value: 1 },
    soak: { base: 1 },
  });
});

test("its skills are listed ones, specialties or its own", () => {
  const { skills } = parseSingleActor(
    createOsrHero({ skills_bonus: { skill_object: { post_title: "Hand-to-Hand" } } }),
  ).system;
  expect(skills).toMatchObject({
    sorcery: { trained: true, label: "" },
    light: { trained: true },
    handToHand: { trained: true },
    tides: { trained: true, label: "Tides", base: "domainKnowledge" },
    haggling: { trained: true, label: "Haggling", base: "", attribute: "deft" },
  });
});

test("its attacks keep their totals, and unmapped values are in the notes", () => {
  const { items, system, unmapped } = parseSingleActor(createOsrHero());
  expect(items).toMatchObject({
    Dirk: { type: "osrWeapon", skill: "light", hitBonus: 0, formula: "3" },
    Fists: { skill: "handToHand", hitBonus: 1 },
    Buckler: { type: "osrArmor", defense: 1 },
    Wisp: { type: "spell", skill: "thaumaturgy", notes: "<p>A light.</p>" },
    "Sworn to the ferry": { type: "storyTag", kind: "conflict" },
  });
  expect(unmapped).toEqual([expect.stringContaining("Dirk names no skill"), "origin.talent: Webbed", "fp: 3"]);
  expect(system.notes).toContain("<p>Swims.</p>");
});

test("a monster is an NPC", () => {
  const values = { mighty_modified: 7, deft_modified: 1, smart_modified: 0, hp: 12 };
  const { type, system, unmapped } = parseSingleActor({
    character: { name: "Bog Ox", monster_type_label: "Beast", ...values },
  });
  expect([type, system.hp, system.attributes.mighty.score]).toEqual(["osrNpc", { value: 12, max: 12 }, 7]);
  expect(unmapped).toEqual(["monster_type_label: Beast"]);
});
