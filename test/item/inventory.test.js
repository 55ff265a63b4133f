import { expect, test } from "vitest";
import {
  clickControl,
  clickItemDetail,
  enterText,
  openSheet,
  rollWithoutDialog,
  runAndSync,
} from "../support/actions.js";
import { createKira, createZed } from "../support/fixtures/actors.js";
import {
  buildActor,
  buildEffect,
  buildItem,
  buildScores,
  buildSkillLevels,
  buildWorld,
  getIdForName,
} from "../support/fixtures/builders.js";
import { getControl, getItemRow } from "../support/locators.js";
import { getSheetStats, getText, getTexts } from "../support/page-queries.js";
import { startSheetSession, startTestSession } from "../support/session-fixtures.js";

const getRowControl = (sheet, prefix, name) => getControl(sheet, `${prefix}-${getIdForName(name)}`);
const clickToggle = (sheet, name, index = 0) => clickControl(sheet, `toggle-${getIdForName(name)}-${index}`);
const getBreakdown = (sheet, key) => getText(sheet.locator(`[data-stat=${key}] .breakdown`));

const getItemValues = (page, name) =>
  page.evaluate(
    (name) =>
      Object.fromEntries(
        game.actors.getName(name).items.map(({ name, system }) => [name, system.ammo?.value ?? system.quantity]),
      ),
    name,
  );

test("a weapon reloads from carried stock of its kind, and is rejected without any", async () => {
  const items = [
    buildItem("Rifle", "swnWeapon", { ammo: { value: 4, max: 30, kind: "rounds" } }),
    buildItem("Laser", "swnWeapon", { ammo: { value: 0, max: 10, kind: "cellA" } }),
    buildItem("Launcher", "swnWeapon", { ammo: { value: 0, max: 1, kind: "missile" } }),
    buildItem("Box", "ammunition", { kind: "rounds", quantity: 40, location: "stowed" }),
    buildItem("Clip", "ammunition", { kind: "rounds", quantity: 20 }),
    buildItem("Cells", "ammunition", { kind: "cellA", quantity: 2 }),
    buildItem("Missiles", "ammunition", { kind: "missile", quantity: 2, location: "elsewhere" }),
  ];
  const { session, page, sheet } = await startSheetSession(createKira({}, { items }));
  await clickControl(sheet, "tab-combat");
  for (const name of ["Rifle", "Laser", "Laser", "Launcher"]) await clickToggle(sheet, name);
  expect(await session.takeNotifications(page)).toEqual([
    "Laser is already fully loaded.",
    "Launcher cannot be reloaded: it needs “Missiles”, and none is carried.",
  ]);
  const expectedValues = { Rifle: 30, Laser: 10, Launcher: 0, Box: 34, Clip: 0, Cells: 1, Missiles: 2 };
  expect(await getItemValues(page, "Kira")).toEqual(expectedValues);
});

test.each([
  ["two weapons", "Carbine"],
  ["the same weapon", "Rifle"],
])("two owners who reload %s at once neither create nor lose rounds", async (_, secondName) => {
  const items = [
    ...["Rifle", "Carbine"].map((name) =>
      buildItem(name, "swnWeapon", { ammo: { value: 0, max: 20, kind: "rounds" } }),
    ),
    buildItem("Box", "ammunition", { kind: "rounds", quantity: 30 }),
  ];
  const world = buildWorld([createKira({}, { items })]);
  const [session, player, gm] = await startTestSession({ world, delay: () => 20 }, "Player1", "Gamemaster");
  const sheets = [await openSheet(player, "Kira"), await openSheet(gm, "Kira")];
  for (const sheet of sheets) await clickControl(sheet, "tab-combat");
  const names = ["Rifle", secondName];
  await Promise.all(sheets.map((sheet, index) => getControl(sheet, `toggle-${getIdForName(names[index])}-0`).click()));
  await session.waitUntilIdle();
  const values = await getItemValues(gm, "Kira");
  expect([values.Rifle + values.Carbine, values.Box]).toEqual([20, 10]);
  expect([...(await session.takeNotifications(player)), ...(await session.takeNotifications(gm))]).toHaveLength(1);
});

