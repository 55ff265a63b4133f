// A card's result changes only through a reply that is visible on it.
import { describe, expect, test } from "vitest";
import { createDamageWorld, postDamage, setTarget } from "../costs/damage-scenario.js";
import {
  callApiAndSync,
  clickAndSync,
  clickControl,
  confirmDialog,
  openSheet,
  runAndSync,
} from "../support/actions.js";
import { deleteMessage } from "../support/client-api.js";
import { getCard, getControl, getSceneTool } from "../support/locators.js";
import { getCardText, getSideRows, getText } from "../support/page-queries.js";
import { getStoredMessages, getStoredReplies, getStoredSystem } from "../support/server-state.js";
import { startTestSession, useSession } from "../support/session-fixtures.js";

const context = useSession({ world: createDamageWorld() }, ["Gamemaster", "Player1", "Player2"]);

const postFailure = async (name, skill, faces) =>
  (await callApiAndSync(context.player1, faces, "check", `@${name}`, { skill, difficulty: 8 })).message;

async function postAnsweredRequest(name, skill, faces) {
  const id = await callApiAndSync(context.gm, [], "request", { actors: [`@${name}`], skill, difficulty: 8 });
  await clickControl(getCard(context.player1, id), "roll-0", faces);
  await clickControl(getCard(context.gm, id), "rulings");
  return id;
}

const revertReply = (id, index) =>
  clickControl(getCard(context.gm, id), `revert-${getStoredReplies(context.session, id)[index]._id}`);

const startNewScene = () => clickAndSync(getSceneTool(context.gm, "newScene"));

test.each(["demoted", "deleted"])("no card changes when its Assistant is %s", async (change) => {
  const users = ["Gamemaster", "Assistant", "Player1"];
  const [session, gm, assistant, player] = await startTestSession({ world: createDamageWorld() }, ...users);
  const postRequest = () => callApiAndSync(gm, [], "request", { actors: ["@Kira"], skill: "sneak", difficulty: 8 });
  const [ruledId, hiddenId, damageCard] = [await postRequest(), await postRequest(), await postDamage(gm, 7)];
  for (const id of [ruledId, hiddenId]) await clickControl(getCard(assistant, id), "rulings");
  await clickControl(getCard(assistant, hiddenId), "hide-result");
  for (const id of [ruledId, hiddenId]) await clickControl(getCard(assistant, id), "roll-0", [4, 3]);
  await clickControl(getCard(assistant, ruledId), "circumstance2-0");
  await callApiAndSync(assistant, [], "applyDamage", damageCard, "@Kira");
  const getChatText = () => getText(player.locator("#chat"));
  const getCardTexts = () =>
    Promise.all([ruledId, hiddenId, damageCard.slice(1)].map((id) => getCardText(player, id, ".card")));
  const textsBefore = await getCardTexts();
  expect(await getChatText()).toMatch(/Success.*Only the GM sees.*Assistant applied 7/);

  await session.disconnectClient(assistant);
  await gm.evaluate(async (change) => {
    const user = game.users.getName("Assistant");
    await (change === "deleted" ? user.delete() : user.update({ role: CONST.USER_ROLES.PLAYER }));
  }, change);
  await session.reloadClient(player);
  expect(await getCardTexts()).toEqual(textsBefore);
  expect(getStoredSystem(session, "Kira").hp.value).toBe(13);
});

describe("deletion", () => {
  test("of a card deletes its replies, whoever deletes it", async () => {
    const { session, gm, player1 } = context;
    const id = await postFailure("Kira", "sneak", [4, 4]);
    await clickControl(getCard(gm, id), "rulings");
    await clickControl(getCard(gm, id), "circumstance1-0");
    await runAndSync(player1, () => deleteMessage(player1, id));
    expect(getStoredReplies(session, id)).toEqual([]);
  });

  test("of a card without a GM leaves replies that show no verdict", async () => {
    const [session, player] = await startTestSession({ world: createDamageWorld() }, "Player1");
    const { message: id } = await callApiAndSync(player, [1, 1], "check", "@Kira", { skill: "sneak", difficulty: 8 });
    await clickControl(getCard(player, id), "reroll-0", [6, 6]);
    await runAndSync(player, () => deleteMessage(player, id));
    expect(await getCardText(player, getStoredMessages(session)[0]._id, ".mob")).toBe(
      "A reply to a card that was deleted",
    );
  });

  test("of an applied line alone is rejected, and clearing the log keeps the damage", async () => {
    const { session, gm } = context;
    const card = await postDamage(gm, 7);
    await callApiAndSync(gm, [], "applyDamage", card, "@Kira");
    await runAndSync(gm, () => deleteMessage(gm, getStoredReplies(session, card.slice(1))[0]._id));
    expect(await session.takeNotifications(gm)).toEqual([expect.stringContaining("A reply stays as long as its card")]);
    expect(getStoredReplies(session, card.slice(1))).toHaveLength(1);
    await runAndSync(gm, () => gm.evaluate(() => sandbox.clearChatLog()));
    expect([getStoredMessages(session), getStoredSystem(session, "Kira").hp.value]).toEqual([[], 13]);
  });
});

