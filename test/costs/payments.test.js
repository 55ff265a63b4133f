import { expect, test } from "vitest";
import { callApiAndSync, runAndSync } from "../support/actions.js";
import { callApi, updateActor } from "../support/client-api.js";
import { getIdForName } from "../support/fixtures/builders.js";
import { getCard, getControl } from "../support/locators.js";
import { runConcurrently } from "../support/network-delay.js";
import { getSideRows } from "../support/page-queries.js";
import { getStoredMessages, getStoredReplies, getStoredSystem } from "../support/server-state.js";
import { useSharedSession } from "../support/session-fixtures.js";

const createFateClick = (id) => (page) => getControl(getCard(page, id), "fate-0").click();

const context = useSharedSession();
const getFatePoints = () => getStoredSystem(context.session, "Zed").fate.value;

/** Sets Zed's fate to `points`, posts two failed checks and returns their ids. Each owner's next die is a 3. */
async function postTwoFailures(points) {
  await updateActor(context.gm, "Zed", { "system.fate.value": points });
  const postFailure = async () =>
    (await callApiAndSync(context.player1, [2], "check", "@Zed", { skill: "reflexes", difficulty: 21 })).message;
  const ids = [await postFailure(), await postFailure()];
  for (const page of [context.player1, context.player2]) await context.session.queueDice(page, [3]);
  return ids;
}

/** Player1 spends a fate point on card `id`, but the actor update is buffered. */
async function spendWithDelayedPayment(id) {
  const payment = context.session.holdFrames(context.player1, '"update"');
  await createFateClick(id)(context.player1);
  await payment.waitUntilHeld();
  await expect.poll(() => getSideRows(context.player2, id)).toEqual(["Zed 8 Failure"]);
  return payment;
}

test("two owners who spend on one roll concurrently pay one point", async () => {
  const { session, player1, player2 } = context;
  const [id] = await postTwoFailures(5);
  await runConcurrently(session, [player1, createFateClick(id)], [player2, createFateClick(id)]);
  expect(getFatePoints()).toBe(4);
  for (const page of [player1, player2]) await session.takeNotifications(page);
  for (const page of [player1, player2]) expect(await getSideRows(page, id)).toEqual(["Zed 8 Failure"]);
});

test("a spend during another owner's delayed payment, on any card, is paid too", async () => {
  const [id, otherId] = await postTwoFailures(5);
  const payment = await spendWithDelayedPayment(id);
  await createFateClick(otherId)(context.player2);
  payment.release();
  await expect.poll(() => getSideRows(context.player1, otherId)).toEqual(["Zed 8 Failure"]);
  await context.session.waitUntilIdle();
  expect(getFatePoints()).toBe(3);
});

test("two owners who spend on different cards concurrently both pay", async () => {
  const [id, otherId] = await postTwoFailures(5);
  await runConcurrently(
    context.session,
    [context.player1, createFateClick(id)],
    [context.player2, createFateClick(otherId)],
  );
  await expect.poll(getFatePoints).toBe(3);
});

test("the last point is spent once: the second spend is withdrawn, and its user is notified", async () => {
  const { session, gm, player1, player2 } = context;
  const [id, otherId] = await postTwoFailures(1);
  await runConcurrently(session, [player1, createFateClick(id)], [player2, createFateClick(otherId)]);
  expect([getFatePoints(), getStoredReplies(session, otherId)]).toEqual([0, []]);
  expect([await getSideRows(gm, id), await getSideRows(gm, otherId)]).toEqual([["Zed 8 Failure"], ["Zed 5 Failure"]]);
  expect(await session.takeNotifications(player2)).toEqual([expect.stringContaining("Zed")]);
});

