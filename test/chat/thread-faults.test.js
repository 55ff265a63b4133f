import { expect, test } from "vitest";
import { callApiAndSync, clickControl, submitDialog } from "../support/actions.js";
import { deleteMessage } from "../support/client-api.js";
import { getIdForName, getTokenId } from "../support/fixtures/builders.js";
import { getCard, getChip, getControl, getDialog, getSceneTool } from "../support/locators.js";
import { runConcurrently } from "../support/network-delay.js";
import { getButtonKeys, getCardText, getSideRows, getText } from "../support/page-queries.js";
import { getLastCardId, getStoredReplies } from "../support/server-state.js";
import { useSharedSession } from "../support/session-fixtures.js";
import { selectTokens } from "../support/sidebar-actions.js";

/** Returns a function that clicks the control `key` of card `id` without waiting for the result. */
const createClick = (id, key) => (page) => getControl(getCard(page, id), key).click();
const getGuardUuid = (tokenIndex) =>
  `Scene.${getIdForName("Scene")}.Token.${getTokenId(tokenIndex)}.Actor.${getIdForName("Guard")}`;

const context = useSharedSession();
const postRequest = (actors, overrides) =>
  callApiAndSync(context.gm, [], "request", { actors, skill: "sneak", difficulty: 8, ...overrides });

test("concurrent answers and aid all count", async () => {
  const { session, gm, player1, player2 } = context;
  const id = await postRequest(["@Mara", "@Idris", "@Sable"]);
  await session.queueDice(player1, [4, 4, 3, 3]);
  await session.queueDice(player2, [1, 2, 2, 3]);
  await runConcurrently(
    session,
    ...[player1, player2].map((page) => [
      page,
      (page) => getControl(getCard(page, id), "aid-2").click({ modifiers: ["Shift"] }),
    ]),
  );
  await runConcurrently(session, [player1, createClick(id, "roll-0")], [player2, createClick(id, "roll-1")]);
  for (const page of [gm, player1, player2]) {
    expect(await getSideRows(page, id)).toEqual(["Mara 8 Success", "Idris 5 Failure", "Sable Waiting"]);
    expect(await getCard(page, id).locator(".aid").count()).toBe(2);
    expect(await session.takeNotifications(page)).toEqual([]);
  }
});

test("the first answer to reach the server counts, regardless of client clocks, and also after a reload", async () => {
  const { session, gm, player1, player2 } = context;
  const id = await postRequest(["@Sable"]);
  await player2.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() - 20 * 60_000;
  });
  await session.queueDice(player1, [6, 5]);
  await session.queueDice(player2, [1, 1]);
  const hold = session.holdFrames(player2);
  await createClick(id, "roll-0")(player2);
  await hold.waitUntilHeld();
  await createClick(id, "roll-0")(player1);
  await expect.poll(() => getSideRows(gm, id)).toEqual(["Sable 11 Success"]);
  hold.release();
  await session.waitUntilIdle();
  const [firstReply, secondReply] = getStoredReplies(session, id);
  expect(secondReply.timestamp).toBeLessThan(firstReply.timestamp);
  expect(await getCardText(player2, secondReply._id, ".mob")).toBe("This reply did not count");
  await session.reloadClient(player2);
  for (const page of [gm, player1, player2]) expect(await getSideRows(page, id)).toEqual(["Sable 11 Success"]);

  // Retracting the answer reopens the side, and does not promote the duplicate.
  await clickControl(getCard(gm, id), "rulings");
  await clickControl(getCard(gm, id), `revert-${firstReply._id}`);
  expect(await getSideRows(player1, id)).toEqual(["Sable Waiting"]);
});

test("concurrent actions of two GMs are applied once", async () => {
  const { session, gm, player1 } = context;
  const assistant = await session.connectClient("Assistant");
  const sides = [{ actor: "@Mara", skill: "sneak" }, { actor: "@Guard" }];
  const id = await callApiAndSync(gm, [4, 4], "contest", { sides, hide: ["npc", "result"] });
  expect(getStoredReplies(session, id)).toEqual([]);
  for (const page of [gm, assistant]) {
    await session.queueDice(page, [3, 3]);
    await createClick(id, "rulings")(page);
  }
  await runConcurrently(session, [gm, createClick(id, "rollRest")], [assistant, createClick(id, "rollRest")]);
  await runConcurrently(
    session,
    [gm, createClick(id, "circumstance1-0")],
    [assistant, createClick(id, "circumstance1-0")],
  );
  await runConcurrently(session, [gm, createClick(id, "reveal-npc")], [assistant, createClick(id, "reveal-result")]);
  for (const page of [gm, assistant, player1])
    expect(await getSideRows(page, id)).toEqual(["Mara 9 Won", "Guard 9 Lost"]);
  await session.disconnectClient(assistant);
});

