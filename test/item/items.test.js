import { expect, test } from "vitest";
import {
  clickAndSync,
  clickControl,
  clickItemDetail,
  closeWindow,
  confirmDialog,
  createBlankItem,
  enterText,
  fillForm,
  rollWithoutDialog,
  submitDialog,
} from "../support/actions.js";
import { createKira, createZed } from "../support/fixtures/actors.js";
import { buildItem, buildScores, buildSkillLevels, getIdForName } from "../support/fixtures/builders.js";
import {
  getButton,
  getChip,
  getControl,
  getDialog,
  getItemRow,
  getLastCard,
  getLastWindow,
  getSceneTool,
} from "../support/locators.js";
import { getSheetStats, getText, getTexts, readCard } from "../support/page-queries.js";
import { getStoredMessages, getStoredSystem } from "../support/server-state.js";
import { startSheetSession } from "../support/session-fixtures.js";

const createKiraWithItems = (items, system) =>
  createKira({ skills: buildSkillLevels({ sneak: 2 }), hp: { value: 3, max: 8 }, ...system }, { items });
const createZedWithItems = (items) =>
  createZed({ attributes: buildScores({ mighty: 1, deft: 2, smart: 6 }) }, { items });

/** By actor name: `[tab, item type, field values, expected row summary]`. */
const ITEM_CASES = {
  Kira: [
    ["gear", "swnWeapon", { formula: "1d8", "shock.damage": 2, range: "10/20" }, "1d8 damage · Shock 2/– · 10/20"],
    ["gear", "swnArmor", { ac: 13, shieldBonus: 1 }, "AC 13 · +1 with better armor"],
    ["gear", "ammunition", { kind: "Missiles" }, "Missiles"],
    ["gear", "cyberware", { strain: 2, ac: 16 }, "Strain 2 · AC 16"],
    ["gear", "gear", { quantity: 3, formula: "1d6", heals: true }, "heals 1d6"],
    ["abilities", "focus", { level: 2, skills: "Fix, Heal", dice: 3 }, "Level 2 · Fix, Heal · best 2 of 3d6"],
    ["abilities", "technique", { commit: "For a day" }, "Effort for the day"],
  ],
  Zed: [
    ["gear", "osrWeapon", { skill: "Missile", formula: 4 }, "4 damage"],
    ["gear", "osrArmor", { ap: 3, soak: 1 }, "AP 3 · Soak 1"],
    ["abilities", "spell", { cost: 2, against: "Defense", formula: "1d6" }, "2 MP"],
    ["abilities", "storyTag", { kind: "Flaw" }, "Flaw −2"],
  ],
};

test.each([createKira(), createZed()])(
  "items of every type that $name can have are added, edited and deleted",
  async (owner) => {
    const { session, page, sheet } = await startSheetSession(owner);
    for (const [tab, type, values, summary] of ITEM_CASES[owner.name]) {
      await clickControl(sheet, `tab-${tab}`);
      const itemSheet = await createBlankItem(sheet, type);
      await fillForm(itemSheet, { name: "<b>It</b>", ...values });
      expect(await itemSheet.innerHTML()).not.toContain("MOB.");
      await closeWindow(itemSheet);
      expect(await getText(getItemRow(sheet, "<b>It</b>").locator(".subject small"))).toBe(summary);
      await clickItemDetail(sheet, session.getWorld().actors[0].items[0]._id, "delete");
      await confirmDialog(page);
    }
    expect(session.getWorld().actors[0].items).toEqual([]);
  },
);

