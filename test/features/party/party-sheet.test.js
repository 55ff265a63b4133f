import { expect, test } from "vitest";
import { callApiAndSync, clickControl, confirmDialog, enterText, runAndSync } from "../../support/actions.js";
import { deleteMessage, updateActor } from "../../support/client-api.js";
import { getIdForName } from "../../support/fixtures/builders.js";
import { getCard, getControl } from "../../support/locators.js";
import { getButtonKeys, getText, getTexts } from "../../support/page-queries.js";
import { getLastCardId, getStoredMessages, getStoredSystem } from "../../support/server-state.js";
import { FOUNDRY_VERSIONS, startTestSession } from "../../support/session-fixtures.js";
import { openTool } from "../../support/sidebar-actions.js";
import { awardAmount, createPartyWorld, getPartyMessageIds, getStoredValues } from "./fixtures.js";

async function openPartySheet({ foundry, ...worldOptions } = {}) {
  const world = createPartyWorld(worldOptions);
  const [session, gm, player] = await startTestSession({ foundry, world }, "Gamemaster", "Player1");
  const getPartyCard = (page) => getCard(page, getPartyMessageIds(session).at(-1));
  return { session, gm, player, getPartyCard, sheet: await openTool(gm, "Party") };
}

const getRosterRow = (sheet, name) =>
  getTexts(getControl(sheet, `member-${getIdForName(name)}`).locator("td + th ~ td"));

const getRecipientRows = (card) => getTexts(card.locator(".recipients > div"));

const toggleMember = (sheet, name) => clickControl(sheet, `select-${getIdForName(name)}`);

async function restParty(sheet) {
  await clickControl(sheet, "rest");
  await confirmDialog(sheet.page());
}

test("the roster shows each PC's current values and conditions, and opens a sheet", async () => {
  const { gm, player, sheet } = await openPartySheet();
  expect((await getTexts(sheet.locator(".party-roster th[scope=col]"))).join()).toBe(
    "Character,HP,AC,Strain,Effort,XP,Credits,Conditions",
  );
  expect(await getRosterRow(sheet, "Mara")).toEqual(["4/12", "11", "2/10", "1/3", "6", "1,200", ""]);
  expect(await getRosterRow(sheet, "Idris")).toEqual(["0/6", "10", "0/10", "–", "0", "−500", "Down Poisoned"]);

  await getControl(sheet, "xp").fill("3");
  await runAndSync(player, () => updateActor(player, "Mara", { "system.hp.value": 9 }));
  expect((await getRosterRow(sheet, "Mara"))[0]).toBe("9/12");
  expect(await getControl(sheet, "xp").evaluate(({ value }) => value)).toBe("3");

  await clickControl(sheet, `open-${getIdForName("Mara")}`);
  expect(await gm.evaluate(() => game.actors.getName("Mara").sheet.rendered)).toBe(true);
});

test.each(FOUNDRY_VERSIONS)("v%i: XP goes to the ticked PCs, and only a GM can undo it", async (foundry) => {
  const { session, gm, player, sheet, getPartyCard } = await openPartySheet({ foundry });
  await toggleMember(sheet, "Kira");
  await enterText(sheet, "xp", 3);
  const [id] = getPartyMessageIds(session);
  expect(getStoredMessages(session)).toHaveLength(1);
  expect(getStoredValues(session, "xp")).toEqual([9, 3, 0]);
  expect(await getText(getPartyCard(player).locator(".card"))).toBe("3 XP each Mara +3 XP Idris +3 XP");
  expect([await getButtonKeys(gm, id), await getButtonKeys(player, id)]).toEqual([["undo"], []]);

  await runAndSync(player, () => updateActor(player, "Mara", { "system.xp": 11 }));
  await clickControl(getPartyCard(gm), "undo");
  expect(getStoredValues(session, "xp")).toEqual([8, 0, 0]);
  expect(await getText(getPartyCard(player))).toContain("Undone by Gamemaster");
  expect(await getButtonKeys(gm, id)).toEqual([]);
  expect(await player.evaluate(() => sandbox.exportChatLog())).toMatch(
    /3 XP each\nMara: \+3 XP\nIdris: \+3 XP\nUndone by Gamemaster[^]*Gamemaster undid: 3 XP each/,
  );
});

test("a split shows its remainder before and after, and keeps a debt", async () => {
  const { session, player, sheet, getPartyCard } = await openPartySheet();
  await runAndSync(sheet.page(), () => getControl(sheet, "credits").fill("100"));
  expect(await getTexts(sheet.locator(".party-award p"))).toEqual(["", "+33 cr each, and 1 more for Mara"]);
  await clickControl(sheet, "award-credits");
  expect(getStoredValues(session, "credits")).toEqual([1234, -467, 33]);
  expect(await getText(getPartyCard(player).locator(".caption"))).toBe("+33 cr each, and 1 more for Mara");

  await awardAmount(sheet, "credits", 2);
  expect(await getRecipientRows(getPartyCard(player))).toEqual(["Mara +1 cr", "Idris +1 cr", "Kira No change"]);
});

