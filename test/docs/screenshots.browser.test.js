// Reproduces the scenes that the manual shows. Under `npm run pictures`, it also saves the screenshots.
import { expect, test } from "vitest";
import { createSampleWorld } from "../../tools/sandbox/server/index.ts";
import { SYSTEM_DIR } from "../../tools/session.ts";
import { clickControl, closeWindow, openSheet } from "../support/actions.js";
import { callApi } from "../support/client-api.js";
import { getChip, getControl, getDialog, getLastCard, getParentWindow } from "../support/locators.js";
import { getText } from "../support/page-queries.js";
import { startTestSession } from "../support/session-fixtures.js";

const shouldSave = process.env.npm_lifecycle_event === "pictures";

async function saveScreenshot(name, pageOrLocator, options) {
  if (shouldSave) await pageOrLocator.screenshot({ path: `docs/images/${name}.png`, ...options });
}

const moveLastWindow = (page, position) =>
  page.evaluate((target) => void [...foundry.applications.instances.values()].at(-1).setPosition(target), position);

async function startSampleSession() {
  const [session] = await startTestSession({ world: await createSampleWorld(SYSTEM_DIR) });
  const viewport = { width: 1570, height: 720 };
  const connections = ["Gamemaster", "Player1", "Player2"].map((user) => session.connectClient(user, { viewport }));
  const pages = await Promise.all(connections);
  for (const page of shouldSave ? pages : [])
    await page.addStyleTag({ content: ":root { --font-body: Inter, system-ui }" });
  return [session, ...pages];
}

test("a player makes a check, and the GM rules on it", async () => {
  const [session, gm, player] = await startSampleSession();
  await session.queueDice(player, [6, 3]);
  await callApi(player, "check", "@Pell Tarrow", { skill: "reflexes", adjacent: "lockpicking", difficulty: 11 });
  await session.queueDice(player, [2, 5, 3]);
  await callApi(player, "check", "@Kesh Adeyo", { skill: "sneak", difficulty: 10 });

  const sheet = await openSheet(player, "Kesh Adeyo");
  await moveLastWindow(player, { left: 10, top: 10, width: 720, height: 700 });
  await getControl(sheet, "skill-sneak").click();
  await getChip(getDialog(player), "Difficulty", "10").click();
  await moveLastWindow(player, { left: 740, top: 10 });
  await player.evaluate(() => document.querySelector("#hotbar").remove());
  await player.mouse.move(0, 0);
  await saveScreenshot("check", player);
  expect(await getText(getDialog(player).locator(".probability"))).toBe("68.1%");

  await getControl(getLastCard(gm), "rulings").click();
  await getControl(getLastCard(gm), "circumstance-1-0").click();
  await session.waitUntilIdle();
  await saveScreenshot("rulings", getLastCard(gm));
  expect(await getText(getLastCard(player).locator(".outcome"))).toBe("Failure");
});

test("the sheets show gear, combat values and a stat block", async () => {
  const [session] = await startTestSession({ world: await createSampleWorld(SYSTEM_DIR) });
  const gm = await session.connectClient("Gamemaster", { viewport: { width: 1366, height: 768 } });
  if (shouldSave) await gm.addStyleTag({ content: ":root { --font-body: Inter, system-ui }" });
  const npcUuid = await gm.evaluate(
    () => canvas.tokens.placeables.find(({ actor }) => actor.type === "swnNpc").actor.uuid,
  );
  for (const [imageName, actor, tab, height, expectedText] of [
    ["sheet-gear", "Kesh Adeyo", "gear", 736, "Laser Pistol"],
    ["sheet-combat", "Isaude Fenn", "combat", 540, "Maleficence"],
    ["sheet-npc", npcUuid, null, 520, "Morale"],
  ]) {
    const sheet = await openSheet(gm, actor);
    await moveLastWindow(gm, { height });
    if (tab) await clickControl(sheet, `tab-${tab}`);
    await saveScreenshot(imageName, sheet);
    expect(await getText(sheet)).toContain(expectedText);
    await closeWindow(sheet);
  }
});

test("the GM runs a contest", async () => {
  const [session, gm, player1, player2] = await startSampleSession();
  await gm.evaluate(() =>
    [0, 2, 4].forEach((index) => canvas.tokens.placeables[index].control({ releaseOthers: false })),
  );
  await gm.keyboard.press("Shift+O");
  await getChip(getDialog(gm), "Skill", "Sneak").click();
  await session.waitUntilIdle();
  await saveScreenshot("contest-dialog", await getParentWindow(getDialog(gm)));

  await session.queueDice(gm, [4, 4]);
  await getDialog(gm).getByRole("button", { name: "Ask the players" }).click();
  await session.waitUntilIdle();
  await saveScreenshot("contest-open", getLastCard(player1));

  await session.queueDice(player1, [3, 1, 4]);
  await session.queueDice(player2, [2, 4]);
  await getControl(getLastCard(player1), "roll-0").click();
  await getControl(getLastCard(player2), "roll-1").click();
  await session.waitUntilIdle();
  await saveScreenshot("contest-done", getLastCard(player2));
  expect(await getText(getLastCard(player2).locator(".winner"))).toContain("Kesh Adeyo wins");
});

test("the GM makes a request", async () => {
  const [session, gm, player] = await startSampleSession();
  const fillRequest = async () => {
    await gm.keyboard.press("Shift+K");
    for (const skill of ["Notice", "Pilot"]) await getChip(getDialog(gm), "Skill", skill).click();
    await getChip(getDialog(gm), "Pilot", "Peripheral skill").click();
    await getChip(getDialog(gm), "Difficulty", "8").click();
  };
  await fillRequest();
  await gm.keyboard.press("Enter");
  await session.queueDice(player, [5, 6]);
  await getControl(getLastCard(player), "roll-0").click();
  await session.waitUntilIdle();

  await fillRequest();
  await moveLastWindow(gm, { left: 700, top: 80 });
  await saveScreenshot("request", gm, { clip: { x: 690, y: 70, width: 880, height: 580 } });
  expect(await getLastCard(gm).locator(".outcome").allTextContents()).toEqual(["Success", "Waiting"]);
});
