import { expect, test } from "vitest";
import { clickAndSync, clickControl, closeWindow, openSheet } from "../../support/actions.js";
import { getIdForName } from "../../support/fixtures/builders.js";
import { getChip, getControl, getHotbarSlot, getLastCard } from "../../support/locators.js";
import { getLastCardStatus, getMessageCount, getText } from "../../support/page-queries.js";
import { startPartySession } from "../../support/session-fixtures.js";
import { openTool } from "../../support/sidebar-actions.js";

const UNSAFE_NAME = `"); <b>O'Neil</b> \`\${x}\` \\`;

const getMacroButton = (page, slotNumber) => getHotbarSlot(page, slotNumber).locator("button");

test("a skill, a save and a weapon roll from the hotbar, also after a rename", async () => {
  const [session, gm, player] = await startPartySession({}, "Gamemaster", "Player1");
  const renameActorAndItem = (name) =>
    player.evaluate(async (name) => {
      await game.user.character.update({ name });
      await game.user.character.items.contents[0].update({ name });
    }, name);
  await renameActorAndItem(`Old ${UNSAFE_NAME}`);
  const sheet = await openSheet(player, `Old ${UNSAFE_NAME}`);
  await getControl(sheet, "skill-sneak").dragTo(getHotbarSlot(player, 1));
  await getControl(sheet, "save-mental").dragTo(getHotbarSlot(player, 2));
  await getControl(sheet, "skill-sneak").dragTo(getHotbarSlot(player, 4));
  const rifle = sheet.locator(`[data-item-id="${getIdForName("Rifle")}"]`).first();
  if (!(await rifle.isVisible())) await sheet.getByRole("button", { name: "Gear" }).click();
  await rifle.dragTo(getHotbarSlot(player, 3));
  await renameActorAndItem(UNSAFE_NAME);
  await session.waitUntilIdle();
  await closeWindow(sheet);
  expect(await player.evaluate(() => game.macros.size)).toBe(3);

  await clickAndSync(getMacroButton(player, 1), [3, 4]);
  expect((await getLastCardStatus(gm)).sides).toEqual([{ name: UNSAFE_NAME, total: 9, outcome: null }]);
  await clickAndSync(getMacroButton(player, 2), [19]);
  expect((await getLastCardStatus(gm)).sides).toMatchObject([{ total: 19, outcome: "success" }]);
  await clickAndSync(getMacroButton(player, 3), [15, 4]);
  expect(await getText(getLastCard(gm).locator(".title"))).toBe(UNSAFE_NAME);
  expect(await getLastCard(gm).locator(".damage").count()).toBe(1);

  await gm.evaluate((id) => game.actors.get(id).delete().then(Boolean), getIdForName("Mara"));
  await session.waitUntilIdle();
  await clickAndSync(getMacroButton(player, 1));
  expect(await session.takeNotifications(player)).toEqual([expect.stringMatching(/no longer|gone|deleted/)]);
  expect(await getMessageCount(gm)).toBe(3);
});

test("a locked hotbar ignores a drop", async () => {
  const [session, player] = await startPartySession({}, "Player1");
  const dropItem = async (locked) => {
    await player.evaluate((locked) => {
      Hooks.call("hotbarDrop", { locked }, game.user.character.items.contents[0].toDragData(), "1");
    }, locked);
    await session.waitUntilIdle();
    return getMacroButton(player, 1).count();
  };
  expect([await dropItem(true), await dropItem(false)]).toEqual([0, 1]);
});

test("a request and a contest are saved as macros, in the first free slots", async () => {
  const [session, gm] = await startPartySession({}, "Gamemaster");
  const saveMacro = async (form) => {
    await clickControl(form, "macro");
    await closeWindow(form);
  };
  let form = await openTool(gm, "Request");
  await getChip(form, "Skill", "Sneak").click();
  await getChip(form, "Difficulty", "10").click();
  await getChip(form, "Hide", "The difficulty").click();
  await getControl(form, "title").fill(UNSAFE_NAME);
  await saveMacro(form);
  form = await openTool(gm, "Contest");
  await getChip(form, "Skill", "Talk").click();
  await getControl(form, "name").fill(UNSAFE_NAME);
  await getControl(form, "bonus").fill("3");
  await getControl(form, "addNpc").click();
  await saveMacro(form);
  expect(await session.takeNotifications(gm)).toEqual([`Saved the macro ${UNSAFE_NAME}.`, "Saved the macro Contest."]);
  expect(await getMessageCount(gm)).toBe(0);

  // The request goes to the players who are connected when the macro runs.
  const player = await session.connectClient("Player2");
  await clickAndSync(getMacroButton(gm, 1));
  expect((await getLastCardStatus(gm)).sides).toMatchObject([{ name: "Idris" }]);
  expect(await getText(getLastCard(player))).toContain("secret");
  expect(await getText(getLastCard(player).locator(".title"))).toBe(UNSAFE_NAME);
  await clickAndSync(getMacroButton(gm, 2), [2, 2]);
  expect((await getLastCardStatus(gm)).sides).toMatchObject([
    { name: "Mara" },
    { name: "Idris" },
    { name: UNSAFE_NAME, total: 7 },
  ]);
});