test("an item sheet rejects an invalid formula or skill, and a valid formula reads roll data", async () => {
  const { session, page, sheet } = await startSheetSession(
    createKiraWithItems([buildItem("Knife", "swnWeapon"), buildItem("Knack", "focus")]),
  );
  await clickControl(sheet, "tab-abilities");
  await clickItemDetail(sheet, getIdForName("Knack"), "open");
  let itemSheet = await getLastWindow(page);
  await enterText(itemSheet, "skills", "Fix, Snek");
  expect(await session.takeNotifications(page)).toEqual(["There is no skill called “Snek”."]);
  await closeWindow(itemSheet);

  await clickControl(sheet, "tab-gear");
  await clickItemDetail(sheet, getIdForName("Knife"), "open");
  itemSheet = await getLastWindow(page);
  for (const [formula, errorMessage] of [
    ["1d6 + dex", "“dex” means nothing in one."],
    ["(1d6 + 1", "its brackets do not match."],
    ["1d6 +", "a number or an operator is missing."],
  ]) {
    await enterText(itemSheet, "formula", formula);
    expect(await session.takeNotifications(page)).toEqual([`“${formula}” is not a dice formula: ${errorMessage}`]);
    expect(await getControl(itemSheet, "formula").inputValue()).toBe("1d6");
  }
  await enterText(itemSheet, "formula", "1d4 + @skills.sneak.level * 10 + @attributes.dex.mod * 100");
  await closeWindow(itemSheet);
  expect((await rollWithoutDialog(getButton(sheet, "Knife"), [10, 3])).damage).toMatch(/^124 damage/);
});

test("encumbrance depends on an item's location, and armour applies only while readied", async () => {
  const items = [
    buildItem("Vest", "swnArmor", { ac: 14 }),
    buildItem("Rations", "gear", { quantity: 5 }),
    buildItem("Crate", "gear", { encumbrance: 9, location: "elsewhere" }),
  ];
  const { sheet } = await startSheetSession(createKiraWithItems(items));
  await clickControl(sheet, "tab-gear");
  expect(await getSheetStats(sheet)).toMatchObject({ AC: "15", Readied: "6/5", Stowed: "0/10" });
  expect(await getTexts(sheet.locator(".error"))).toEqual(["Lightly encumbered: Move is 7 m."]);
  await clickAndSync(getButton(getItemRow(sheet, "Vest"), "Readied"));
  expect(await getSheetStats(sheet)).toMatchObject({ AC: "11", Readied: "5/5", Stowed: "1/10" });
  expect(await getTexts(sheet.locator(".error"))).toEqual([]);
});

test("using an item spends ammunition or quantity, and is rejected when none is left", async () => {
  const items = [
    buildItem("Pistol", "swnWeapon", { ammo: { value: 1, max: 6 } }),
    buildItem("Stim", "gear", { formula: "2", heals: true, consumable: true }),
  ];
  const { session, page, sheet } = await startSheetSession(createKiraWithItems(items));
  await clickControl(sheet, "tab-gear");
  await rollWithoutDialog(getButton(sheet, "Pistol"), [10, 3]);
  await clickAndSync(getButton(sheet, "Stim"));
  await clickControl(getLastCard(page), "apply");
  expect((await getSheetStats(sheet)).HP).toBe("5/8");

  const messageCount = getStoredMessages(session).length;
  await clickAndSync(getButton(sheet, "Pistol"));
  await clickAndSync(getButton(sheet, "Stim"));
  expect(await session.takeNotifications(page)).toEqual([
    "Pistol is out of ammunition. Reload it first.",
    "There is no Stim left.",
  ]);
  expect(getStoredMessages(session).length).toBe(messageCount);
  await clickAndSync(getButton(sheet, "Reload 0/6"));
  expect(await getText(getItemRow(sheet, "Pistol"))).toContain("Reload 6/6");
});

test("a technique commits Effort until a new scene, a rest or its release", async () => {
  const items = [
    ["Glimpse", "scene"],
    ["Mend", "day"],
    ["Hover", "held"],
  ].map(([name, commit]) => buildItem(name, "technique", { commit }));
  const { session, page, sheet } = await startSheetSession(
    createKiraWithItems(items, { effort: { max: 3 }, strain: { value: 2 } }),
  );
  const getEffort = async () => (await getSheetStats(sheet)).Effort;
  await clickControl(sheet, "tab-abilities");
  for (const name of ["Hover", "Hover", "Mend", "Glimpse", "Glimpse"]) await clickAndSync(getButton(sheet, name));
  expect([await getEffort(), getStoredMessages(session).length]).toEqual(["0/3", 4]);
  expect(await session.takeNotifications(page)).toEqual(["Kira has no Effort left to commit."]);

  await clickAndSync(getSceneTool(await session.connectClient("Gamemaster"), "newScene"));
  expect(await getSheetStats(sheet)).toMatchObject({ Effort: "1/3", HP: "3/8", Strain: "2/10" });
  await clickControl(sheet, "rest");
  await confirmDialog(page);
  expect(await getSheetStats(sheet)).toMatchObject({ Effort: "2/3", HP: "4/8", Strain: "1/10" });
  await clickAndSync(getButton(sheet, "Release Effort"));
  expect(await getEffort()).toBe("3/3");
});

