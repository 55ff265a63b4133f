import axe from "axe-core";
import { expect, test } from "vitest";
import { clickAndSync, closeWindow, openPicker, runAndSync } from "../../support/actions.js";
import { getControl } from "../../support/locators.js";
import { startTestSession } from "../../support/session-fixtures.js";
import {
  createTradeWorld,
  getPickerControl,
  getStoredInventory,
  openGearTab,
  openItemDialog,
  openMoneyDialog,
  submitTrade,
} from "../../support/trade.js";

async function pressKeys(page, ...keys) {
  for (const key of keys) await runAndSync(page, () => page.keyboard.press(key));
}

/** Runs in the page. Returns axe's violations under `element` in each of `themes`. */
async function findViolations(element, themes) {
  const messages = [];
  for (const theme of themes) {
    document.body.classList.remove("theme-light", "theme-dark");
    document.body.classList.add(`theme-${theme}`);
    const { violations } = await globalThis.axe.run(element, { rules: { "target-size": { enabled: true } } });
    messages.push(...violations.map(({ id, nodes }) => `${theme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`));
  }
  return messages;
}

test("the picker searches, buys and closes by keyboard, and renders more rows on scrolling", async () => {
  const [session, page] = await startTestSession({ world: createTradeWorld() }, "Player1");
  const picker = await openPicker(await openGearTab(page, "Mara"), "gear");
  await picker.locator(".picker-list").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect.poll(() => picker.locator(".picker-row").count()).toBe(38);

  await runAndSync(page, () => page.keyboard.type("flare"));
  await pressKeys(page, "Enter", "Enter", "Shift+Tab", "2", "Enter");
  expect(getStoredInventory(session, "Mara")).toEqual({ credits: 70, items: ["6 Flare", "1 Carbine"] });
  await runAndSync(page, () => getPickerControl(picker, "buy", "Flare").dblclick());
  expect(getStoredInventory(session, "Mara").credits).toBe(50);

  await pressKeys(page, "ArrowUp");
  expect(await getControl(picker, "search").evaluate((input) => input.matches(":focus"))).toBe(true);
  await pressKeys(page, "Escape");
  await picker.waitFor({ state: "detached" });
});

test("axe reports no violation in the picker, the trade dialogs or their chat lines", async () => {
  const [, page] = await startTestSession({ world: createTradeWorld() }, "Player1");
  await page.evaluate(axe.source);
  const expectNoViolations = async (locator, themes = ["light", "dark"]) =>
    expect(await locator.evaluate(findViolations, themes)).toEqual([]);

  const picker = await openPicker(await openGearTab(page, "Mara"), "swnWeapon");
  await runAndSync(page, () => getControl(picker, "search").fill("ca"));
  await clickAndSync(getPickerControl(picker, "buy", "Carbine"));
  await clickAndSync(getPickerControl(picker, "describe", "Carbine"));
  await expectNoViolations(picker);
  await closeWindow(picker);

  for (const openDialog of [
    () => openItemDialog(page, "sell", "Mara", "Flare"),
    () => openItemDialog(page, "give", "Mara", "Flare", { to: "Idris" }),
    () => openMoneyDialog(page, "Mara", { amount: 1, to: "Tam" }),
  ]) {
    const dialog = await openDialog();
    await expectNoViolations(dialog);
    await submitTrade(dialog);
  }
  await expectNoViolations(page.locator("#chat .trade-line").last(), ["light"]);
});
