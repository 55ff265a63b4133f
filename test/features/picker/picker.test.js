import { expect, test } from "vitest";
import { clickAndSync, clickControl, openPicker, runAndSync, selectOption } from "../../support/actions.js";
import { updateActor } from "../../support/client-api.js";
import { buildItem } from "../../support/fixtures/builders.js";
import { getControl } from "../../support/locators.js";
import { getText, getTexts } from "../../support/page-queries.js";
import { getStoredMessages } from "../../support/server-state.js";
import { FOUNDRY_VERSIONS, startTestSession } from "../../support/session-fixtures.js";
import {
  buildWorldItem,
  createTradeWorld,
  getPickerControl,
  getStoredInventory,
  getTradeLines,
  openGearTab,
} from "../../support/trade.js";

async function startPickerSession({ foundry, world = createTradeWorld(), user = "Player1", actor = "Mara" } = {}) {
  const [session, page] = await startTestSession({ foundry, world }, user);
  return { session, page, picker: await openPicker(await openGearTab(page, actor), "gear") };
}

const typeText = (control, text) => runAndSync(control.page(), () => control.fill(text));

const getRowNames = (picker) => getTexts(picker.locator(".picker-name b"));

/** Adds world items whose names no compendium entry matches. */
function createWorldWith(...items) {
  const world = createTradeWorld();
  return { ...world, items: [...world.items, ...items] };
}

test.each(FOUNDRY_VERSIONS)("on v%i, purchases merge, are paid and leave the picker open", async (foundry) => {
  const { session, page, picker } = await startPickerSession({ foundry });
  await typeText(getControl(picker, "search"), "flare");
  await typeText(getPickerControl(picker, "quantity", "Flare"), "2");
  await clickAndSync(getPickerControl(picker, "buy", "Flare"));
  await typeText(getControl(picker, "search"), "slugs");
  await clickControl(picker, "allTypes");
  await clickAndSync(getPickerControl(picker, "buy", "Slugs"));
  await typeText(getPickerControl(picker, "quantity", "Slugs"), "5");
  await clickAndSync(getPickerControl(picker, "buy", "Slugs"));
  await clickAndSync(getPickerControl(picker, "take", "Slugs"));

  expect(getStoredInventory(session, "Mara")).toEqual({ credits: 67, items: ["5 Flare", "1 Carbine", "30 Slugs"] });
  expect(await getText(picker.locator(".picker-money"))).toBe("67 cr");
  expect(await getTradeLines(page)).toEqual([
    "Mara buys 2 × Flare for 20 cr.",
    "Mara buys 20 × Slugs for 10 cr.",
    "Mara buys 5 × Slugs for 3 cr.",
  ]);
  await runAndSync(page, () => updateActor(page, "Mara", { "system.credits": 1200 }));
  expect(await getText(picker.locator(".picker-money"))).toBe("1,200 cr");
  await clickAndSync(getPickerControl(picker, "describe", "Slugs"));
  expect(await getText(picker.locator(".picker-description"))).toBe("Caseless & cheap.");
});

test("a bad quantity or an unaffordable price is named, and changes nothing", async () => {
  const { session, page, picker } = await startPickerSession();
  const before = getStoredInventory(session, "Mara");
  await typeText(getControl(picker, "search"), "flare");
  for (const [text, action, error] of [
    ["11", "buy", "That takes 110 cr, and Mara has only 100 cr."],
    ["0", "buy", "Quantity must be from 1 to 999999."],
    ["-2", "buy", "Quantity must be from 1 to 999999."],
    ["1.5", "buy", "Quantity must be a whole number, not “1.5”."],
    ["1000000", "take", "Quantity must be from 1 to 999999."],
    ["", "take", "Quantity cannot be empty."],
  ]) {
    await typeText(getPickerControl(picker, "quantity", "Flare"), text);
    await clickAndSync(getPickerControl(picker, action, "Flare"));
    expect(await session.takeNotifications(page)).toEqual([error]);
  }
  expect(getStoredInventory(session, "Mara")).toEqual(before);
  expect(getStoredMessages(session)).toEqual([]);
});

test("filters combine, and unreadable items and those of the other game are not listed", async () => {
  const world = createWorldWith(
    buildWorldItem(buildItem("Qx <b>cheap</b>", "gear", { price: 5, techLevel: 5 })),
    buildWorldItem(buildItem("Qx expensive", "gear", { price: 500, techLevel: 1 })),
    buildWorldItem(buildItem("Qx gun", "swnWeapon", { price: 50 })),
    buildWorldItem(buildItem("Qx spell", "spell")),
    { ...buildWorldItem(buildItem("Qx secret", "gear")), ownership: { default: 1 } },
  );
  const { picker } = await startPickerSession({ world });
  await typeText(getControl(picker, "search"), "qx");
  expect(await getRowNames(picker)).toEqual(["Qx <b>cheap</b>", "Qx expensive"]);
  await selectOption(picker, "type", "All types");
  expect(await getRowNames(picker)).toEqual(["Qx <b>cheap</b>", "Qx expensive", "Qx gun"]);
  await selectOption(picker, "maxTechLevel", "TL4");
  expect(await getRowNames(picker)).toEqual(["Qx expensive", "Qx gun"]);
  await clickControl(picker, "affordable");
  expect(await getRowNames(picker)).toEqual(["Qx gun"]);
  await typeText(getControl(picker, "maxPrice"), "49");
  expect(await getRowNames(picker)).toEqual([]);
});

test("a long list is paged, and only this game's compendium is offered", async () => {
  const items = Array.from({ length: 25 }, (_, index) => buildWorldItem(buildItem(`Qx ${index}x`, "gear")));
  const { picker } = await startPickerSession({ world: createWorldWith(...items) });
  await selectOption(picker, "type", "All types");
  while (await getControl(picker, "more").count()) await clickControl(picker, "more");
  const keys = await picker.locator(".picker-row").evaluateAll((rows) => rows.map(({ dataset }) => dataset.key));
  expect(keys.filter((key) => key.includes("Item.Qx"))).toHaveLength(25);
  expect(keys.join()).toContain("swn-items");
  expect(keys.join()).not.toContain("osr-items");
});

test("a compendium's gear merges with its stored copy", async () => {
  const { session, picker } = await startPickerSession();
  const addButton = picker.locator(".picker-add[data-key*=Compendium]").first();
  for (let index = 0; index < 2; index++) await clickAndSync(addButton);
  const { items } = session.getWorld().actors[0];
  expect(items).toHaveLength(3);
  expect(items[2]._stats.compendiumSource).toMatch(/^Compendium\.meet-or-beat\.swn-items\./);
});

test("an NPC adds but cannot buy, and the picker closes with its actor", async () => {
  const [session, gm] = await startTestSession({ world: createTradeWorld() }, "Gamemaster");
  await gm.evaluate(async () => void (await game.actors.getName("Guard").sheet.render({ force: true })));
  if (await getControl(gm, "tab-gear").count()) await clickControl(gm, "tab-gear");
  const picker = await openPicker(gm.locator(".application").last(), "swnWeapon");
  await typeText(getControl(picker, "search"), "carbine");
  expect(await picker.locator(".picker-buy, .picker-money").count()).toBe(0);
  await clickAndSync(getPickerControl(picker, "take", "Carbine"));
  expect(getStoredInventory(session, "Guard").items).toContain("1 Carbine");
  await runAndSync(gm, () => gm.evaluate(async () => void (await game.actors.getName("Guard").delete())));
  await picker.waitFor({ state: "detached" });
});
