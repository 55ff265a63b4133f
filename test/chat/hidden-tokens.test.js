// Information that is hidden implicitly: hidden tokens, token names that differ from the actor's, and other actors.
import { expect, test } from "vitest";
import { callApiAndSync, clickControl } from "../support/actions.js";
import { TOKEN_NAMES } from "../support/fixtures/actors.js";
import { getTokenId } from "../support/fixtures/builders.js";
import { getCard } from "../support/locators.js";
import { getSideRows, getText } from "../support/page-queries.js";
import { getLastCardId, getStoredMessages } from "../support/server-state.js";
import { useSharedSession } from "../support/session-fixtures.js";
import { selectTokens } from "../support/sidebar-actions.js";

const context = useSharedSession();
const STALKER_INDEX = TOKEN_NAMES.indexOf("Stalker");
const updateStalkerToken = (changes) =>
  context.gm.evaluate(
    ([id, changes]) =>
      canvas.scene.tokens
        .get(id)
        .update(changes)
        .then(() => {}),
    [getTokenId(STALKER_INDEX), changes],
  );
const postSneakCheck = async () =>
  (await callApiAndSync(context.player1, [3, 3], "check", "@Mara", { skill: "sneak" })).message;
const getLogHtml = (page) => page.locator("#chat").innerHTML();

test("a hidden token that opposes or rolls is not named until the GM reveals it", async () => {
  await updateStalkerToken({ hidden: true });
  const id = await postSneakCheck();
  await selectTokens(context.gm, STALKER_INDEX);
  await clickControl(getCard(context.gm, id), "oppose", [2, 2]);
  await context.gm.evaluate(() => game.system.api.check(canvas.tokens.controlled[0]).then(() => {}));
  await context.session.waitUntilIdle();
  expect(await getSideRows(context.gm, id)).toEqual(["Mara 8 Lost", "Stalker 21 Won"]);
  expect(await getSideRows(context.player1, id)).toEqual(["Mara 8 Lost", "Opponent Won"]);
  expect(await getLogHtml(context.player1)).not.toContain("Stalker");
  expect(
    getStoredMessages(context.session)
      .slice(-3)
      .flatMap(({ rolls }) => rolls),
  ).toEqual([]);

  await clickControl(getCard(context.gm, id), "reveal-npc");
  expect(await getSideRows(context.player1, id)).toEqual(["Mara 8 Lost", "Stalker 21 Won"]);
  await updateStalkerToken({ hidden: false });
});

test("damage applied to a hidden token does not name it", async () => {
  await updateStalkerToken({ hidden: true });
  await context.gm.evaluate(async () => {
    const mara = game.actors.getName("Mara");
    await mara.createEmbeddedDocuments("Item", [{ name: "Grenade", type: "gear", system: { formula: "4" } }]);
    await game.system.api.roll(mara, { item: "Grenade" });
  });
  const id = getLastCardId(context.session);
  await selectTokens(context.gm, STALKER_INDEX);
  await clickControl(getCard(context.gm, id), "apply");
  expect(await getText(getCard(context.player1, id).locator(".history"))).toBe(
    "Gamemaster applied 4 damage to Opponent",
  );
  await updateStalkerToken({ hidden: false });
});

test("a linked NPC is shown with its token's name", async () => {
  await updateStalkerToken({ actorLink: true, name: "Hooded stranger" });
  const sides = [{ actor: "@Mara", skill: "sneak" }, { actor: "@Stalker" }];
  const id = await callApiAndSync(context.gm, [1, 1], "contest", { sides });
  expect(await getSideRows(context.player1, id)).toEqual(["Mara Waiting", "Hooded stranger 19"]);
  await clickControl(getCard(context.gm, id), "close");
});

test("the GM can hide a difficulty before setting it on a finished roll", async () => {
  const id = await postSneakCheck();
  for (const key of ["rulings", "hide-difficulty", "difficulty-12"]) await clickControl(getCard(context.gm, id), key);
  expect(await getText(getCard(context.gm, id).locator(".against"))).toBe("vs 12");
  expect(await getSideRows(context.player1, id)).toEqual(["Mara 8 Failure"]);
  expect(await getText(getCard(context.player1, id).locator(".card"))).not.toContain("12");
});
