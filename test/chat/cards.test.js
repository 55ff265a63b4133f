import { describe, expect, test } from "vitest";
import { clickControl, clickSheetControl } from "../support/actions.js";
import { callApi } from "../support/client-api.js";
import { createGuard, createKira, createZed } from "../support/fixtures/actors.js";
import { buildActor, buildWorld, PLAYER_OWNED } from "../support/fixtures/builders.js";
import { getCard, getLastCard, getToken } from "../support/locators.js";
import { getText, readCard } from "../support/page-queries.js";
import { FOUNDRY_VERSIONS, startTestSession } from "../support/session-fixtures.js";

const ADJACENT_CHECK = { skill: "reflexes", adjacent: "lockpicking", difficulty: 11 };

/** Returns the size in bytes of the message fields that the system controls. */
const getStoredSize = ({ system, content, flavor, flags }) =>
  Buffer.byteLength(JSON.stringify({ system, content, flavor, flags }));

test("a card is unchanged after a reload, and after its actor or token is updated or deleted", async () => {
  const world = buildWorld([createKira(), createZed(), createGuard()], { tokens: ["Guard"] });
  const [session, gm, player] = await startTestSession({ world }, "Gamemaster", "Player1");
  await session.queueDice(player, [3, 3, 2]);
  const sneakResult = await callApi(player, "check", "@Kira", { skill: "sneak", difficulty: 8 });
  const adjacentResult = await callApi(player, "check", "@Zed", ADJACENT_CHECK);
  await session.queueDice(gm, [4, 3]);
  const guardCardId = await gm.evaluate(
    async () => (await game.system.api.check(canvas.tokens.placeables[0], { difficulty: 8 })).message.id,
  );
  const requestId = await callApi(gm, "request", { actors: ["@Zed"], skill: "nature" });
  await session.waitUntilIdle();
  const readCards = (page) =>
    Promise.all([sneakResult.message, adjacentResult.message, guardCardId].map((id) => readCard(getCard(page, id))));
  const cardsBefore = await readCards(gm);
  expect(cardsBefore.map(({ names, totals }) => `${names} ${totals}`)).toEqual(["Kira 8", "Zed 10", "Guard 8"]);
  await clickControl(getCard(player, sneakResult.message), "reminder");
  expect(await getText(getCard(player, sneakResult.message))).toMatch(/Significant: .*nothing is at stake/);

  await gm.evaluate(async () => {
    const [kira, zed] = ["Kira", "Zed"].map((name) => game.actors.getName(name));
    await kira.update({ name: "Kay", "system.attributes.dex.score": 3 });
    await zed.delete();
    await canvas.tokens.placeables[0].document.delete();
  });
  await session.waitUntilIdle();
  expect(await readCards(player)).toEqual(cardsBefore);

  for (const page of [gm, player]) expect(await readCards(await session.reloadClient(page))).toEqual(cardsBefore);
  expect(
    await getCard(player, adjacentResult.message).getByRole("button", { name: "Spend a fate point" }).count(),
  ).toBe(0);
  expect(await getText(getCard(player, requestId))).toContain("Zed no longer exists.");
});

test.each([
  ["one player", PLAYER_OWNED],
  ["eight players", { owners: ["everyone"] }],
])("a plain check by an actor of %s stores at most 600 B, and no unrelated actor data", async (_, ownership) => {
  const notes = "A long and private history. ".repeat(200);
  const actors = [createKira({}, ownership), createZed({}, ownership), buildActor("Guard", "swnNpc", {}, ownership)];
  for (const { system } of actors) system.notes = notes;
  const [session, page] = await startTestSession({ world: buildWorld(actors) }, "Player1");
  await session.queueDice(page, [3, 3, 6, 2, 4, 3, 2]);
  await callApi(page, "check", "@Kira", { skill: "sneak", difficulty: 8 });
  await callApi(page, "check", "@Zed", { skill: "reflexes", difficulty: 11 });
  await callApi(page, "check", "@Guard", { difficulty: 8 });

  // The ids of eight owners take 150 B, so a check with an adjacent skill would exceed the limit.
  if (ownership === PLAYER_OWNED) await callApi(page, "check", "@Zed", ADJACENT_CHECK);

  const { messages } = session.getWorld();
  expect(messages.length).toBeGreaterThanOrEqual(3);
  expect(Math.max(...messages.map(getStoredSize))).toBeLessThanOrEqual(600);
  expect(JSON.stringify(messages)).not.toMatch(/private history|pilot|athletics/);
});

// The shape of an effect's changes differs between the versions.
describe.each(FOUNDRY_VERSIONS)("on v%i", (foundry) => {
  test("a card names the sheet's actor and each automatic bonus, as text", async () => {
    const items = [{ name: "<b>Ghost</b>", type: "focus", system: { skills: "sneak", bonus: 1 } }];
    const changes = [{ key: "system.bonus.check", value: "2" }];
    const effect =
      foundry === 13
        ? { changes: changes.map((change) => ({ ...change, mode: 2 })) }
        : { system: { changes: changes.map((change) => ({ ...change, type: "add" })) } };
    const effects = [{ name: "Stims", ...effect }];
    const world = buildWorld([createKira({}, { items, effects }), createGuard()], { tokens: ["Guard"] });
    const [session, gm] = await startTestSession({ foundry, world }, "Gamemaster");

    await getToken(gm, 0).locator(".select").click();
    await session.queueDice(gm, [3, 3]);
    await clickSheetControl(gm, "Kira", "skill-sneak", { modifiers: ["Shift"] });
    expect(await readCard(getLastCard(gm))).toMatchObject({
      names: ["Kira"],
      terms: ["Dex +1", "Sneak +1", "<b>Ghost</b> +1", "Stims +2"],
      totals: ["11"],
    });
    expect(await getText(gm.locator("#chat .message-sender"))).toBe("Kira");
  });
});