describe("taking back", () => {
  test("a fate point refunds it, and says so on the card", async () => {
    const { session, player1 } = context;
    const id = await postAnsweredRequest("Zed", "lore", [5]);
    await clickControl(getCard(player1, id), "fate-0", [4]);
    expect([await getSideRows(player1, id), getStoredSystem(session, "Zed").fate.value]).toEqual([
      ["Zed 9 Success"],
      2,
    ]);
    await revertReply(id, 1);
    expect([await getSideRows(player1, id), getStoredSystem(session, "Zed").fate.value]).toEqual([
      ["Zed 5 Failure"],
      3,
    ]);
    expect(await getCardText(player1, id, ".history")).toBe("Gamemaster took back: Zed spent a fate point");
  });

  test("a defense is rejected while its damage is applied", async () => {
    const { session, gm, player1 } = context;
    await gm.evaluate(async () => {
      const sword = { name: "Sword", type: "osrWeapon", system: { formula: "1", hitBonus: 5 } };
      await game.actors.getName("Troll").createEmbeddedDocuments("Item", [sword]);
    });
    await setTarget(gm, "Zed");
    const { message: id } = await callApiAndSync(gm, [5], "check", "@Troll", { item: "Sword" });
    await setTarget(gm, undefined);
    await clickControl(getCard(player1, id), "roll-1", [2]);
    await clickControl(getCard(player1, id), "apply");
    await clickControl(getCard(gm, id), "rulings");
    await revertReply(id, 0);
    expect(await session.takeNotifications(gm)).toEqual(["Undo the damage on this card first."]);
    expect(getStoredReplies(session, id)).toHaveLength(2);
  });

  test("a roll takes its reroll and complication with it, and refunds the reroll", async () => {
    const { session, gm, player1 } = context;
    const id = await postAnsweredRequest("Kira", "sneak", [1, 2]);
    const complicationInput = getControl(getCard(gm, id), "complication-0");
    await complicationInput.fill("Alarm");
    await runAndSync(gm, () => complicationInput.press("Enter"));
    expect(await getCardText(player1, id, ".card")).toContain("Alarm");
    await clickControl(getCard(player1, id), "reroll-0", [6, 6]);
    expect(await getCardText(player1, id, ".card")).not.toContain("Alarm");
    await revertReply(id, 0);
    expect(getStoredSystem(session, "Kira").expert.used).toBe(false);
    await clickControl(getCard(player1, id), "roll-0", [1, 1]);
    expect(await getSideRows(player1, id)).toEqual(["Kira 1 Failure"]);
    expect(await getText(player1.locator("#chat"))).not.toMatch(/did not count|Alarm|rerolled/);
  });
});

test("a circumstance after a tie-break applies to the latest round", async () => {
  const { gm } = context;
  const sides = ["@Kira", "@Idris"].map((actor) => ({ actor, skill: "sneak" }));
  const id = await callApiAndSync(gm, [3, 3, 3, 3], "contest", { sides, rollAll: true });
  await clickControl(getCard(gm, id), "rollRest", [4, 4, 4, 5]);
  await clickControl(getCard(gm, id), "rulings");
  await clickControl(getCard(gm, id), "circumstance2-0");
  expect(await getSideRows(gm, id)).toEqual(["Kira 9 Won", "Idris 8 Lost"]);
  expect(await getCardText(gm, id, ".card")).toContain("Tied on 5");
});

test.each([
  ["a new scene", startNewScene],
  [
    "a rest",
    async () => {
      await clickControl(await openSheet(context.player1, "Kira"), "rest");
      await confirmDialog(context.player1);
    },
  ],
])("after %s, only later rolls offer a reroll", async (_, endScene) => {
  const countRerollButtons = (id) => getControl(getCard(context.player1, id), "reroll-0").count();
  const earlierId = await postFailure("Kira", "sneak", [1, 1]);
  expect(await countRerollButtons(earlierId)).toBe(1);
  await endScene();
  const laterId = await postFailure("Kira", "sneak", [1, 1]);
  expect([await countRerollButtons(earlierId), await countRerollButtons(laterId)]).toEqual([0, 1]);
});
