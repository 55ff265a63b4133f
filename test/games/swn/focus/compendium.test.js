// The numbers of every focus in the compendium, on actors that are prepared but not stored.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { SWN_RULE_CATALOG } from "../../../../src/games/swn/rules/rule-catalog.ts";
import { SKILL_LISTS } from "../../../../src/games/swn/rules/skills.ts";
import { calculateBonus } from "../../../../src/rules/check.ts";
import { calculateDamageDealt, formatFormulaWithBonus } from "../../../../src/rules/damage.ts";
import { createSampleResolver, findRuleError } from "../../../../src/rules/item-rules.ts";
import { RULE_ARBITRARY } from "../../../rules/rule-arbitraries.js";
import { buildActor, buildItem, buildSkillLevels, buildWorld } from "../../../support/fixtures/builders.js";
import { useSession } from "../../../support/session-fixtures.js";
import { buildPackItem, PACK_FOCI } from "./fixtures.js";

const context = useSession({ world: buildWorld([]) }, ["Gamemaster"]);

const WEAPONS = [
  { ...buildPackItem("Small Primitive Weapon (Knife)"), name: "knife" },
  { ...buildPackItem("Revolver"), name: "gun" },
  { ...buildPackItem("Unarmed"), name: "fist" },
];

const SKILLS = ["sneak", "heal", "program", "shoot", "pilot", "fix"];

const CHARACTER = {
  level: 3,
  hp: { value: 10, max: 10 },
  skills: buildSkillLevels({ stab: 1, shoot: 2, punch: 1, pilot: 2, fix: 0, heal: 0, program: 0, sneak: 0 }),
};

/** Runs in the client. Prepares an actor from `data`, and builds its rolls with its first item switched on. */
function readActor([data, skills]) {
  const { system, items } = new Actor.implementation(data);
  const [firstItem] = items.contents;
  const switches = { [firstItem.id]: true };
  const readDamage = ({ name }) => {
    const options = { item: name, switches };
    const spec = system
      .findUsedItem(options)
      .getDamageSpec(system.createCheckContext(options), system.buildCheck(options));
    return [name, spec];
  };
  return {
    hp: system.hp.max,
    ac: system.ac,
    effort: system.effort?.max,
    initiative: system.initiativeFormula,
    uses: firstItem.system.rowActions.map(({ label }) => label).join(", "),
    checks: Object.fromEntries(skills.map((skill) => [skill, system.buildCheck({ skill, switches })])),
    damage: Object.fromEntries(items.filter(({ type }) => type === "swnWeapon").map(readDamage)),
  };
}

const prepareActor = (items, system = CHARACTER, type = "swnCharacter") =>
  context.gm.evaluate(readActor, [buildActor("Ada", type, system, { items }), SKILLS]);

function formatDamageSpec({ formula, bonus, minimum, onMiss }) {
  const shock = minimum && `Shock ${minimum.amount}/${minimum.maxDifficulty ?? "any"}`;
  return [formatFormulaWithBonus(formula, bonus), shock, onMiss && `miss ${onMiss.formula}`].filter(Boolean).join(", ");
}

async function getValues(focus, system, type) {
  const { checks, damage, ...values } = await prepareActor([focus, ...WEAPONS], system, type);
  for (const [skill, check] of Object.entries(checks)) values[skill] = `${check.pool.count}d6 ${calculateBonus(check)}`;
  for (const [name, spec] of Object.entries(damage)) values[name] = formatDamageSpec(spec);
  return values;
}

/** Returns the values that differ from those with a blank focus. The focus is renamed, so its name cannot matter. */
async function getChanges(name, level, system, type) {
  const baseValues = await getValues(buildItem("Blank", "focus"), system, type);
  const values = await getValues({ ...buildPackItem(name, { level }), name: "Renamed" }, system, type);
  return Object.fromEntries(Object.entries(values).filter(([key, value]) => value !== baseValues[key]));
}

/** What each focus changes for `CHARACTER` at level 1, and what level 2 changes in addition. */
const EXPECTED_CHANGES = {
  Alert: [{ initiative: "2d8kh + 0" }, {}],
  Armsman: [{ knife: "1d4+1, Shock 2/15" }, { knife: "1d4+1, Shock 2/15, miss 1d4" }],
  Assassin: [{}, {}],
  Authority: [{ uses: "1/1 today" }, {}],
  "Close Combatant": [{}, { knife: "1d4, Shock 1/any" }],
  Connected: [{ uses: "1/1 today" }, { uses: "1/1 today, 1/1 this session" }],
  "Die Hard": [{ hp: 16 }, { uses: "1/1 today" }],
  Diplomat: [{}, { uses: "1/1 this session" }],
  Gunslinger: [{ gun: "1d8+2" }, { gun: "1d8+2, miss 1d4" }],
  Hacker: [{ program: "3d6 0" }, {}],
  Healer: [{ heal: "3d6 0" }, {}],
  Henchkeeper: [{}, {}],
  Ironhide: [{ ac: 17 }, {}],
  "Psychic Training": [{}, {}],
  "Savage Fray": [{}, {}],
  "Shocking Assault": [{ knife: "1d4, Shock 1/any" }, { knife: "1d4, Shock 3/any" }],
  Sniper: [{ shoot: "3d6 2" }, {}],
  Specialist: [{ sneak: "3d6 0" }, { sneak: "4d6 0" }],
  "Star Captain": [{}, { uses: "1/1 this scene" }],
  Starfarer: [{}, { pilot: "2d6 4" }],
  Tinker: [{}, { fix: "2d6 1" }],
  "Unarmed Combatant": [{ fist: "1d8+1, Shock 1/15" }, { fist: "1d8+1, Shock 1/15, miss 1d6" }],
  "Unique Gift": [{}, {}],
  Wanderer: [{}, {}],
  "Wild Psychic Talent": [{ effort: 1 }, { effort: 2 }],
};

