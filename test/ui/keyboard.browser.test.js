import { expect, test } from "vitest";
import { openSheet } from "../support/actions.js";
import { callApi } from "../support/client-api.js";
import { createAllTypesWorld } from "../support/fixtures/all-types-world.js";
import { getControl, getDialog, getLastCard } from "../support/locators.js";
import { getAnnouncement } from "../support/page-queries.js";
import { startTestSession } from "../support/session-fixtures.js";

const hasFocus = (locator) => locator.evaluate((element) => element.contains(document.activeElement));

/** Presses `key` until `locator` has the focus, and asserts that it has a focus outline. */
async function pressTabUntilFocused(locator, key = "Tab") {
  for (let pressCount = 0; !(await hasFocus(locator)); pressCount++) {
    expect(pressCount, "Tab never reaches the control").toBeLessThan(100);
    await locator.page().keyboard.press(key);
  }
  expect(await locator.evaluate((element) => getComputedStyle(element).outlineStyle)).toBe("solid");
}

test("a check is made from the sheet by keyboard alone, and announced", async () => {
  const [session, player] = await startTestSession({ world: createAllTypesWorld() }, "Player1");
  const sheet = await openSheet(player, "Mara");
  await pressTabUntilFocused(getControl(sheet, "skill-fix"));
  await player.keyboard.press("Enter");
  await expect.poll(() => hasFocus(getControl(getDialog(player), "submit"))).toBe(true);

  await pressTabUntilFocused(getDialog(player).locator(".difficulty-picker .chip:has(:checked)"), "Shift+Tab");
  await player.keyboard.press("ArrowRight");
  await getDialog(player).locator('[role="status"] .probability').waitFor();
  await session.queueDice(player, [6, 5]);
  await player.keyboard.press("Enter");
  await expect.poll(() => getAnnouncement(player)).toMatch(/Fix.*Mara 11.*Success/);
  await expect.poll(() => hasFocus(getControl(sheet, "skill-fix")), { message: "focus returns" }).toBe(true);
});

test("a contest is set and answered by keyboard alone, and announced to both", async () => {
  const [session, gm, player] = await startTestSession({ world: createAllTypesWorld() }, "Gamemaster", "Player1");
  await gm.keyboard.press("Shift+O");
  await expect.poll(() => hasFocus(getDialog(gm))).toBe(true);
  await pressTabUntilFocused(getDialog(gm).locator(".chip").first());
  await gm.keyboard.press("Space");
  await pressTabUntilFocused(getControl(getDialog(gm), "name"));
  await gm.keyboard.type("Rival");
  await gm.keyboard.press("Enter");
  await getDialog(gm).locator(".contest-side", { hasText: "Rival" }).waitFor();
  await session.queueDice(gm, [1, 2]);
  await gm.keyboard.press("Enter");
  await expect.poll(() => getAnnouncement(player)).toMatch(/Mara Waiting.*Rival 3/);

  await session.queueDice(player, [5, 5]);
  await player.keyboard.press("Shift+L");
  await pressTabUntilFocused(getControl(getLastCard(player), "roll-0"));
  await player.keyboard.press("Enter");
  await expect.poll(() => getAnnouncement(player)).toMatch(/Mara 10/);
  expect(await getControl(getLastCard(player), "roll-0").count()).toBe(0);
  expect(await hasFocus(player.locator("#chat .mob:has(.card)"))).toBe(true);
  for (const page of [gm, player]) await expect.poll(() => getAnnouncement(page)).toMatch(/Mara wins/);
});

test("focus stays on a card when the GM reveals its secret, and a reply's summary focuses its card", async () => {
  const [session, gm] = await startTestSession({ world: createAllTypesWorld() }, "Gamemaster");
  const id = await callApi(gm, "request", { actors: ["@Mara"], skill: "fix", difficulty: 8, secret: true });
  await callApi(gm, "answer", `#${id}`, "@Mara");
  const card = gm.locator("#chat .mob:has(.card)");
  await gm.keyboard.press("Shift+L");
  await gm.locator("#chat .reply-link").first().press("Space");
  expect(await hasFocus(card)).toBe(true);
  await pressTabUntilFocused(getControl(card, "reveal-difficulty"));
  await gm.keyboard.press("Enter");
  await session.waitUntilIdle();
  expect(await getControl(card, "reveal-difficulty").count()).toBe(0);
  expect(await hasFocus(card)).toBe(true);
});