test("a check that loses the last point to another posts nothing", async () => {
  const { session, player1, player2 } = context;
  await updateActor(player1, "Zed", { "system.fate.value": 1 });
  const countBefore = getStoredMessages(session).length;
  const calls = [];
  const startCheck = (page) =>
    void calls.push(callApi(page, "check", "@Zed", { skill: "reflexes", fate: true }).catch(String));
  await runConcurrently(session, [player1, startCheck], [player2, startCheck]);
  expect(await Promise.all(calls)).toMatchObject([{ skill: "reflexes" }, expect.stringContaining("no fate")]);
  expect([getFatePoints(), getStoredMessages(session).length]).toEqual([0, countBefore + 1]);
});

test("concurrent rolls with `post: false` each pay", async () => {
  await runAndSync(context.gm, () => updateActor(context.gm, "Zed", { "system.fate.value": 2 }));
  const calls = await context.player1.evaluate(async () => {
    const rollCheck = () =>
      game.system.api.check(game.actors.getName("Zed"), { skill: "reflexes", fate: true, post: false });
    return (await Promise.allSettled([rollCheck(), rollCheck(), rollCheck()])).map(({ status }) => status);
  });
  expect([calls.sort(), getFatePoints()]).toEqual([["fulfilled", "fulfilled", "rejected"], 0]);
});

test("of two hits applied concurrently, only the first is absorbed by armour", async () => {
  const { session, gm, player2 } = context;
  await gm.evaluate(async () => {
    await game.actors.getName("Borin").update({ "system.ap.bonus": 2 });
    await game.actors
      .getName("Troll")
      .createEmbeddedDocuments("Item", [{ name: "Rock", type: "gear", system: { formula: "2" } }]);
    canvas.tokens.placeables.find(({ name }) => name === "Borin").setTarget(true);
  });
  const postDamage = () => callApiAndSync(gm, [], "roll", "@Troll", { item: "Rock" });
  const createApplyClick = (id) => (page) => getControl(getCard(page, id), "apply").click();
  await runConcurrently(
    session,
    [gm, createApplyClick(await postDamage())],
    [player2, createApplyClick(await postDamage())],
  );
  await expect.poll(() => getStoredSystem(session, "Borin")).toMatchObject({ ap: { value: 0 }, hp: { value: 1 } });
});

test("a duplicate reply does not replace one that is withdrawn", async () => {
  const { session, gm, player1, player2 } = context;
  const [id, otherId] = await postTwoFailures(1);
  await session.queueDice(gm, [3]);
  await runConcurrently(
    session,
    [gm, createFateClick(id)],
    [player1, createFateClick(otherId)],
    [player2, createFateClick(otherId)],
  );
  expect([getFatePoints(), getStoredReplies(session, otherId)]).toEqual([0, []]);
});

test("the GM pays for a user who reloads, and then the next spend is paid too", async () => {
  const [id, otherId] = await postTwoFailures(5);
  await spendWithDelayedPayment(id);
  await createFateClick(otherId)(context.player2);
  await context.session.reloadClient(context.player1);
  await expect.poll(getFatePoints).toBe(3);
});

test("the GM withdraws the spend of a user who reloads, if the pool is empty", async () => {
  const [id] = await postTwoFailures(1);
  await spendWithDelayedPayment(id);
  await updateActor(context.gm, "Zed", { "system.fate.value": 0 });
  await context.session.reloadClient(context.player1);
  await expect.poll(() => getStoredReplies(context.session, id)).toEqual([]);
});

test("the GM pays only from actors that the user owns, and only from their resources", async () => {
  const buildCost = (name, path) => ({
    uuid: `Actor.${getIdForName(name)}`,
    operations: [{ type: "add", path, delta: 1 }],
    deltas: [],
  });
  await context.player1.evaluate(
    async (costLists) => {
      for (const costs of costLists) await ChatMessage.create({ type: "card", system: { data: {}, costs } });
    },
    [[buildCost("Borin", "wounds"), buildCost("Zed", "wounds")], [buildCost("Zed", "level")]],
  );
  await context.session.reloadClient(context.player1);
  const [zed, borin] = ["Zed", "Borin"].map((name) => getStoredSystem(context.session, name));
  expect([zed.wounds, zed.level ?? 1, borin.wounds ?? 0]).toEqual([1, 1, 0]);
});
