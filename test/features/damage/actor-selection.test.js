import { expect, test } from "vitest";
import { callApiAndSync, clickControl, confirmDialog, sendChatText } from "../../support/actions.js";
import { createGuard, createKira } from "../../support/fixtures/actors.js";
import { buildActor, buildItem, buildWorld, PLAYER_OWNED } from "../../support/fixtures/builders.js";
import { getControl, getLastCard, getToken } from "../../support/locators.js";
import { getText, getTexts } from "../../support/page-queries.js";
import { getStoredSystem } from "../../support/server-state.js";
import { startTestSession } from "../../support/session-fixtures.js";
import { selectTokens } from "../../support/sidebar-actions.js";

const FULL_HP = { hp: { value: 9, max: 9 } };
const buildRockOptions = () => ({ items: [buildItem("Rock", "gear", { formula: "4" })] });

/** Kira's token has index 0, and the two Guard tokens have indexes 1 and 2. */
const createCombatWorld = (...otherActors) =>
  buildWorld([createKira(FULL_HP, buildRockOptions()), createGuard(FULL_HP, buildRockOptions()), ...otherActors], {
    tokens: ["Kira", "Guard", "Guard"],
  });

const postRockDamage = (page, name) => callApiAndSync(page, [], "roll", `@${name}`, { item: "Rock" });
const clickApply = (page) => clickControl(getLastCard(page), "apply");
const getOfferedNames = (page) => getTexts(page.locator(".dialog option"));
const getGuardTokenHp = (page) => getTexts(getToken(page, "Guard").locator("small"));

test("damage with no target goes to the one token that is picked, and never to its base actor", async () => {
  const [session, gm] = await startTestSession(
    { world: createCombatWorld(buildActor("Warden", "swnNpc")) },
    "Gamemaster",
  );
  await postRockDamage(gm, "Kira");
  await clickApply(gm);
  expect(await getOfferedNames(gm)).toEqual(["Guard (9 HP)", "Guard #2 (9 HP)", "Warden"]);
  await confirmDialog(gm, "ok");
  expect([await getGuardTokenHp(gm), getStoredSystem(session, "Guard").hp.value]).toEqual([["5 / 9", "9 / 9"], 9]);
});

test("a base actor whose tokens are on another scene takes no damage, and the GM is notified", async () => {
  const world = createCombatWorld();
  world.scenes[0].active = false;
  const [session, gm] = await startTestSession({ world }, "Gamemaster");
  await postRockDamage(gm, "Kira");
  await clickApply(gm);
  await confirmDialog(gm, "ok");
  expect(await session.takeNotifications(gm)).toEqual([expect.stringContaining("every token of Guard")]);
  expect(getStoredSystem(session, "Guard").hp.value).toBe(9);
});

test("an NPC with no token takes damage only after confirmation, even if it is the only candidate", async () => {
  const world = createCombatWorld(buildActor("Hound", "swnNpc", FULL_HP, PLAYER_OWNED));
  const [session, page] = await startTestSession({ world }, "Player1");
  await postRockDamage(page, "Kira");
  await clickApply(page);
  expect([await getOfferedNames(page), getStoredSystem(session, "Hound").hp.value]).toEqual([["Hound"], 9]);
  await confirmDialog(page, "ok");
  expect(getStoredSystem(session, "Hound").hp.value).toBe(5);
});

test("a token that is still selected does not take the damage of its own base actor", async () => {
  const [, gm] = await startTestSession({ world: createCombatWorld() }, "Gamemaster");
  await selectTokens(gm, 1);
  await postRockDamage(gm, "Guard");
  await clickApply(gm);
  expect([await getOfferedNames(gm), await getGuardTokenHp(gm)]).toEqual([["Kira"], ["9 / 9", "9 / 9"]]);
});

test("applying damage skips the tokens that have already taken it", async () => {
  const [session, gm] = await startTestSession({ world: createCombatWorld() }, "Gamemaster");
  await postRockDamage(gm, "Kira");
  await selectTokens(gm, 1);
  await clickApply(gm);
  await selectTokens(gm, 1, 2);
  await clickApply(gm);
  expect([await getGuardTokenHp(gm), await session.takeNotifications(gm)]).toEqual([["5 / 9", "5 / 9"], []]);
  expect(await getText(getControl(getLastCard(gm), "apply"))).toBe("Apply 4 damage to…");
});

test("a roll from an NPC's base actor uses its tokens' name and hidden state", async () => {
  const world = createCombatWorld();
  Object.assign(world.scenes[0].tokens[1], { name: "Assassin", hidden: true });
  Object.assign(world.scenes[0].tokens[2], { name: "Beggar" });
  const [, gm, page] = await startTestSession({ world }, "Gamemaster", "Player1");
  const rollAndGetVisibleName = async () => {
    await callApiAndSync(gm, [3, 3], "check", "@Guard", { skill: "sneak" });
    return (await getText(page.locator("#chat .message").last())).match(/Guard|Assassin|Beggar/)?.[0];
  };
  expect(await rollAndGetVisibleName()).toBe("Beggar");
  await gm.evaluate(async () => void (await canvas.scene.tokens.getName("Beggar").update({ hidden: true })));
  expect(await rollAndGetVisibleName()).toBeUndefined();
});

test("a player is offered no token that the GM has hidden", async () => {
  const world = buildWorld([createKira(), createGuard({}, PLAYER_OWNED)], { tokens: ["Guard"] });
  Object.assign(world.scenes[0].tokens[0], { name: "Traitor", hidden: true });
  for (const user of world.users) user.character = null;
  const [, page] = await startTestSession({ world }, "Player1");
  await sendChatText(page, "/check sneak");
  expect(await getOfferedNames(page)).toEqual(["Guard", "Kira"]);
});