test("a focus applies its dice, bonus and reroll to a check", async () => {
  const foci = [
    buildItem("Alpha", "focus", { skills: "Sneak", dice: 3 }),
    buildItem("Beta", "focus", { skills: "Sneak, Fix", bonus: 1 }),
    buildItem("Gamma", "focus", { skills: "Sneak", bonus: 2, optional: true }),
    buildItem("Delta", "focus", { skills: "Fix", reroll: "day" }),
  ];
  const { session, page, sheet } = await startSheetSession(createKiraWithItems(foci));
  const defaultCard = await rollWithoutDialog(getControl(sheet, "skill-sneak"), [1, 3, 4]);
  expect(defaultCard).toMatchObject({
    totals: ["11"],
    terms: ["Dex +1", "Sneak +2", "Beta +1", "best 2 of 3d6", "Alpha"],
  });
  expect(await getButton(getLastCard(page), "Reroll").count()).toBe(0);
  await clickControl(sheet, "skill-sneak");
  await clickAndSync(getChip(getDialog(page), "Applies", "Gamma +2"));
  expect((await submitDialog(page, [1, 3, 4])).totals).toEqual(["13"]);

  await rollWithoutDialog(getControl(sheet, "skill-fix"), [1, 2]);
  await clickAndSync(getButton(getLastCard(page), "Reroll (Delta)"), [5, 5]);
  expect((await readCard(getLastCard(page))).totals).toEqual(["10"]);
  await clickControl(sheet, "tab-abilities");
  await clickAndSync(getSceneTool(await session.connectClient("Gamemaster"), "newScene"));
  expect(await getText(getItemRow(sheet, "Delta"))).toContain("Reroll used");
  await clickControl(sheet, "rest");
  await confirmDialog(page);
  expect(await getText(getItemRow(sheet, "Delta"))).toContain("Reroll ready");
});

test("a spell costs MP, and more in heavy armour", async () => {
  const items = [buildItem("Light", "spell", { against: "nothing" }), buildItem("Plate", "osrArmor", { extraMp: 1 })];
  const { session, page, sheet } = await startSheetSession(createZedWithItems(items));
  await clickControl(sheet, "tab-abilities");
  await clickAndSync(getButton(sheet, "Light"));
  await clickAndSync(getButton(sheet, "Light"));
  expect(await session.takeNotifications(page)).toEqual(["Light costs 2 MP, with only 1 left."]);
  expect([getStoredSystem(session, "Zed").mp.value, getStoredMessages(session).length]).toEqual([1, 1]);
});

test("a story tag is marked as used until a new session", async () => {
  const { page, sheet } = await startSheetSession(
    createZedWithItems([buildItem("Old debt", "storyTag"), buildItem("Vain", "storyTag", { kind: "flaw" })]),
  );
  await clickControl(sheet, "skill-lore");
  await clickAndSync(getChip(getDialog(page), "Story tag", "Old debt +2"));
  expect(await submitDialog(page, [3])).toMatchObject({ totals: ["7"], terms: ["Deft +2", "Old debt +2"] });
  await clickControl(sheet, "tab-abilities");
  const getTagStates = () => getTexts(sheet.locator("[data-key^=toggle-]"));
  expect(await getTagStates()).toEqual(["Used", "Ready"]);
  await clickControl(sheet, "restoreTags");
  expect(await getTagStates()).toEqual(["Ready", "Ready"]);
});
