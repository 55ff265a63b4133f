// Compares each saved world with what the release that saved it showed, and continues the game in the complete one.
import { describe, expect, test } from "vitest";
import { callApiAndSync, clickAndSync, closeWindow, disableRollDialog, openSheet } from "../support/actions.js";
import { callApi } from "../support/client-api.js";
import { getButton, getCard, getHotbarSlot } from "../support/locators.js";
import { getLastCardStatus } from "../support/page-queries.js";
import { FOUNDRY_VERSIONS, startTestSession } from "../support/session-fixtures.js";
import { mapValues, omitOrphanedReplies, omitRecipients, omitUnusedBonus } from "./intended-changes.js";
import { loadRecordedViews, loadSavedWorld, SAVED_WORLD_FILES } from "./saved-worlds.js";
import { captureDerivedValues, captureMessages } from "./view-snapshots.js";

describe.each(SAVED_WORLD_FILES)("%s", (fileName) => {
  const { world } = loadSavedWorld(fileName);
  const recorded = loadRecordedViews(fileName);

  async function expectRecordedMessages(pagesByUser, stage) {
    for (const [user, page] of Object.entries(pagesByUser)) {
      const messages = omitOrphanedReplies(omitRecipients(await captureMessages(page)), world);
      expect.soft(messages, `${user}, ${stage}`).toEqual(omitOrphanedReplies(recorded.messages[user], world));
    }
  }

  async function expectRecordedDerivedValues(page, stage) {
    const derivedValues = omitUnusedBonus(recorded.derivedValues);
    const pathsByUuid = mapValues(derivedValues, Object.keys);
    expect.soft(await captureDerivedValues(page, pathsByUuid), stage).toEqual(derivedValues);
  }

  test.each(FOUNDRY_VERSIONS)(
    "shows each user what it did, before and after a GM connects, on v%i",
    async (foundry) => {
      const [session, player1] = await startTestSession({ foundry, world }, "Player1");
      await expectRecordedMessages({ Player1: player1 }, "before any GM");
      await expectRecordedDerivedValues(player1, "before any GM");

      const gm = await session.connectClient("Gamemaster");
      const pagesByUser = { Gamemaster: gm, Player1: player1, Player2: await session.connectClient("Player2") };
      await expectRecordedMessages(pagesByUser, "after the GM connected");

      for (const page of [gm, player1]) await session.reloadClient(page);
      await expectRecordedMessages(pagesByUser, "after a reload");
      await expectRecordedDerivedValues(gm, "after a reload");
    },
  );
});

test("a game continues in format-1-complete.json", async () => {
  const { world } = loadSavedWorld("format-1-complete.json");
  const getCardId = (title) => world.messages.find(({ system }) => system.facts?.title === title)._id;
  const [session, gm, player1, player2] = await startTestSession({ world }, "Gamemaster", "Player1", "Player2");

  // The request's terms: Wis/Notice, peripheral, 4 dice, a focus switched on, +1, and uncapped circumstances of +3.
  expect(await callApiAndSync(player1, [1, 2, 3, 4], "answer", `#${getCardId("Open request")}`, "@Mara")).toMatchObject(
    {
      skill: "notice",
      attribute: "wis",
      dice: [1, 2, 3, 4],
      total: 16,
      difficulty: 11,
    },
  );

  // The stored request names a fate point and a story tag, which only their owner may spend.
  const osrResult = await callApiAndSync(player1, [2, 3, 4], "answer", `#${getCardId("Open OSR+ request")}`, "@Wren");
  expect(osrResult).toMatchObject({ skill: "athletics", attribute: "smart", dice: [2, 3, 4], total: 10 });

  const contestId = getCardId("Open contest");
  await clickAndSync(getButton(getCard(player2, contestId), "Roll"), [3, 3]);
  expect(await callApi(gm, "status", `#${contestId}`)).toMatchObject({
    done: true,
    sides: [{ total: 9 }, { name: "Idris", total: 8, outcome: "won" }, { total: 8 }, { total: 5 }],
  });

  const getTokenHp = () => gm.evaluate(() => canvas.scene.tokens.getName("Guard").actor.system.hp.value);
  expect(await getTokenHp()).toBe(20);
  await clickAndSync(getButton(getCard(gm, getCardId("Damage to undo")), "Undo"));
  expect(await getTokenHp()).toBe(28);

  await disableRollDialog(player1);
  await clickAndSync(getHotbarSlot(player1, 1).locator("button"), [1, 3, 4]);
  expect((await getLastCardStatus(gm)).sides).toEqual([{ name: "Mara", total: 11, outcome: null }]);

  // This macro answers the open request for an attack with its item.
  await clickAndSync(getHotbarSlot(player1, 2).locator("button"), [10, 5]);
  expect(await player1.evaluate(() => game.user.character.items.getName("Rifle").system.ammo.value)).toBe(3);

  const [mara] = world.actors;
  for (const [uuid, name] of [
    [`Actor.${mara._id}`, "Mara"],
    [`Actor.${mara._id}.Item.${mara.items[0]._id}`, "Rifle"],
  ]) {
    const sheet = await openSheet(player1, uuid);
    expect(await sheet.getByLabel("Name", { exact: true }).first().inputValue()).toBe(name);
    await closeWindow(sheet);
  }
  expect(await session.takeNotifications(player1)).toEqual([]);
});
