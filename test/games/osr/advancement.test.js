import { expect, test } from "vitest";
import { clickControl, closeWindow, confirmDialog } from "../../support/actions.js";
import { buildActor, buildScores, PLAYER_OWNED } from "../../support/fixtures/builders.js";
import { getControl } from "../../support/locators.js";
import { getSheetStats, getText } from "../../support/page-queries.js";
import { getStoredSystem } from "../../support/server-state.js";
import { startSheetSession } from "../../support/session-fixtures.js";

const openActorSheet = (type, system) => startSheetSession(buildActor("Ash", type, system, PLAYER_OWNED));

test("a hero gains one perk for each level, up to level 10", async () => {
  const heroSystem = { level: 5, attributes: buildScores({ mighty: 2, deft: 3 }), hp: { value: 1 } };
  const { session, page, sheet } = await openActorSheet("osrHero", heroSystem);
  await clickControl(sheet, "edit");
  await clickControl(sheet, "levelUp");
  await closeWindow(page.locator(".dialog"));
  expect(getStoredSystem(session, "Ash").level).toBe(5);
  for (const perk of ["+2 HP", "+3 MP", "+1 Deft", "Learn Lore", "Specialize in Lore"]) {
    await clickControl(sheet, "levelUp");
    await page.locator(".dialog select").selectOption({ label: perk });
    await confirmDialog(page, "ok");
    expect(await session.takeNotifications(page)).toEqual([`Level gained. ${perk}.`]);
  }
  await clickControl(sheet, "levelUp");
  expect(await session.takeNotifications(page)).toEqual(["That is already at its highest, 10."]);
  expect(await getSheetStats(sheet)).toMatchObject({ HP: "3/5", MP: "8/9" });
  await clickControl(sheet, "tab-skills");
  expect(await getText(getControl(sheet, "skill-lore"))).toBe("Lore Deft ★ +6");
});