test("an invalid amount or an empty selection is an error, and changes nothing", async () => {
  const { session, gm, sheet } = await openPartySheet();
  for (const text of ["", "-5", "0", "1.5", "ten", "999999999"]) await awardAmount(sheet, "xp", text);
  await clickControl(sheet, "select-all");
  await awardAmount(sheet, "credits", 10);
  await clickControl(sheet, "rest");
  expect(await session.takeNotifications(gm)).toEqual([
    "XP each cannot be empty.",
    "XP each must be from 1 to 999999999.",
    "XP each must be from 1 to 999999999.",
    "XP each must be a whole number, not “1.5”.",
    "XP each must be a whole number, not “ten”.",
    "That is more than the sheet of Mara can hold.",
    "Tick at least one character.",
    "Tick at least one character.",
  ]);
  expect(getStoredMessages(session)).toEqual([]);
});

test("a rest lists what it restored, and its undo keeps a later hit", async () => {
  const { session, gm, player, sheet, getPartyCard } = await openPartySheet();
  const isFocusUsed = () => player.evaluate(() => game.actors.getName("Mara").items.contents[0].system.used);
  await restParty(sheet);
  expect(await getRecipientRows(getPartyCard(player))).toEqual([
    "Mara +3 HP −1 Strain Expert reroll +1 Effort (day) +1 Effort (scene) Specialist reroll",
    "Idris +1 HP",
    "Kira No change",
  ]);
  expect(await getRosterRow(sheet, "Mara")).toEqual(["7/12", "11", "1/10", "3/3", "6", "1,200", ""]);
  expect(await isFocusUsed()).toBe(false);

  await runAndSync(player, () => updateActor(player, "Mara", { "system.hp.value": 5 }));
  await clickControl(getPartyCard(gm), "undo");
  expect(await getRosterRow(sheet, "Mara")).toEqual(["2/12", "11", "2/10", "1/3", "6", "1,200", ""]);
  expect([getStoredSystem(session, "Mara").expert.used, await isFocusUsed()]).toEqual([true, true]);
});

test("a rest withdraws the reroll of an earlier check, until it is undone", async () => {
  const { session, gm, player, sheet, getPartyCard } = await openPartySheet();
  await runAndSync(player, () => updateActor(player, "Mara", { "system.expert.used": false }));
  await callApiAndSync(player, [1, 1], "check", "@Mara", { skill: "sneak", difficulty: 10 });
  const hasReroll = async () => (await getButtonKeys(player, getLastCardId(session))).includes("reroll-0");
  expect(await hasReroll()).toBe(true);
  await restParty(sheet);
  expect(await hasReroll()).toBe(false);
  await clickControl(getPartyCard(gm), "undo");
  expect(await hasReroll()).toBe(true);
});

test("OSR+ heroes have their own values, gold and rest", async () => {
  const { session, player, sheet, getPartyCard } = await openPartySheet({ ruleset: "osr" });
  expect((await getTexts(sheet.locator(".party-roster th[scope=col]"))).join()).toBe(
    "Character,HP,AP,MP,Wounds,Fate,Gold,Conditions",
  );
  expect((await getRosterRow(sheet, "Borin")).at(-1)).toBe("Death's door");
  expect(await getControl(sheet, "xp").count()).toBe(0);
  await awardAmount(sheet, "gold", 10);
  expect(await getRecipientRows(getPartyCard(player))).toEqual(["Wren +5 gp", "Borin +5 gp"]);
  expect(getStoredSystem(session, "Borin").gold).toBe(12);

  await restParty(sheet);
  const { mp } = await player.evaluate(() => ({ mp: { ...game.actors.getName("Wren").system.mp } }));
  expect(mp.value).toBe(mp.max);
  expect(await getRecipientRows(getPartyCard(player))).toEqual([`Wren +1 HP +${mp.max} MP`, "Borin No change"]);
});

test("a card outlives a recipient, and its undo is deleted only with it", async () => {
  const { session, gm, sheet, getPartyCard } = await openPartySheet();
  await awardAmount(sheet, "xp", 3);
  await runAndSync(gm, () => gm.evaluate(async () => void (await game.actors.getName("Kira").delete())));
  await clickControl(getPartyCard(gm), "undo");
  expect(await getRecipientRows(getPartyCard(gm))).toHaveLength(3);

  const [cardId, undoId] = getStoredMessages(session).map(({ _id }) => _id);
  await runAndSync(gm, () => deleteMessage(gm, undoId));
  expect(await session.takeNotifications(gm)).toHaveLength(1);
  await runAndSync(gm, () => deleteMessage(gm, cardId));
  expect([getStoredMessages(session), getStoredSystem(session, "Mara").xp]).toEqual([[], 6]);
});

test("a player's copy of an award is unreadable, and a player's undo does not count", async () => {
  const { session, gm, player, sheet, getPartyCard } = await openPartySheet();
  await toggleMember(sheet, "Mara");
  await toggleMember(sheet, "Kira");
  await awardAmount(sheet, "xp", 3);
  await runAndSync(player, () =>
    player.evaluate(async () => {
      const [card] = game.messages.contents;
      await ChatMessage.create({ type: "undo", system: { rootId: card.id } });
      await ChatMessage.create({ type: "party", system: card.toObject().system });
    }),
  );
  await session.reloadClient(gm);
  await session.waitUntilIdle();
  expect(getStoredValues(session, "xp")).toEqual([6, 3, 0]);
  expect(await getText(getPartyCard(gm))).toContain("This card cannot be read.");
});
