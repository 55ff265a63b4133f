// Awards, rests and undos land exactly once.
import { expect, test } from "vitest";
import { MAX_ENTRY_COUNT } from "../../../src/rules/ledger.ts";
import { clickControl, confirmDialog, runAndSync } from "../../support/actions.js";
import { updateActor } from "../../support/client-api.js";
import { getIdForName } from "../../support/fixtures/builders.js";
import { getCard, getControl } from "../../support/locators.js";
import { runConcurrently } from "../../support/network-delay.js";
import { getText } from "../../support/page-queries.js";
import { startTestSession } from "../../support/session-fixtures.js";
import { openTool } from "../../support/sidebar-actions.js";
import { awardAmount, createPartyWorld, getPartyMessageIds, getStoredValues } from "./fixtures.js";

const ALREADY_DONE = "That has already been done.";

/** Connects `gmNames`, each with an open party sheet in which 3 XP are typed. */
async function openPartySheets(...gmNames) {
  const [session, ...gms] = await startTestSession({ world: createPartyWorld() }, ...gmNames);
  const sheets = [];
  for (const gm of gms) {
    const sheet = await openTool(gm, "Party");
    await getControl(sheet, "xp").fill("3");
    sheets.push(sheet);
  }
  return { session, gms, sheets };
}

const createClick = (container, key) => [container.page(), () => getControl(container, key).click()];

const takeAllNotifications = async (session, pages) =>
  (await Promise.all(pages.map((page) => session.takeNotifications(page)))).flat();

/** Runs `action`, and reloads `page` when its message is stored but its first write to an actor is not. */
async function reloadBeforeActorWrite(session, page, action, inspectPendingState) {
  await session.waitUntilIdle();
  const hold = session.holdFrames(page, '"Actor"');
  await action();
  await hold.waitUntilHeld();
  await inspectPendingState?.();
  await session.reloadClient(page);
  await session.waitUntilIdle();
}

test("a second click, during or after an award, awards nothing", async () => {
  const { session, gms, sheets } = await openPartySheets("Gamemaster");
  const button = getControl(sheets[0], "award-xp");
  const hold = session.holdFrames(gms[0]);
  await button.click();
  await hold.waitUntilHeld();
  await button.click();
  hold.release();
  await clickControl(sheets[0], "award-xp");
  expect(getStoredValues(session, "xp")).toEqual([9, 3, 3]);
  expect(await session.takeNotifications(gms[0])).toEqual(["XP each cannot be empty."]);
});

test("the same award by two GMs at once counts once, and a later repetition counts", async () => {
  const { session, gms, sheets } = await openPartySheets("Gamemaster", "Assistant");
  await runConcurrently(session, ...sheets.map((sheet) => createClick(sheet, "award-xp")));
  expect(getStoredValues(session, "xp")).toEqual([9, 3, 3]);
  // With equal timestamps, the first author may finish before the second message arrives. Its card then stays.
  const cardTexts = await Promise.all(getPartyMessageIds(session).map((id) => getText(getCard(gms[0], id))));
  expect(cardTexts.filter((text) => !text.includes("did not count"))).toHaveLength(1);
  expect(await takeAllNotifications(session, gms)).toEqual(cardTexts.length === 1 ? [ALREADY_DONE] : []);

  await awardAmount(sheets[1], "xp", 3);
  expect(getStoredValues(session, "xp")).toEqual([12, 6, 6]);
});

test("concurrent awards of other amounts, or to other PCs, all count", async () => {
  const { session, sheets } = await openPartySheets("Gamemaster", "Assistant");
  const clicks = sheets.map((sheet) => createClick(sheet, "award-xp"));
  await getControl(sheets[1], "xp").fill("1");
  await runConcurrently(session, ...clicks);
  expect(getStoredValues(session, "xp")).toEqual([10, 4, 4]);

  await clickControl(sheets[1], "select-all");
  for (const sheet of sheets) {
    await clickControl(sheet, `select-${getIdForName("Kira")}`);
    await getControl(sheet, "xp").fill("5");
  }
  await runConcurrently(session, ...clicks);
  expect(getStoredValues(session, "xp")).toEqual([15, 9, 9]);
});

