import { expect, test } from "vitest";
import { clickControl, enterText, openSheet, runAndSync } from "../support/actions.js";
import { buildEffect, buildItem, buildWorld, getIdForName } from "../support/fixtures/builders.js";
import { getControl } from "../support/locators.js";
import { getSheetStats, getText, getTexts } from "../support/page-queries.js";
import { startSheetSession, startTestSession } from "../support/session-fixtures.js";
import { createCleverKira } from "./fixtures.js";

test("the header shows conditions and 0 HP, and offers a level once the XP suffice", async () => {
  const effects = [{ ...buildEffect("Prone", {}), statuses: ["prone"] }, buildEffect("Lucky", {})];
  const { sheet } = await startSheetSession(createCleverKira({ xp: 2 }, { effects }));
  expect(await getTexts(sheet.locator(".condition"))).toEqual(["Prone"]);
  expect(await getControl(sheet, "levelUp").count()).toBe(0);
  await enterText(sheet, "xp", "+1");
  await enterText(sheet, "hp.value", 0);
  expect(await getSheetStats(sheet)).toMatchObject({ XP: "3/3", HP: "0/8" });
  expect(await getTexts(sheet.locator(".down .condition"))).toEqual(["Down", "Prone"]);
  expect(await getControl(sheet, "levelUp").count()).toBe(1);
});

test("an open sheet follows its user's permission, and keeps nothing that they may no longer see", async () => {
  const notes = '<p>Rusty.</p><section class="secret" id="secret-1"><p>Cursed.</p></section>';
  const actor = createCleverKira({ notes }, { items: [buildItem("Idol", "gear", { notes })] });
  const [, gm, player] = await startTestSession({ world: buildWorld([actor]) }, "Gamemaster", "Player1");
  const setOwnership = (level) =>
    runAndSync(gm, () =>
      gm.evaluate(
        async ([id, level]) => void (await game.actors.contents[0].update({ [`ownership.${id}`]: level })),
        [getIdForName("Player1"), level],
      ),
    );
  const sheet = await openSheet(player, "Kira");
  await clickControl(sheet, "tab-gear");
  await clickControl(sheet, `item-${getIdForName("Idol")}`);
  expect(await getText(sheet.locator(".details .mob-notes"))).toBe("Rusty.Cursed.");

  await setOwnership(2);
  expect(await getText(sheet.locator(".details .mob-notes"))).toBe("Rusty.");
  expect(await sheet.innerHTML()).not.toContain("Cursed");
  await setOwnership(1);
  expect(await sheet.innerHTML()).not.toMatch(/Idol|Rusty|Level/);
  await setOwnership(3);
  const partIds = await sheet
    .locator(".mob > *")
    .evaluateAll((parts) => parts.map(({ dataset }) => dataset.applicationPart));
  expect(partIds).toEqual(["header", "tabs", "skills", "combat", "gear", "abilities", "biography"]);
});
