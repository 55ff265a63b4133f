import { expect, test } from "vitest";
import { clickAndSync, clickControl, confirmDialog, selectOption } from "../../support/actions.js";
import { buildActor, PLAYER_OWNED } from "../../support/fixtures/builders.js";
import { getDialog } from "../../support/locators.js";
import { getStoredSystem } from "../../support/server-state.js";
import { startSheetSession } from "../../support/session-fixtures.js";

const openActorSheet = (type, system) => startSheetSession(buildActor("Ash", type, system, PLAYER_OWNED));

test("each score of the array is assigned once, and rolling over the scores needs confirmation", async () => {
  const { session, page, sheet } = await openActorSheet("swnCharacter");
  const getScores = () =>
    sheet.locator(".scores input").evaluateAll((inputs) => inputs.map(({ value }) => Number(value)));
  await clickControl(sheet, "edit");
  await clickControl(sheet, "assignScores");
  const dialog = getDialog(page);
  await selectOption(dialog, "cha", "14");
  await clickAndSync(dialog.locator("[type=submit]"));
  expect(await session.takeNotifications(page)).toEqual(["Use each of these scores once: 14, 12, 11, 10, 9, 7."]);
  // The dialog is still open, with 14 for Cha.
  await selectOption(dialog, "str", "7");
  await clickAndSync(dialog.locator("[type=submit]"));
  expect(await getScores()).toEqual([7, 12, 11, 10, 9, 14]);
  await clickControl(sheet, "rollScores");
  await confirmDialog(page, "no");
  expect(await getScores()).toEqual([7, 12, 11, 10, 9, 14]);
});

test("an Expert gains hit points and skill points, and spends the points within their costs and limits", async () => {
  const expertSystem = {
    class: "expert",
    hp: { value: 4, max: 6 },
    skills: { sneak: { level: 1 }, shoot: { level: 0 } },
  };
  const { session, page, sheet } = await openActorSheet("swnCharacter", expertSystem);
  await clickControl(sheet, "edit");
  await clickControl(sheet, "levelUp");
  await session.queueDice(page, [1, 2]);
  await confirmDialog(page);
  expect(getStoredSystem(session, "Ash")).toMatchObject({
    level: 2,
    hp: { value: 5, max: 7 },
    points: { any: 3, expert: 1 },
  });

  for (const key of ["buy-sneak", "boost-dex", "buy-punch", "buy-shoot", "boost-dex", "buy-fix"])
    await clickControl(sheet, key);
  const costError = "That costs 2 skill points, with only 1 to spend on it.";
  expect(await session.takeNotifications(page)).toEqual(["That needs character level 3.", costError, costError]);
  expect(getStoredSystem(session, "Ash")).toMatchObject({
    points: { any: 1, expert: 0 },
    boosts: 1,
    attributes: { dex: { score: 11 } },
    skills: { sneak: { level: 1 }, shoot: { level: 0 }, punch: { level: 0 }, fix: { level: 0 } },
  });
});
