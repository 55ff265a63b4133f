import { expect, test } from "vitest";
import { confirmDialog, openSheet, runAndSync } from "../../support/actions.js";
import { createZed } from "../../support/fixtures/actors.js";
import { buildItem, buildWorld } from "../../support/fixtures/builders.js";
import { getControl } from "../../support/locators.js";
import { runConcurrently } from "../../support/network-delay.js";
import { getText } from "../../support/page-queries.js";
import { getStoredMessages, getStoredSystem } from "../../support/server-state.js";
import { startTestSession } from "../../support/session-fixtures.js";
import { getTradeLines } from "../../support/trade.js";

/** Zed has 1 of 6 AP. */
function startRepairSession(gold, ...users) {
  const options = { owners: ["Player1", "Player2"], items: [buildItem("Plate", "osrArmor", { ap: 6 })] };
  const world = buildWorld([createZed({ gold, ap: { value: 1 } }, options)], { ruleset: "osr" });
  return startTestSession({ world }, ...users);
}

async function clickRepair(page) {
  const sheet = await openSheet(page, "Zed");
  await runAndSync(page, () => getControl(sheet, "repairArmor").click());
  return sheet;
}

const clickYes = (page) => page.locator(".dialog [data-action=yes]").click();

function getApAndGold(session) {
  const { ap, gold } = getStoredSystem(session, "Zed");
  return [ap.value, gold];
}

test("a full repair of 5 AP costs 5 gp once, also when two owners confirm it", async () => {
  const [session, first, second] = await startRepairSession(12, "Player1", "Player2");
  const [sheet] = [await clickRepair(first), await clickRepair(second)];
  expect(await getText(first.locator(".dialog"))).toContain("Repair 5 AP for 5 gp? It takes 5 hours");
  await runConcurrently(session, [first, clickYes], [second, clickYes]);
  expect(getApAndGold(session)).toEqual([6, 7]);
  expect(await session.takeNotifications(second)).toEqual(["The armor of Zed has already been repaired."]);
  expect(await getTradeLines(second)).toEqual(["Zed repairs 5 AP for 5 gp, in 5 h."]);
  expect(await getControl(sheet, "repairArmor").count()).toBe(0);
});

test("a partial repair survives a reload, and none is made without gold or consent", async () => {
  const [session, page] = await startRepairSession(2, "Player1");
  await clickRepair(page);
  expect(await getText(page.locator(".dialog"))).toContain("Zed can pay for 2 of the 5 missing AP.");
  await confirmDialog(page, "no");
  expect(getStoredMessages(session)).toEqual([]);

  await clickRepair(page);
  const hold = session.holdFrames(page, '"update"');
  await clickYes(page);
  await hold.waitUntilHeld();
  await session.reloadClient(page);
  await clickRepair(page);
  expect(await session.takeNotifications(page)).toEqual(["A repair costs 1 gp for each AP, and Zed has no gold."]);
  expect(getApAndGold(session)).toEqual([3, 0]);
});
