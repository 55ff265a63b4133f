import { expect, test } from "vitest";
import { clickControl, closeWindow, enterText, openSheet } from "../../support/actions.js";
import { buildWorld } from "../../support/fixtures/builders.js";
import { getToken } from "../../support/locators.js";
import { getTexts, getTurnOrder } from "../../support/page-queries.js";
import { startTestSession } from "../../support/session-fixtures.js";
import { clickTrackerButton, dropActorOnCanvas, startCombat } from "../../support/sidebar-actions.js";
import { createArmedGuard, createArmedKira } from "./combat-fixtures.js";

test("each NPC token has its own hit points, rolled once with two GMs connected", async () => {
  const world = buildWorld([createArmedKira(), createArmedGuard({ hp: {} })], { tokens: ["Kira"] });
  const [session, gm, assistant] = await startTestSession({ world }, "Gamemaster", "Assistant");
  await session.queueDice(assistant, [1, 1]);
  await session.queueDice(gm, [3, 4, 8, 8, 2]);
  await dropActorOnCanvas(gm, "Guard");
  await dropActorOnCanvas(gm, "Guard");

  const sheet = await openSheet(gm, "Guard");
  await clickControl(sheet, "edit");
  await enterText(sheet, "hpFormula", "1d4 + hd");
  expect(await session.takeNotifications(gm)).toEqual(["“1d4 + hd” is not a dice formula: “hd” means nothing in one."]);
  await enterText(sheet, "hpFormula", "1d4 + @hitDice");
  await closeWindow(sheet);
  await dropActorOnCanvas(gm, "Guard");
  expect(await getTexts(getToken(assistant, "Guard").locator("small"))).toEqual(["7 / 7", "16 / 16", "4 / 4"]);
  expect(await assistant.evaluate(() => sandbox.getQueuedDice())).toEqual([1, 1]);

  await startCombat(gm);
  await clickTrackerButton(gm, "Roll All", [5, 5, 5, 5]);
  expect((await getTurnOrder(gm)).join(" ")).toBe("Guard,5 Guard,5 Guard,5 Kira,4");
});
