import { expect, test } from "vitest";
import { clickControl, disableRollDialog, openSheet, runAndSync } from "../support/actions.js";
import { createKira } from "../support/fixtures/actors.js";
import { buildItem, buildWorld, getIdForName } from "../support/fixtures/builders.js";
import { getControl } from "../support/locators.js";
import { startSheetSession, startTestSession } from "../support/session-fixtures.js";

const KEYS = {
  fire: `item-${getIdForName("Rifle")}`,
  reload: `toggle-${getIdForName("Rifle")}-0`,
  firePistol: `item-${getIdForName("Pistol")}`,
};

const getAmmo = () => game.actors.getName("Kira").items.getName("Rifle").system.ammo.value;

test.each([
  [["fire", "reload"], 10, 10],
  [["fire", "reload"], 4, 10],
  [["reload", "fire"], 4, 9],
  [["firePistol", "fire", "reload"], 4, 10],
])("%j within one round trip takes %i rounds to %i", async (controls, value, expectedValue) => {
  let delayMs = 0;
  const items = ["Rifle", "Pistol"].map((name) => buildItem(name, "swnWeapon", { ammo: { value, max: 10 } }));
  const world = buildWorld([createKira({}, { items })]);
  const [, page] = await startTestSession({ world, delay: () => delayMs }, "Player1");
  await disableRollDialog(page);
  const sheet = await openSheet(page, "Kira");
  await clickControl(sheet, "tab-gear");
  await runAndSync(page, async () => {
    delayMs = 100;
    for (const control of controls) await getControl(sheet, KEYS[control]).click();
    delayMs = 0;
  });
  expect(await page.evaluate(getAmmo)).toBe(expectedValue);
});

test("input does not wait while the user enters the dice of a shot", async () => {
  const items = [buildItem("Rifle", "swnWeapon", { ammo: { value: 4, max: 10 } })];
  const { page, sheet } = await startSheetSession(createKira({}, { items }));
  await disableRollDialog(page);
  await page.evaluate(() => {
    Roll.prototype.evaluate = () => new Promise(() => setTimeout(() => Hooks.callAll("renderRollResolver")));
  });
  for (const key of ["tab-gear", KEYS.fire, KEYS.reload]) await clickControl(sheet, key);
  await expect.poll(() => page.evaluate(getAmmo)).toBe(10);
});

test.each([
  ["a confirmation", "rest", ".dialog"],
  ["the roll dialog", "skill-sneak", ".mob-form"],
])("a second press brings %s to the front", async (_, key, selector) => {
  const { page, sheet } = await startSheetSession(createKira());
  const isDialogInFront = () =>
    page.evaluate((selector) => {
      const getZIndex = ({ style }) => Number(style.zIndex);
      const maxZIndex = Math.max(...Array.from(document.querySelectorAll(".application"), getZIndex));
      return getZIndex(document.querySelector(selector).closest(".application")) === maxZIndex;
    }, selector);
  await clickControl(sheet, key);
  await openSheet(page, "Kira");
  expect(await isDialogInFront()).toBe(false);
  await clickControl(sheet, key);
  expect([await isDialogInFront(), await page.locator(selector).count()]).toEqual([true, 1]);
});
