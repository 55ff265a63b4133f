// The item action "Post to chat".
import { expect, onTestFinished, test } from "vitest";
import { getTokenId } from "../../support/fixtures/builders.js";
import { getStoredMessages, getStoredSystem } from "../../support/server-state.js";
import { CHAT_MODES, FOUNDRY_VERSIONS } from "../../support/session-fixtures.js";
import { startSourceSession } from "../../support/source-session.js";
import { createItemWorld, SECRET_TEXT } from "./fixtures.js";

async function connectUsers(foundry, ...users) {
  const session = await startSourceSession({ foundry, world: createItemWorld() });
  onTestFinished(() => session.close());
  return [session, ...(await Promise.all(users.map((user) => session.connectClient(user))))];
}

/** Runs the action on the first item called `name`: of a token's actor, of a world actor, or of the world. */
async function postItem(session, client, name) {
  await client.evaluate(async (name) => {
    const actors = [...canvas.tokens.placeables.map(({ actor }) => actor), ...game.actors];
    const item = actors.map(({ items }) => items.getName(name)).find(Boolean) ?? game.items.getName(name);
    await globalThis.sourceModules["sheets/sheet-actions.ts"].ITEM_ACTIONS.getEntry("postItem").onClick(item);
  }, name);
  await session.waitUntilIdle();
  return getStoredMessages(session).at(-1);
}

/** Returns the text of the card of `message`, or null if `client` does not show it. */
const getCardText = (client, message) =>
  client.evaluate((id) => {
    const card = document.querySelector(`#chat [data-message-id="${id}"] .item-card`);
    return card?.textContent.replace(/\s+/g, " ").trim() ?? null;
  }, message._id);

const exportChatLog = (client) => client.evaluate(() => sandbox.exportChatLog());

test("the card shows the item's values, spends nothing, and survives the item's deletion", async () => {
  const [session, player, otherPlayer] = await connectUsers(14, "Player1", "Player2");
  const techniqueMessage = await postItem(session, player, "Suggestion");
  const rifleMessage = await postItem(session, player, "Rifle");
  expect(getStoredSystem(session, "Mara").effort.scene ?? 0).toBe(0);
  expect(JSON.stringify(getStoredMessages(session))).not.toContain(SECRET_TEXT);

  await player.evaluate(async () => void (await game.user.character.items.getName("Rifle").delete()));
  await session.reloadClient(otherPlayer);
  await session.waitUntilIdle();
  expect(await getCardText(otherPlayer, techniqueMessage)).toBe(
    "Suggestion Psychic technique Cost: Effort for the scene Affects: One creature Resisted by: Mental save Plants one thought.",
  );
  expect(await getCardText(otherPlayer, rifleMessage)).toContain("A hunting rifle.");
  expect(await exportChatLog(otherPlayer)).toContain(
    "Mara\nRifle\nSWN weapon\n1d10 damage\n200/400\nPrice: 1,500 cr\nTech level: 3\nCost: 1 shot\nA hunting rifle.",
  );
});

test("an item of every type can be posted without an actor, and its name stays text", async () => {
  const [session, gm] = await connectUsers(14, "Gamemaster");
  for (const type of await gm.evaluate(() => Object.keys(CONFIG.Item.dataModels))) {
    const name = `<i>${type}</i>`;
    await gm.evaluate(async (data) => void (await Item.create(data)), { name, type });
    expect(await getCardText(gm, await postItem(session, gm, name))).toContain(name);
  }
});

test.each(FOUNDRY_VERSIONS)("v%i: the card follows the chat mode", async (foundry) => {
  const [session, ...clients] = await connectUsers(foundry, "Gamemaster", "Player1", "Player2");
  const [, player] = clients;
  const visibilityByMode = {};
  for (const mode of ["public", "private", "blind", "self"]) {
    const setting = [foundry === 13 ? "rollMode" : "messageMode", CHAT_MODES[foundry][mode]];
    await player.evaluate(async ([key, value]) => void (await game.settings.set("core", key, value)), setting);
    const message = await postItem(session, player, "Rifle");
    visibilityByMode[mode] = await Promise.all(clients.map(async (client) => !!(await getCardText(client, message))));
  }
  expect(visibilityByMode).toEqual({
    public: [true, true, true],
    private: [true, true, false],
    blind: [true, false, false],
    self: [false, true, false],
  });
  expect((await exportChatLog(clients[2])).match(/A hunting rifle/g)).toHaveLength(1);
});

test("links are enriched for each viewer, and an inline roll becomes a button", async () => {
  const [session, gm, player] = await connectUsers(14, "Gamemaster", "Player1");
  const message = await postItem(session, gm, "Keycard");
  const countLinks = () => document.querySelectorAll("#chat :is(.mob-link, .inline-roll.roll, .content-link)").length;
  await expect.poll(() => player.evaluate(countLinks)).toBe(3);
  expect(await getCardText(gm, message)).toContain("11");
  expect(await getCardText(player, message)).not.toContain("11");
  const exportedLine = (await exportChatLog(player)).split("\n").find((line) => line.startsWith("Try"));
  expect(exportedLine).toMatch(/^Try Fix\D*, then take 1d6 \+ 2 from the vault\.$/);
});

test("the card of a hidden NPC's item does not name the NPC", async () => {
  const [session, gm] = await connectUsers(14, "Gamemaster");
  await gm.evaluate(async (id) => void (await canvas.scene.tokens.get(id).update({ hidden: true })), getTokenId(1));
  expect(JSON.stringify(await postItem(session, gm, "Mind Spike"))).not.toContain("Guard");
});