test("a dropped implant is not installed, and gear from the other game's compendium is rejected", async () => {
  const world = buildWorld([createKira(), createZed()]);
  const [session, gm] = await startTestSession({ world }, "Gamemaster");
  const isInstalled = await gm.evaluate(async () => {
    const [kira, zed] = game.actors.contents;
    const implant = await Item.implementation.create({ name: "Spine", type: "cyberware", system: { installed: true } });
    await kira.sheet._onDropItem(null, implant);
    const lift = (await game.packs.get("meet-or-beat.swn-items").getDocuments()).find(({ name }) => name === "Lift");
    await zed.sheet._onDropItem(null, lift);
    return kira.items.getName("Spine").system.installed;
  });
  expect(isInstalled).toBe(false);
  expect(await session.takeNotifications(gm)).toEqual(["Lift belongs to the other game."]);
});

test("markup in a description is no control, and an item's own sheet posts it", async () => {
  const notes = `<p><a data-action="updateSkill" data-skill="shoot" data-changes='{"level":4}'>Read me</a></p>`;
  const { session, page, sheet } = await startSheetSession(
    createKira({}, { items: [buildItem("Note", "gear", { notes })] }),
  );
  await clickControl(sheet, "tab-gear");
  await clickControl(sheet, `item-${getIdForName("Note")}`);
  await runAndSync(page, () => sheet.locator(".details a[data-action]").click());
  expect(session.getWorld().actors[0].system.skills).not.toHaveProperty("shoot");
  await clickControl(await openSheet(page, `Actor.${getIdForName("Kira")}.Item.${getIdForName("Note")}`), "postItem");
  expect(session.getWorld().messages).toMatchObject([{ type: "item", system: { data: { name: "Note" } } }]);
});

test("the combat tab shows the totals that the attack then rolls", async () => {
  const blade = { skill: "stab", formula: "1d8+1", traits: { light: true }, shock: { damage: 2, ac: 13 } };
  const items = [
    buildItem("Blade", "swnWeapon", blade),
    buildItem("Unarmed", "swnWeapon", { skill: "punch", formula: "1d2", traits: { light: true }, addsSkill: true }),
    buildItem("Grenade", "swnWeapon", { formula: "2d6", consumable: true }),
    buildItem("Cannon", "swnWeapon", { location: "elsewhere" }),
  ];
  const system = { attributes: buildScores({ str: 14, dex: 7 }), skills: buildSkillLevels({ stab: 0, punch: 1 }) };
  const { session, page, sheet } = await startSheetSession(createKira(system, { items }));
  await clickControl(sheet, "tab-combat");
  const getCells = (name) => getTexts(getItemRow(sheet, name).locator(".cell"));
  expect(await getCells("Blade")).toEqual(["+1", "1d8+2", "3/13"]);
  expect(await getCells("Unarmed")).toEqual(["+2", "1d2+2", "–"]);
  expect(await getItemRow(sheet, "Cannon").count()).toBe(0);

  const card = await rollWithoutDialog(getRowControl(sheet, "hit", "Unarmed"), [10, 2]);
  expect(card).toMatchObject({ totals: ["12"], damage: expect.stringMatching(/^4 damage/) });
  await rollWithoutDialog(getRowControl(sheet, "item", "Grenade"), [10, 1, 1]);
  await rollWithoutDialog(getRowControl(sheet, "item", "Grenade"));
  expect(await session.takeNotifications(page)).toEqual(["There is no Grenade left."]);
});

test("a quantity is edited in place, and its bundles decide the load and the move", async () => {
  const items = [
    buildItem("Patch", "gear", { quantity: 4, bundleSize: 3 }),
    buildItem("Suit", "swnArmor", { encumbrance: 0, strengthBonus: 4, location: "stowed" }),
  ];
  const { session, page, sheet } = await startSheetSession(createKira({}, { items }));
  await clickControl(sheet, "tab-gear");
  const quantityKey = `quantity-${getIdForName("Patch")}`;
  expect(await getSheetStats(sheet)).toMatchObject({ Readied: "2/5", Move: "10 m" });
  await enterText(sheet, quantityKey, -2);
  expect(await session.takeNotifications(page)).toEqual(["Patch: Quantity cannot be negative."]);
  expect(await getControl(sheet, quantityKey).inputValue()).toBe("4");
  await enterText(sheet, quantityKey, 20);
  await enterText(sheet, quantityKey, "+2");
  expect(await getSheetStats(sheet)).toMatchObject({ Readied: "8/5", Move: "5 m" });
  await clickToggle(sheet, "Suit");
  expect(await getSheetStats(sheet)).toMatchObject({ Readied: "8/7", Move: "7 m" });
  await clickItemDetail(sheet, getIdForName("Patch"), "elsewhere");
  expect(await getSheetStats(sheet)).toMatchObject({ Readied: "0/7", Stowed: "0/14", Move: "10 m" });
});

