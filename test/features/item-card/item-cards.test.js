// The cards of an item's use or check.
import { expect, test } from "vitest";
import { callApiAndSync, clickControl, runAndSync } from "../../support/actions.js";
import { getTokenId } from "../../support/fixtures/builders.js";
import { getCard } from "../../support/locators.js";
import { getText, getTexts } from "../../support/page-queries.js";
import { getLastCardId, getStoredMessages } from "../../support/server-state.js";
import { useSession } from "../../support/session-fixtures.js";
import { createItemWorld, SECRET_TEXT } from "./fixtures.js";

const context = useSession({ world: createItemWorld() }, ["Gamemaster", "Player1", "Player2"]);

const getLatestCard = (page) => getCard(page, getLastCardId(context.session));
const getLatestData = () => getStoredMessages(context.session).at(-1).system.data;
const useItem = (name) => callApiAndSync(context.player1, [], "roll", "@Mara", { item: name });

test("a use shows the item's text as it was, without its secret block", async () => {
  const { session, gm, player1, player2 } = context;
  await useItem("Suggestion");
  expect(JSON.stringify(getStoredMessages(session))).not.toContain(SECRET_TEXT);
  const deleteItem = async () => void (await game.user.character.items.getName("Suggestion").delete());
  await runAndSync(player1, () => player1.evaluate(deleteItem));
  await session.reloadClient(player2);
  await session.waitUntilIdle();
  for (const page of [gm, player2]) {
    const card = getLatestCard(page);
    expect(await getTexts(card.locator(".fact, .item-description"))).toEqual([
      "Cost: Effort for the scene",
      "Affects: One creature",
      "Resisted by: Mental save",
      "Plants one thought.",
    ]);
    expect(await card.locator(".title img[src='icons/svg/aura.svg'], .item-description em").count()).toBe(2);
    expect(await card.locator("details").count()).toBe(0);
  }
  expect(await player2.evaluate(() => sandbox.exportChatLog())).toContain(
    "Resisted by: Mental save\nPlants one thought.",
  );
});

test("a long description and that of an attack start collapsed, and stay expanded when the card changes", async () => {
  const { gm, player1 } = context;
  await useItem("Lecture");
  expect(await getLatestCard(gm).locator("details:not([open]) .item-description").count()).toBe(1);
  await callApiAndSync(player1, [12, 5], "check", "@Mara", { item: "Rifle" });
  expect(await getTexts(getLatestCard(gm).locator(".fact, details:not([open]) p"))).toEqual([
    "Cost: 1 shot",
    "A hunting rifle.",
  ]);
  await getLatestCard(gm)
    .locator("details")
    .evaluate((details) => (details.open = true));
  await clickControl(getLatestCard(gm), "rulings");
  expect(await getLatestCard(gm).locator("details[open] .item-description").count()).toBe(1);
});

test("a spell's cost includes the extra MP of armor", async () => {
  await callApiAndSync(context.player1, [3], "check", "@Wren", { item: "Hex" });
  expect(await getTexts(getLatestCard(context.player2).locator(".fact, .item-description"))).toEqual([
    "Cost: 2 MP",
    "Affects: One foe",
    "Resisted by: Resistance",
    "A curse.",
  ]);
});

test("a skill check stores nothing about items", async () => {
  await callApiAndSync(context.player1, [3, 3], "check", "@Mara", { skill: "sneak" });
  expect(Object.keys(getLatestData()).sort()).toEqual(["kind", "rulesetId", "sides"]);
});

test("a hidden NPC's item is masked until the GM reveals the NPC", async () => {
  const { gm, player1 } = context;
  const useHiddenItem = async (id) => {
    const token = canvas.scene.tokens.get(id);
    await token.update({ hidden: true });
    await game.system.api.roll(token.actor, { item: "Mind Spike" });
  };
  await runAndSync(gm, () => gm.evaluate(useHiddenItem, getTokenId(1)));
  const itemPattern = /Mind Spike|It hurts|Mental save|aura/;
  expect(await getText(getLatestCard(player1).locator(".card"))).toBe("Item used Opponent");
  expect(await getLatestCard(player1).innerHTML()).not.toMatch(itemPattern);
  expect(await player1.evaluate(() => sandbox.exportChatLog())).not.toMatch(/Mind Spike|It hurts/);
  await clickControl(getLatestCard(gm), "reveal-npc");
  expect(await getText(getLatestCard(player1))).toMatch(/Mind Spike.*It hurts/);
});

test("stored HTML is sanitized when it is rendered, and other fields stay text", async () => {
  const { gm, player1 } = context;
  await useItem("Lecture");
  const item = {
    img: '"><i>',
    target: "<i>you</i>",
    description: `<p class="total" style="position: fixed" onclick="x()" data-key="apply">Text</p><script>x()</script><button>B</button>`,
  };
  const postCard = async (data) =>
    void (await ChatMessage.create({ type: "card", system: { formatVersion: 2, data } }));
  await runAndSync(player1, () => player1.evaluate(postCard, { ...getLatestData(), item }));
  expect(await getLatestCard(gm).locator(".item-description").innerHTML()).toBe("<p>Text</p>");
  expect(await getText(getLatestCard(gm).locator(".fact"))).toBe("Affects: <i>you</i>");
  expect(await getLatestCard(gm).locator(".card i").count()).toBe(0);
});
