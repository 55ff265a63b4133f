import { expect, test } from "vitest";
import { clickAndSync, clickControl, startInputCounter } from "../../support/actions.js";
import { getChip, getControl, getDialog, getLastCard } from "../../support/locators.js";
import { getLastCardStatus } from "../../support/page-queries.js";
import { startTestSession } from "../../support/session-fixtures.js";

const MAX_CLICKS = 8;

const getWelcomeCards = (page) => page.locator("#chat .card", { hasText: "Welcome to Meet or Beat" });

test("two GMs get one welcome card, and players none", async () => {
  const [session, gm, assistant, player] = await startTestSession({}, "Gamemaster", "Assistant", "Player1");
  await session.reloadClient(gm);
  expect(await Promise.all([gm, assistant, player].map((page) => getWelcomeCards(page).count()))).toEqual([1, 1, 0]);

  const addSamples = async (page) => {
    await getControl(getWelcomeCards(page), "samples").click();
    await page.getByText("Sample characters added").waitFor();
    await session.waitUntilIdle();
    return page.evaluate(() => game.actors.size);
  };
  expect([await addSamples(gm), await addSamples(assistant)]).toEqual([4, 4]);

  await getControl(getWelcomeCards(gm), "guide").click();
  await gm.locator(".journal-sheet .journal-entry-page").first().waitFor();
  expect(await gm.locator(".journal-sheet .mob-link.invalid").allTextContents()).toEqual([]);
});

test.each([
  ["swn", "Sneak"],
  ["osr", "Athletics"],
])(`an empty world reaches a resolved %s contest in ${MAX_CLICKS} clicks`, async (ruleset, skill) => {
  const [, gm] = await startTestSession({}, "Gamemaster");
  await gm.evaluate(() => sandbox.seedDice(1));
  const getClickCount = await startInputCounter(gm);
  await clickControl(getWelcomeCards(gm), ruleset);
  await clickControl(getWelcomeCards(gm), "samples");
  await gm.getByText("Sample characters added").waitFor();
  await clickControl(getWelcomeCards(gm), "contest");
  await clickAndSync(getChip(getDialog(gm), "Skill", skill));
  await clickControl(getDialog(gm), "rollAll");

  const { done, sides } = await getLastCardStatus(gm);
  expect(done).toBe(true);
  expect(sides).toHaveLength(4);
  expect(await getLastCard(gm).locator(".winner").isVisible()).toBe(true);
  expect(await getClickCount()).toBeLessThanOrEqual(MAX_CLICKS);
});