test("three unlinked tokens of one NPC get three results", async () => {
  const sides = [
    { actor: "@Mara", skill: "sneak" },
    ...[2, 3, 4].map((tokenIndex) => ({ actor: getGuardUuid(tokenIndex) })),
  ];
  const id = await callApiAndSync(context.gm, [1, 1, 2, 2, 5, 5], "contest", { sides });
  await clickControl(getCard(context.player1, id), "roll-0", [3, 3]);
  expect(await getSideRows(context.player2, id)).toEqual([
    "Mara 8 Lost",
    "Guard 3 Lost",
    "Guard #2 5 Lost",
    "Guard #3 11 Won",
  ]);
});

test("default owners are asked; an absent player is left out, and the GM can roll for them", async () => {
  const { gm, player1, player2 } = context;
  await selectTokens(gm);
  await getSceneTool(gm, "request").click();
  await getChip(getDialog(gm), "Skill", "Sneak").click();
  expect(await getText(getChip(getDialog(gm), "Who", "Tam"))).toContain("absent");
  await submitDialog(gm);
  expect(await getSideRows(gm, getLastCardId(context.session))).toEqual([
    "Mara Waiting",
    "Idris Waiting",
    "Sable Waiting",
  ]);
  for (const page of [player1, player2])
    expect(await getButtonKeys(page, getLastCardId(context.session))).toContain("roll-2");

  const id = await postRequest(["@Tam"]);
  expect(await getButtonKeys(player1, id)).not.toContain("roll-0");
  await clickControl(getCard(gm, id), "roll-0", [4, 4]);
  expect(await getSideRows(player1, id)).toEqual(["Tam 8 Success"]);
});

test("malformed and unauthorised replies are ignored, and a player cannot delete their answer", async () => {
  const { session, gm, player1, player2 } = context;
  const id = await postRequest(["@Mara", "@Idris"]);
  await clickControl(getCard(player2, id), "roll-1", [1, 2]);
  const [{ _id, system }] = getStoredReplies(session, id);
  const { data } = system;
  const buildAnswer = (faces) => ({
    ...data,
    round: 1,
    participant: { ...data.participant, roll: { ...data.participant.roll, faces } },
  });
  const invalidReplies = [
    {},
    { type: "answer" },
    { type: "win" },
    { ...data, sideId: "0" },
    { ...data, sideId: "9" },
    buildAnswer([9, 9]),
    buildAnswer([6]),
    { type: "setDifficulty", sequence: 0, value: 2 },
    { type: "addCircumstance", sideId: "1", sequence: 0, value: 2 },
    { type: "close" },
  ];
  await player2.evaluate(
    async ([rootId, invalidReplies]) => {
      for (const data of invalidReplies) await ChatMessage.create({ type: "reply", system: { rootId, data } });
      await ChatMessage.create({ type: "card", system: { data: { kind: "contest" } } });
    },
    [id, invalidReplies],
  );
  await deleteMessage(player2, _id);
  await session.waitUntilIdle();
  expect(await session.takeNotifications(player2)).toEqual(["Only a GM can delete a reply while its card exists."]);
  for (const page of [gm, player1, player2])
    expect(await getSideRows(page, id)).toEqual(["Mara Waiting", "Idris 3 Failure"]);
  expect(await getCardText(player1, getLastCardId(session), ".mob")).toBe("This card cannot be read.");
});

test("a card remains after its actors and tokens are deleted, and says why a side cannot roll", async () => {
  const { session, gm, player1, player2 } = context;
  const id = await postRequest(["@Sable", "@Tam", getGuardUuid(4)]);
  await clickControl(getCard(player1, id), "roll-0", [4, 4]);
  await gm.evaluate(async (tokenId) => {
    for (const actor of game.actors.filter(({ name }) => ["Sable", "Tam"].includes(name))) await actor.delete();
    await canvas.tokens.get(tokenId).document.delete();
  }, getTokenId(4));
  await session.waitUntilIdle();
  expect(await getCardText(gm, id, ".card")).toMatch(/Tam no longer exists.*Guard #3 no longer exists/);
  expect((await getButtonKeys(gm, id)).filter((key) => key.startsWith("roll-"))).toEqual([]);
  await clickControl(getCard(gm, id), "rollRest");
  await session.reloadClient(player2);
  expect(await getSideRows(player2, id)).toEqual(["Sable 8 Success", "Tam Did not roll", "Guard #3 Did not roll"]);
});

test("two players resolve a contest with no GM connected", async () => {
  const { session, gm, player1, player2 } = context;
  await session.disconnectClient(gm);
  const sides = ["@Mara", "@Idris"].map((actor) => ({ actor, skill: "sneak" }));
  const id = await callApiAndSync(player1, [], "contest", { sides });
  await clickControl(getCard(player1, id), "roll-0", [2, 2]);
  await clickControl(getCard(player2, id), "roll-1", [4, 3]);
  for (const page of [player1, player2]) expect(await getCardText(page, id, ".winner")).toBe("Idris wins");
});
