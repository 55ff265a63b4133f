import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SKILLS } from "../../src/games/osr/rules/skills.ts";
import {
  applySkillOverrides,
  createCustomSkill,
  findSkillKey,
  generateSkillKey,
  mergeSkillMaps,
  requireAttribute,
  requireSkill,
} from "../../src/rules/skills.ts";
import { catchUserError } from "../../src/rules/user-error.ts";
import { captureUserError, createHero, createRunOptions } from "./fixtures.js";

describe("lookup by name", () => {
  const skills = {
    ...createHero().skills,
    skill1: { label: "Épée", base: "" },
    skill2: { label: "剣術", base: "" },
    skill3: { label: "???", base: "" },
    skill4: { label: "Sailing", base: "" },
    skill5: { label: "Skill 4", base: "" },
    skill6: { label: "Cooking", base: "crafting" },
  };

  it.each([
    ["lore", "lore"],
    ["skill4", "skill4"],
    [" LORE ", "lore"],
    ["Hand-to-Hand", "handToHand"],
    ["Domain Knowledge", "domainKnowledge"],
    ["Domain Knowledge (Lockpicking)", "lockpicking"],
    ["Cooking", "skill6"],
    ["epee", "skill1"],
    ["剣術", "skill2"],
    ["Domain Knowledge (Heraldry)", undefined],
    ["constructor", undefined],
    ["", undefined],
  ])("%j is the skill %s", (name, key) => {
    expect(findSkillKey(skills, name)).toBe(key);
  });

  it("throws for an unknown skill or attribute, and includes the name", () => {
    expect(captureUserError(() => requireSkill(skills, "Juggle"))).toEqual({ code: "unknownSkill", name: "Juggle" });
    const error = captureUserError(() => requireAttribute(["deft", "smart"], "Dex"));
    expect(error).toEqual({ code: "unknownAttribute", name: "Dex", known: "deft, smart" });
  });

  it("propagates a programming error instead of returning it as a UserError", () => {
    expect(() => catchUserError(() => requireSkill(null, "lore"))).toThrow(TypeError);
  });
});

describe("the key of a new skill", () => {
  it.each([
    ["Zero-G Combat", [], "zeroGCombat"],
    ["Épée fencing", [], "epeeFencing"],
    ["3D printing", [], "skill3dPrinting"],
    ["剣術", [], "skill18rhuhf"],
    ["Sneak", ["sneak", "sneak2"], "sneak3"],
    ["Constructor", [], "constructor2"],
    ["Prototype", [], "prototype2"],
    ["a".repeat(100), [], "a".repeat(40)],
  ])("for label %j and existing keys %j is %s", (label, existingKeys, key) => {
    expect(generateSkillKey(label, Object.fromEntries(existingKeys.map((name) => [name, {}])))).toBe(key);
  });

  it("differs for labels that have the same ASCII characters", () => {
    const labels = ["Взлом", "Магия", "Взлом 2", "Магия 2", "Zero-G Взлом", "Zero-G Магия", "⚔", "⚓"];
    expect(new Set(labels.map((label) => generateSkillKey(label, {}))).size).toBe(labels.length);
  });

  it("is always ASCII, safe in a path, and unused", async () => {
    const label = fc.oneof(fc.string({ unit: "grapheme" }), fc.string(), fc.constantFrom("__proto__", "a.b", "A b"));
    const property = fc.property(fc.array(label), (labels) => {
      const existingKeys = {};
      for (const name of [...labels, ...labels]) existingKeys[generateSkillKey(name, existingKeys)] = name;
      expect(Object.keys(existingKeys).filter((key) => /^[a-z][A-Za-z\d]*$/.test(key))).toHaveLength(2 * labels.length);
    });
    await fc.assert(property, createRunOptions(100));
  });
});

describe("applySkillOverrides", () => {
  it("changes attribute and trainedOnly, and does not mutate the base list", () => {
    const list = applySkillOverrides(SKILLS, { crafting: { attribute: "deft", trainedOnly: true } }, "mighty");
    const crafting = { attribute: "deft", group: "general", label: "", base: "", trainedOnly: true };
    expect(list).toEqual({ ...SKILLS, crafting });
    expect(SKILLS.crafting.attribute).toBe("smart");
  });

  it("adds an unknown skill that has a label, and ignores one that has none", () => {
    const list = applySkillOverrides(SKILLS, { sailing: { label: "Sailing" }, pilot: { trainedOnly: true } }, "deft");
    const sailing = { attribute: "deft", group: "custom", label: "Sailing", base: "", trainedOnly: false };
    expect(list).toEqual({ ...SKILLS, sailing });
  });
});

it("mergeSkillMaps lists a skill by name if its key does not identify it on every actor", () => {
  const createSkill = (label, base = "") => ({ ...createCustomSkill("smart"), label, base });
  const sailing = createSkill("Sailing");
  const merged = mergeSkillMaps([
    { lore: SKILLS.lore, sailing, skill: createSkill("Взлом"), locks: createSkill("Locks", "crafting") },
    { lore: SKILLS.lore, sailing, skill: createSkill("Магия"), locks: createSkill("Locks", "domainKnowledge") },
  ]);
  expect(Object.keys(merged)).toEqual([
    "lore",
    "sailing",
    "Взлом",
    "crafting (Locks)",
    "Магия",
    "domainKnowledge (Locks)",
  ]);
});