test("installed cyberware lowers the maximum Strain and applies, unless the Strain does not fit", async () => {
  const effects = [{ ...buildEffect("Reflexes", { "bonus.ac": 1 }), transfer: true }];
  const items = [
    { ...buildItem("Plating", "cyberware", { strain: 2, ac: 16 }), effects },
    buildItem("Spine", "cyberware", { strain: 3 }),
    buildItem("Shield", "swnArmor", { ac: 13, shieldBonus: 1 }),
  ];
  const { session, page, sheet } = await startSheetSession(createKira({ strain: { value: 6 } }, { items }));
  await clickControl(sheet, "tab-gear");
  expect(await getSheetStats(sheet)).toMatchObject({ Strain: "6/10", AC: "14" });
  await clickToggle(sheet, "Plating");
  await clickToggle(sheet, "Spine");
  expect(await session.takeNotifications(page)).toEqual(["Spine needs 3 System Strain, with only 2 to spare."]);
  expect(await getSheetStats(sheet)).toMatchObject({ Strain: "6/8", AC: "19" });
  expect(await getBreakdown(sheet, "ac")).toBe("Plating 16 Shield +1 Dex +1 Reflexes +1");
  expect(await getBreakdown(sheet, "strain")).toBe("Con 10 Plating −2");
});

test("an NPC's readied armor sets its AC unless one is typed in, and it reloads without stock", async () => {
  const items = [
    buildItem("Vest", "swnArmor", { ac: 15 }),
    buildItem("Rifle", "swnWeapon", { ammo: { value: 0, max: 6, kind: "rounds" } }),
  ];
  const world = buildWorld([buildActor("Guard", "swnNpc", {}, { items })]);
  const [, gm] = await startTestSession({ world }, "Gamemaster");
  const sheet = await openSheet(gm, "Guard");
  const getAc = async () => (await getSheetStats(sheet)).AC;
  expect(await getAc()).toBe("15");
  await clickControl(sheet, "edit");
  await enterText(sheet, "ac", 12);
  expect(await getAc()).toBe("12");
  await enterText(sheet, "ac", "");
  expect(await getAc()).toBe("15");
  await clickToggle(sheet, "Vest");
  expect(await getAc()).toBe("10");
  await clickToggle(sheet, "Rifle");
  expect(await getItemValues(gm, "Guard")).toMatchObject({ Rifle: 6 });
});

test("OSR+ armor gives nothing below its minimum Mighty, but still raises the cost of spells", async () => {
  const items = [
    buildItem("Plate", "osrArmor", { ap: 8, soak: 2, defense: 3, extraMp: 2, minimumMighty: 3 }),
    buildItem("Spark", "spell", { cost: 1 }),
  ];
  const hero = createZed({ attributes: buildScores({ mighty: 2, deft: 0, smart: 6 }), skills: {} }, { items });
  const { page, sheet } = await startSheetSession(hero);
  await clickControl(sheet, "tab-combat");
  expect(await getSheetStats(sheet)).not.toHaveProperty("AP");
  expect(await getText(getControl(sheet, "defense"))).toBe("Defense +0");
  expect(await getTexts(sheet.locator(".error"))).toEqual(["Plate gives no protection below Mighty 3."]);
  expect(await getText(getRowControl(sheet, "item", "Spark"))).toBe("Spark 3 MP");

  const raiseMighty = async () => void (await game.actors.contents[0].update({ "system.attributes.mighty.score": 3 }));
  await runAndSync(page, () => page.evaluate(raiseMighty));
  expect(await getSheetStats(sheet)).toMatchObject({ AP: "8/8", Soak: "2" });
  expect(await getText(getControl(sheet, "defense"))).toBe("Defense +3");
});

test("new OSR+ armor adds its own AP to damaged armor", async () => {
  const hero = createZed({ ap: { value: 6 } }, { items: [buildItem("Jack", "osrArmor", { ap: 8 })] });
  const { page, sheet } = await startSheetSession(hero);
  const addArmor = async () => {
    await game.actors.contents[0].createEmbeddedDocuments("Item", [
      { name: "Helm", type: "osrArmor", system: { ap: 3 } },
    ]);
  };
  await runAndSync(page, () => page.evaluate(addArmor));
  expect((await getSheetStats(sheet)).AP).toBe("9/11");
});
