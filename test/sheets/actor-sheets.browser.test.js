import { expect, test } from "vitest";
import {
  clickAndSync,
  clickControl,
  closeWindow,
  enterText,
  fillForm,
  openSheet,
  runAndSync,
} from "../support/actions.js";
import { updateActor } from "../support/client-api.js";
import { buildActor, buildItem, buildWorld } from "../support/fixtures/builders.js";
import { getControl, getLastWindow, getToken } from "../support/locators.js";
import { getSheetStats, getText } from "../support/page-queries.js";
import { getStoredSystem } from "../support/server-state.js";
import { startTestSession } from "../support/session-fixtures.js";
import { createCleverKira, createUntrainedZed } from "./fixtures.js";

test("unsaved notes and partly typed numbers survive a render", async () => {
  const [session, gm, page] = await startTestSession(
    { world: buildWorld([createCleverKira()]) },
    "Gamemaster",
    "Player1",
  );
  const [gmSheet, sheet] = [await openSheet(gm, "Kira"), await openSheet(page, "Kira")];
  await clickControl(sheet, "tab-biography");
  await clickAndSync(sheet.locator("prose-mirror .toggle"));
  await sheet.locator("[contenteditable]").pressSequentially("Owes Vex ");
  await enterText(gmSheet, "hp.value", 2);
  expect((await getSheetStats(sheet)).HP).toBe("2/8");
  await runAndSync(gm, () => updateActor(gm, "Kira", { "system.notes": "<p>The GM's jotting</p>" }));
  await page.keyboard.type("a favour");
  await clickControl(sheet, "tab-gear");
  await getControl(sheet, "credits").fill("45");
  await enterText(gmSheet, "hp.value", 1);
  await page.keyboard.type("0\n");
  await clickControl(sheet, "tab-biography");
  await clickAndSync(sheet.locator("prose-mirror .save"));
  expect(getStoredSystem(session, "Kira")).toMatchObject({ credits: 450, hp: { value: 1 } });
  await clickControl(gmSheet, "tab-biography");
  expect(await getText(gmSheet.locator(".editor-content"))).toBe("Owes Vex a favour");
});

test("two owners edit the same notes, and closing a sheet saves its draft", async () => {
  const [session, ...pages] = await startTestSession(
    { world: buildWorld([createCleverKira({ notes: "" })]) },
    "Gamemaster",
    "Player1",
  );
  const sheets = [];
  for (const page of pages) {
    const sheet = await openSheet(page, "Kira");
    await clickControl(sheet, "tab-biography");
    await clickAndSync(sheet.locator("prose-mirror .toggle"));
    sheets.push(sheet);
  }
  const appendText = (sheet, text) =>
    runAndSync(sheet.page(), async (page) => {
      await sheet.locator("[contenteditable]").press("ControlOrMeta+End");
      await page.keyboard.insertText(text);
    });
  const [gmSheet, sheet] = sheets;
  await appendText(gmSheet, "Wanted.");
  await appendText(sheet, "Innocent.");
  for (const ownerSheet of sheets) await clickAndSync(ownerSheet.locator("prose-mirror .save"));
  expect(getStoredSystem(session, "Kira").notes).toBe("Wanted.Innocent.");

  await clickAndSync(sheet.locator("prose-mirror .toggle"));
  await appendText(sheet, "Mostly.");
  await closeWindow(sheet);
  expect(getStoredSystem(session, "Kira").notes).toBe("Wanted.Innocent.Mostly.");
});

test("a number box selects its text, and keeps a draft when another user changes the same value", async () => {
  const [session, gm, page] = await startTestSession(
    { world: buildWorld([createCleverKira()]) },
    "Gamemaster",
    "Player1",
  );
  const sheet = await openSheet(page, "Kira");
  const typeText = (text) => runAndSync(page, () => page.keyboard.type(text));
  await clickControl(sheet, "hp.value");
  await typeText("-3\n");
  await typeText("-1\n");
  expect(getStoredSystem(session, "Kira").hp.value).toBe(2);
  await typeText("+2");
  await runAndSync(gm, () => updateActor(gm, "Kira", { "system.hp.value": 5 }));
  await typeText("\n");
  expect((await getSheetStats(sheet)).HP).toBe("7/8");
});

test("the sheet of an unlinked token changes only that token", async () => {
  const guard = buildActor(
    "Guard",
    "swnNpc",
    { hp: { value: 5, max: 5 } },
    { items: [buildItem("Baton", "swnWeapon")] },
  );
  const [, gm] = await startTestSession({ world: buildWorld([guard], { tokens: ["Guard", "Guard"] }) }, "Gamemaster");
  await getToken(gm, "Guard").first().locator(".select").dblclick();
  const sheet = await getLastWindow(gm);
  await clickControl(sheet, "edit");
  await fillForm(sheet, { "hp.value": 2, skillBonus: 3, attacks: 2 });
  const values = await gm.evaluate(() =>
    [...canvas.tokens.placeables.map(({ actor }) => actor), ...game.actors].map(({ system }) => [
      system.hp.value,
      system.skillBonus,
      system.attacks,
    ]),
  );
  expect(values).toEqual([
    [2, 3, 2],
    [5, 1, 1],
    [5, 1, 1],
  ]);
});

test("a number field accepts absolute and relative integers, and rejects other input with its cause", async () => {
  const [session, page] = await startTestSession(
    { world: buildWorld([createCleverKira({ credits: 100 }), createUntrainedZed()]) },
    "Player1",
  );
  let sheet = await openSheet(page, "Kira");
  const enterAndRead = async (key, text) => {
    await enterText(sheet, key, text);
    return [await getControl(sheet, key).inputValue(), ...(await session.takeNotifications(page))];
  };
  expect(await enterAndRead("hp.value", "")).toEqual(["6", "HP cannot be empty."]);
  expect(await enterAndRead("hp.value", "1.5")).toEqual(["6", "HP must be a whole number, not “1.5”."]);
  expect(await enterAndRead("hp.value", "lots")).toEqual(["6", "HP must be a whole number, not “lots”."]);
  expect(await enterAndRead("hp.value", "-3")).toEqual(["3"]);
  expect(await enterAndRead("hp.value", "+2")).toEqual(["5"]);
  expect(await enterAndRead("hp.value", "+9")).toEqual(["8"]);
  expect(await enterAndRead("hp.max", "10")).toEqual(["10"]);
  await clickControl(sheet, "tab-gear");
  expect(await enterAndRead("credits", "-30")).toEqual(["70"]);
  await clickControl(sheet, "edit");
  expect(await enterAndRead("attributes.dex.score", "19")).toEqual(["14", "Dex score must be from 3 to 18."]);
  await clickControl(sheet, "tab-biography");
  await clickControl(sheet, "overrides");
  expect(await enterAndRead("strain.max", "12")).toEqual(["12"]);
  expect(await enterAndRead("strain.max", "")).toEqual([""]);
  await session.reloadClient(page);
  sheet = await openSheet(page, "Kira");
  expect(await getSheetStats(sheet)).toMatchObject({ HP: "10/10", Strain: "0/10" });
  await closeWindow(sheet);

  sheet = await openSheet(page, "Zed");
  expect(await enterAndRead("hp.value", "-1")).toEqual(["2"]);
  expect(await enterAndRead("hp.value", "30")).toEqual(["3"]);
  expect(await enterAndRead("hp.value", "-1")).toEqual(["2"]);
  await enterAndRead("wounds", "+1");
  expect(await enterAndRead("wounds", "+1")).toEqual(["2"]);
  expect(await getText(sheet.locator(".down .condition"))).toBe("Death's door");
});
