import { expect, test } from "vitest";
import {
  clickAndSync,
  clickControl,
  fillForm,
  openSheet,
  rollWithoutDialog,
  selectOption,
  submitDialog,
} from "../../support/actions.js";
import { buildActor, buildItem, buildScores, buildWorld } from "../../support/fixtures/builders.js";
import { getButton, getChip, getControl, getDialog, getLastCard } from "../../support/locators.js";
import { getSheetStats, getText, readCard } from "../../support/page-queries.js";
import { startTestSession } from "../../support/session-fixtures.js";
import { targetToken } from "../../support/sidebar-actions.js";

const buildHero = (name, owner, system, items = []) => buildActor(name, "osrHero", system, { owners: [owner], items });

test("damage passes through soak, AP, HP and wounds, and can be undone", async () => {
  const armor = [buildItem("Mail", "osrArmor", { ap: 3, soak: 2 }), buildItem("Shield", "osrArmor", { defense: 1 })];
  const bryn = buildHero("Bryn", "Player1", { attributes: buildScores({ mighty: 2, deft: 3 }) }, armor);
  const weapons = [buildItem("Bite", "osrWeapon", { formula: "2" }), buildItem("Club", "osrWeapon", { formula: "8" })];
  const troll = buildActor("Troll", "osrNpc", { attributes: buildScores({ mighty: 4 }) }, { items: weapons });
  const world = buildWorld([bryn, troll], { tokens: ["Bryn"], ruleset: "osr" });
  const [, gm, page] = await startTestSession({ world }, "Gamemaster", "Player1");
  await targetToken(gm, "Bryn");
  const [trollSheet, sheet] = [await openSheet(gm, "Troll"), await openSheet(page, "Bryn")];
  const rollAttackAndDefense = async (weapon, attack, defense) => {
    await rollWithoutDialog(getButton(trollSheet, weapon), [attack]);
    expect((await readCard(getLastCard(page))).damage).toBeUndefined();
    await clickAndSync(getButton(getLastCard(page), "Roll:"), [defense]);
    return readCard(getLastCard(page));
  };
  const getPools = async () => {
    const { AP, HP, Wounds } = await getSheetStats(sheet);
    return [AP, HP, Wounds];
  };
  const applyHit = async (weapon) => {
    await rollAttackAndDefense(weapon, 5, 4);
    await clickControl(getLastCard(page), "apply");
    return getPools();
  };

  const missedAttack = await rollAttackAndDefense("Club", 3, 4);
  expect(missedAttack).toMatchObject({ totals: ["7", "8"], damage: "No damage" });
  expect(missedAttack.terms).toContain("Shield +1");
  // Hits that soak would cancel alternate between 0 and 1.
  expect(await applyHit("Bite")).toEqual(["3/3", "3/3", "0"]);
  expect(await applyHit("Bite")).toEqual(["2/3", "3/3", "0"]);
  expect(await applyHit("Club")).toEqual(["0/3", "0/3", "1"]);
  expect(await getText(getControl(sheet, "defense"))).toBe("Defense +3");
  await clickAndSync(getButton(getLastCard(page), "Undo"));
  expect(await getPools()).toEqual(["2/3", "3/3", "0"]);
});

test("a spell is rolled against resistance, and costs its MP even when resisted", async () => {
  const mageSystem = {
    attributes: buildScores({ smart: 3 }),
    skills: { sorcery: { trained: true } },
    caster: "mage",
  };
  const zed = buildHero("Zed", "Player1", mageSystem, [buildItem("Scorch", "spell", { cost: 2, formula: "3" })]);
  const witch = buildActor("Witch", "osrNpc", { attributes: buildScores({ smart: 4 }), skills: mageSystem.skills });
  const [, page] = await startTestSession({ world: buildWorld([zed, witch], { tokens: ["Witch"] }) }, "Player1");
  await targetToken(page, "Witch");
  const sheet = await openSheet(page, "Zed");
  await clickControl(sheet, "tab-abilities");
  expect(await rollWithoutDialog(getButton(sheet, "Scorch"), [3, 3])).toMatchObject({
    totals: ["8", "9"],
    damage: "No damage",
  });
  expect(await rollWithoutDialog(getButton(sheet, "Scorch"), [4, 3])).toMatchObject({
    totals: ["9", "9"],
    damage: "3 damage",
  });
  expect((await getSheetStats(sheet)).MP).toBe("2/6");
});

test("innate advantage applies, and a scene check combines the values of three heroes", async () => {
  const party = [
    buildHero("Zed", "Player1", { attributes: buildScores({ deft: 2 }) }),
    buildHero("Bryn", "Player2", { attributes: buildScores({ mighty: 5 }), wounds: 1 }),
    buildHero("Ila", "Player3", { skills: { lore: { trained: true } } }),
  ];
  const [, page] = await startTestSession({ world: buildWorld(party) }, "Player1");
  const sheet = await openSheet(page, "Zed");
  await clickControl(sheet, "edit");
  await selectOption(sheet, "attributes.deft.advantage", "Advantage");
  await clickControl(sheet, "edit");
  const loreCard = await rollWithoutDialog(getControl(sheet, "skill-lore"), [2, 5]);
  expect(loreCard.totals).toEqual(["7"]);
  expect(loreCard.terms).toContain("Advantage (innate)");

  await clickControl(sheet, "scene");
  await fillForm(getDialog(page), { attributeFrom: "Bryn", skillFrom: "Ila", skill: "Lore" });
  await clickAndSync(getChip(getDialog(page), "Attribute", "Mighty 5"));
  await clickAndSync(getChip(getDialog(page), "Act", "2"));
  expect(await submitDialog(page, [5])).toMatchObject({
    totals: ["11"],
    verdicts: ["Average"],
    terms: ["Mighty (Bryn) +5", "Lore (Ila) +2", "Wounds (Bryn) −1"],
  });
});