test("the compendium has the 25 foci, with both levels described and every rule well-formed", () => {
  const foci = PACK_FOCI.filter(({ system }) => /Level 1\..*Level 2\./s.test(system.notes));
  expect(foci.map(({ name }) => name)).toEqual(Object.keys(EXPECTED_CHANGES));
  expect(foci).toHaveLength(25);
  const resolveVariable = createSampleResolver(SWN_RULE_CATALOG, Object.keys(SKILL_LISTS.stars));
  const rules = foci.flatMap(({ system }) => Object.values(system.rules ?? {}));
  const isMalformed = (rule) => findRuleError(SWN_RULE_CATALOG, { condition: "always", ...rule }, resolveVariable);
  expect(rules.filter(isMalformed)).toEqual([]);
  const fociWithoutSkill = foci.filter(({ system }) => !system.grantedSkills && !system.grantedSkillGroup);
  expect(fociWithoutSkill.map(({ name }) => name)).toEqual([
    "Die Hard",
    "Ironhide",
    "Unique Gift",
    "Wild Psychic Talent",
  ]);
});

test.each(Object.entries(EXPECTED_CHANGES))("%s changes only its own values", async (name, [first, second]) => {
  expect(await getChanges(name, 1)).toEqual(first);
  expect(await getChanges(name, 2)).toEqual({ ...first, ...second });
});

test("worked example 3: Wis 14, Telepathy 2, Metapsionics 1 and Psychic Training give 6 Effort", async () => {
  const system = { attributes: { wis: { score: 14 } }, skills: buildSkillLevels({ telepathy: 2, metapsionics: 1 }) };
  const { effort } = await getValues(buildItem("Blank", "focus"), system);
  expect([effort, await getChanges("Psychic Training", 1, system)]).toEqual([5, { effort: 6 }]);
});

test("a psychic gains Effort from Psychic Training, and none from Wild Psychic Talent", async () => {
  const psychic = { class: "psychic", skills: buildSkillLevels({ telepathy: 0 }) };
  const { effort } = await getValues(buildItem("Blank", "focus"), psychic);
  for (const level of [1, 2]) {
    expect(await getChanges("Psychic Training", level, psychic)).toEqual({ effort: effort + 1 });
    expect(await getChanges("Wild Psychic Talent", level, psychic)).toEqual({});
  }
});

test.each([
  [0, "1d6"],
  [2, "1d10+2, Shock 2/15"],
  [3, "1d12+3, Shock 3/15"],
  [4, "1d12+5, Shock 4/15"],
])("an Unarmed Combatant with Punch %i deals %s", async (punch, fist) => {
  expect(await getChanges("Unarmed Combatant", 1, { skills: buildSkillLevels({ punch }) })).toEqual({ fist });
});

test("Ironhide adds Dex and a shield, but not armor", async () => {
  const items = ["Ironhide", "Shield", "Woven Body Armor"].map((name) => buildPackItem(name));
  expect((await prepareActor(items, { attributes: { dex: { score: 14 } } })).ac).toBe(18);
});

test.each([
  ["Gunslinger", {}, { gun: "1d8+2" }],
  ["Specialist", {}, { sneak: "3d6 2" }],
  ["Die Hard", {}, { hp: 28 }],
  ["Die Hard", { hp: { value: 0, max: 0 } }, {}],
  ["Ironhide", {}, { ac: 17 }],
  ["Ironhide", { ac: 12 }, {}],
])("%s on an NPC with %j changes %j", async (name, system, expected) => {
  const npc = { hitDice: 4, skillBonus: 2, hp: { value: 20, max: 20 }, ...system };
  expect(await getChanges(name, 1, npc, "swnNpc")).toEqual(expected);
});

test("worked example 5: an Armsman's miss with a medium advanced weapon deals 4 Shock to full plate, and 0 to woven armor", async () => {
  const weapon = { ...buildPackItem("Medium Advanced Weapon (Monoblade)"), name: "blade" };
  const system = { attributes: { str: { score: 14 } }, skills: buildSkillLevels({ stab: 1 }) };
  const { minimum } = (await prepareActor([buildPackItem("Armsman"), weapon], system)).damage.blade;
  expect(minimum).toEqual({ amount: 4, maxDifficulty: 13, source: "Armsman" });
  // The GM sets the difficulty against full plate, which counts as AC 10 against a TL4 weapon.
  const armorClasses = [10, buildPackItem("Woven Body Armor").system.ac];
  expect(armorClasses.map((ac) => calculateDamageDealt({ amount: 9, minimum }, false, ac))).toEqual([4, 0]);
});

test("no rule data makes preparation or a roll throw", async () => {
  const actorType = fc.constantFrom("swnCharacter", "swnNpc");
  const ruleList = fc.array(RULE_ARBITRARY, { minLength: 10, maxLength: 30 });
  const property = fc.asyncProperty(actorType, ruleList, async (type, rules) => {
    const focus = buildItem("Random", "focus", { level: 2, rules: { ...rules } });
    const { hp, ac, checks, damage } = await prepareActor([focus, ...WEAPONS], { hp: CHARACTER.hp }, type);
    const numbers = [hp, ac, ...Object.values(checks).map(calculateBonus), damage.knife.bonus];
    expect(numbers.filter((value) => !Number.isInteger(value))).toEqual([]);
  });
  await fc.assert(property, { seed: 13, numRuns: 60 });
});