test("two GMs who confirm a rest, at once or in turn, rest the party once", async () => {
  const { session, gms, sheets } = await openPartySheets("Gamemaster", "Assistant");
  for (const sheet of sheets) await clickControl(sheet, "rest");
  await runConcurrently(session, ...gms.map((gm) => [gm, () => gm.locator(".dialog [data-action=yes]").click()]));
  expect(getStoredValues(session, "hp.value")).toEqual([7, 1, 5]);
  await takeAllNotifications(session, gms);

  for (const sheet of sheets) await clickControl(sheet, "rest");
  for (const gm of gms) await confirmDialog(gm);
  expect(getStoredValues(session, "hp.value")).toEqual([10, 2, 5]);
  expect(await takeAllNotifications(session, gms)).toEqual([ALREADY_DONE]);
});

test("two undos at once count once, and a concurrent edit stays", async () => {
  const { session, gms, sheets } = await openPartySheets("Gamemaster", "Assistant");
  const player = await session.connectClient("Player1");
  await awardAmount(sheets[0], "credits", 300);
  const [id] = getPartyMessageIds(session);
  const spendCredits = () => player.evaluate(() => void game.actors.getName("Kira").update({ "system.credits": 20 }));
  await runConcurrently(session, ...gms.map((gm) => createClick(getCard(gm, id), "undo")), [player, spendCredits]);
  expect(getStoredValues(session, "credits")).toEqual([1200, -500, -80]);
  expect(await player.locator("#chat .reply-link").count()).toBe(1);
});

test("an award and its undo are completed after the GM reloads", async () => {
  const { session, gms, sheets } = await openPartySheets("Gamemaster");
  const [gm] = gms;
  const player = await session.connectClient("Player1");
  const getCardText = (page) => getText(getCard(page, getPartyMessageIds(session)[0]));
  await reloadBeforeActorWrite(
    session,
    gm,
    () => getControl(sheets[0], "award-xp").click(),
    async () => {
      expect(getStoredValues(session, "xp")).toEqual([6, 0, 0]);
      await expect.poll(() => getCardText(player)).toContain("Not on the sheet yet");
    },
  );
  expect(getStoredValues(session, "xp")).toEqual([9, 3, 3]);
  expect(await getCardText(player)).not.toContain("Not on the sheet yet");

  await reloadBeforeActorWrite(session, gm, () =>
    getControl(getCard(gm, getPartyMessageIds(session)[0]), "undo").click(),
  );
  expect(getStoredValues(session, "xp")).toEqual([6, 0, 0]);
});

test("a duplicate whose author reloads never counts", async () => {
  const { session, gms, sheets } = await openPartySheets("Gamemaster", "Assistant");
  await session.waitUntilIdle();
  await clickControl(sheets[0], "award-xp");
  const postDuplicate = async () => {
    await ChatMessage.create({ type: "party", system: game.messages.contents[0].toObject().system });
  };
  await gms[1].evaluate(postDuplicate);
  await session.reloadClient(gms[1]);
  await session.waitUntilIdle();
  expect(getStoredValues(session, "xp")).toEqual([9, 3, 3]);
  expect(await getText(getCard(gms[0], getPartyMessageIds(session)[1]))).toContain("This did not count");
});

test("an award that a checkpoint has replaced can still be undone", async () => {
  const { session, gms, sheets } = await openPartySheets("Gamemaster");
  const [gm] = gms;
  await awardAmount(sheets[0], "credits", 300);
  await gm.locator(".application .window-header [data-action=close]").click();
  await runAndSync(gm, async () => {
    for (let count = 1; count <= MAX_ENTRY_COUNT + 2; count++) {
      await updateActor(gm, "Kira", { "system.credits": 100 - count });
    }
  });
  const [id] = getPartyMessageIds(session);
  expect(await gm.evaluate((id) => id in game.actors.getName("Kira").system.ledger, id)).toBe(false);
  await clickControl(getCard(gm, id), "undo");
  expect(getStoredValues(session, "credits")).toEqual([1200, -500, -MAX_ENTRY_COUNT - 2]);
});
