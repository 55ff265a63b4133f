import { beforeEach, describe, expect, test } from "vitest";
import { MAX_ENTRY_COUNT } from "../../src/rules/ledger.ts";
import { callApiAndSync, clickControl, runAndSync } from "../support/actions.js";
import { callApi, updateActor } from "../support/client-api.js";
import { getCard, getControl } from "../support/locators.js";
import { getCardText, getText } from "../support/page-queries.js";
import { getStoredSystem } from "../support/server-state.js";
import { startTestSession, useSession } from "../support/session-fixtures.js";
import { createDamageWorld, postDamage, setTarget } from "./damage-scenario.js";

const context = useSession({ world: createDamageWorld() }, ["Gamemaster", "Player1", "Player2"]);
const getHp = (name = "Kira") => getStoredSystem(context.session, name).hp.value;
const setValues = (name, changes) => runAndSync(context.gm, () => updateActor(context.gm, name, changes));
const undoHit = (card, name) => callApiAndSync(context.gm, [], "undoDamage", card, `@${name}`);

async function applyHit(amount, name, options) {
  const card = await postDamage(context.gm, amount);
  await callApiAndSync(context.gm, [], "applyDamage", card, `@${name}`, options);
  return card;
}

/** Writes 10 and 11 to `path` in turn, until a checkpoint has replaced all earlier entries. */
const compactLedger = (name, path) =>
  runAndSync(context.gm, (gm) =>
    gm.evaluate(
      async ([name, path, writeCount]) => {
        const actor = game.actors.getName(name);
        for (let index = 0; index < writeCount; index++) await actor.update({ [path]: 10 + (index % 2) });
      },
      [name, path, MAX_ENTRY_COUNT * 2],
    ),
  );

const getHeroState = () =>
  context.player1.evaluate(() => {
    const { ap, hp, wounds } = game.actors.getName("Zed").system;
    return { ap: ap.value, hp: hp.value, wounds };
  });

beforeEach(async () => {
  await setTarget(context.gm, undefined);
  await setValues("Kira", { "system.hp.value": 20 });
});

describe("a delayed write", () => {
  test("erases no later hit, and the card says that it is pending", async () => {
    const { session, gm, player1 } = context;
    const [ownerCard, gmCard] = [await postDamage(gm, 3), await postDamage(gm, 9)];
    const write = session.holdFrames(player1, '"update"');
    const ownerCall = callApi(player1, "applyDamage", ownerCard, "@Kira");
    await write.waitUntilHeld();
    await expect.poll(() => getCardText(gm, ownerCard.slice(1), ".card")).toContain("Not on the sheet yet");
    await callApi(gm, "applyDamage", gmCard, "@Kira");
    write.release();
    await ownerCall;
    await session.waitUntilIdle();
    expect(getHp()).toBe(8);
    expect(await getCardText(gm, ownerCard.slice(1), ".card")).not.toContain("Not on the sheet yet");
  });

  test("of a typed value erases no hit", async () => {
    const { session, gm, player1 } = context;
    const card = await postDamage(gm, 9);
    const write = session.holdFrames(player1, '"update"');
    const edit = updateActor(player1, "Kira", { "system.hp.value": 18 });
    await write.waitUntilHeld();
    await callApi(gm, "applyDamage", card, "@Kira");
    write.release();
    await edit;
    await session.waitUntilIdle();
    expect(getHp()).toBe(9);
  });
});

test.each(["Player1", "Gamemaster"])("%s alone, who reloads between posting and writing, pays once", async (user) => {
  const [session, page] = await startTestSession({ world: createDamageWorld() }, user);
  await session.queueDice(page, [10]);
  const write = session.holdFrames(page, '"update"');
  await page.evaluate(() => void game.system.api.check(game.actors.getName("Kira"), { item: "Rifle" }));
  await write.waitUntilHeld();
  const getAmmo = () => page.evaluate(() => game.actors.getName("Kira").items.getName("Rifle").system.ammo.value);
  await session.reloadClient(page);
  expect(await getAmmo()).toBe(89);
  await session.reloadClient(page);
  expect(await getAmmo()).toBe(89);
});

describe("undo", () => {
  test("leaves what the later hit would have left", async () => {
    await setValues("Kira", { "system.hp.value": 5 });
    const [firstCard, secondCard] = [await applyHit(4, "Kira"), await applyHit(7, "Kira")];
    await undoHit(firstCard, "Kira");
    expect(getHp()).toBe(0);
    await undoHit(secondCard, "Kira");
    expect(getHp()).toBe(5);
    await expect(undoHit(secondCard, "Kira")).rejects.toThrow("Nothing on this card is applied");
  });

  test("recalculates armor and wounds, which the card names", async () => {
    await setValues("Zed", { "system.ap.bonus": 2 });
    expect(await getHeroState()).toEqual({ ap: 2, hp: 3, wounds: 0 });
    const [firstCard, secondCard] = [await applyHit(5, "Zed"), await applyHit(5, "Zed")];
    expect(await getHeroState()).toEqual({ ap: 0, hp: 0, wounds: 1 });
    expect(await getCardText(context.player1, secondCard.slice(1), ".card")).toContain("Zed: +1 wound");
    await undoHit(firstCard, "Zed");
    expect(await getHeroState()).toEqual({ ap: 0, hp: 0, wounds: 0 });
    expect(await getCardText(context.player1, secondCard.slice(1), ".card")).toMatch(/Zed: .2 AP, .3 HP/);
    await undoHit(secondCard, "Zed");
    expect(await getHeroState()).toEqual({ ap: 2, hp: 3, wounds: 0 });
  });

  test("of two soaked hits, oldest first, leaves the next one soaked", async () => {
    await setValues("Zed", { "system.ap.bonus": 0, "system.soak.base": 2 });
    const cards = [await applyHit(1, "Zed"), await applyHit(1, "Zed")];
    expect((await getHeroState()).hp).toBe(2);
    for (const card of cards) await undoHit(card, "Zed");
    const card = await applyHit(1, "Zed");
    expect((await getHeroState()).hp).toBe(3);
    expect(await getCardText(context.player1, card.slice(1), ".card")).toContain("Zed: soak stopped 1");
  });

  test("recalculates how much soak stopped of a later hit", async () => {
    await setValues("Zed", { "system.soak.base": 2, "system.grazed": 0 });
    const [firstCard, secondCard] = [await applyHit(2, "Zed"), await applyHit(2, "Zed")];
    const getCostText = () => getCardText(context.player1, secondCard.slice(1), ".card");
    expect(await getCostText()).toContain("Zed: soak stopped 1, −1 HP");
    await undoHit(firstCard, "Zed");
    expect(await getCostText()).toMatch(/Zed: soak stopped 2(?!,)/);
  });

  test("of a compacted hit keeps `grazed` within its field's range", async () => {
    await setValues("Zed", { "system.soak.base": 2, "system.grazed": 1, "system.hp.value": 3 });
    const card = await applyHit(1, "Zed");
    await applyHit(1, "Zed");
    await compactLedger("Zed", "system.wounds");
    await undoHit(card, "Zed");
    expect(await context.player1.evaluate(() => game.actors.getName("Zed").system.grazed)).toBe(1);
    await setValues("Zed", { "system.wounds": 0 });
  });

  test("still works after the ledger is compacted, which keeps it short", async () => {
    const card = await applyHit(4, "Kira");
    await compactLedger("Kira", "system.hp.value");
    const { flags } = context.session.getWorld().actors.find(({ name }) => name === "Kira");
    expect(Object.keys(Object.values(flags["meet-or-beat"].ledger)[0]).length).toBeLessThanOrEqual(MAX_ENTRY_COUNT + 2);
    await context.session.reloadClient(context.player1);
    expect(getHp()).toBe(11);
    await undoHit(card, "Kira");
    expect(getHp()).toBe(15);
  });
});

describe("the API", () => {
  test("scales damage and rounds it down, and rejects a bad multiplier and another user's actor", async () => {
    const card = await applyHit(7, "Kira", { multiplier: 0.5 });
    expect(getHp()).toBe(17);
    await expect(callApi(context.gm, "applyDamage", card, "@Idris", { multiplier: -1 })).rejects.toThrow("multiplier");
    await expect(callApi(context.player1, "applyDamage", card, "@Idris")).rejects.toThrow("Idris");
  });

  test.each([
    ["a hit's damage", "Kira", 19, 6],
    ["Shock on a miss", "Kira", 2, 2],
    ["the damage without a verdict", undefined, 2, 6],
  ])("returns %s", async (_, target, face, damage) => {
    await setTarget(context.gm, target);
    expect(await callApiAndSync(context.gm, [face], "check", "@Guard", { item: "Knife" })).toMatchObject({ damage });
  });
});

test("a card whose verdict changes after Apply says what is owed, and offers it", async () => {
  const { gm, player1 } = context;
  await setTarget(gm, "Kira");
  const { message: id } = await callApiAndSync(gm, [10], "check", "@Guard", { item: "Knife" });
  await clickControl(getCard(player1, id), "apply");
  await clickControl(getCard(gm, id), "rulings");
  await clickControl(getCard(gm, id), "circumstance-2-0");
  expect(await getCardText(player1, id, ".damage")).toContain("6 was applied to Kira, but the result now calls for 2.");
  await runAndSync(player1, () => getCard(player1, id).locator("[data-key^=correct-]").click());
  expect(getHp()).toBe(18);
  expect(await getCardText(player1, id, ".damage")).not.toContain("calls for");
});

test("Apply names its recipient, and asks if the target and the selection differ", async () => {
  const { gm } = context;
  const id = (await postDamage(gm, 4)).slice(1);
  const getLabel = () => getText(getControl(getCard(gm, id), "apply"));
  const setSelected = (name, isSelected) =>
    runAndSync(gm, () =>
      gm.evaluate(
        ([name, method]) => void canvas.tokens.placeables.find((token) => token.name === name)[method](),
        [name, isSelected ? "control" : "release"],
      ),
    );
  expect(await getLabel()).toBe("Apply 4 damage to…");
  await setTarget(gm, "Kira");
  expect(await getLabel()).toBe("Apply 4 damage to Kira");
  await setSelected("Idris", true);
  expect(await getLabel()).toBe("Apply 4 damage to…");
  await setTarget(gm, undefined);
  expect(await getLabel()).toBe("Apply 4 damage to Idris");
  await setSelected("Idris", false);
});

test("a healing card names its patient, whose owner applies it", async () => {
  const { player1, player2 } = context;
  await setTarget(player1, "Idris");
  const id = await callApiAndSync(player1, [], "roll", "@Kira", { item: "Salve" });
  expect(await getCardText(player1, id, ".card")).toContain("Target: Idris");
  expect(await getControl(getCard(player1, id), "apply").count()).toBe(0);
  await clickControl(getCard(player2, id), "apply");
  expect(getHp("Idris")).toBe(5);
  await setTarget(player1, undefined);
});

test("a spell's card names its MP", async () => {
  const id = await callApiAndSync(context.player1, [], "roll", "@Zed", { item: "Ember" });
  expect(await getCardText(context.player1, id, ".card")).toMatch(/Zed: .1 MP/);
});

test("firing from a base actor's sheet changes no token's ammunition, and a token pays for itself alone", async () => {
  const { gm } = context;
  await callApiAndSync(gm, [10], "check", "@Guard", { item: "Rifle" });
  await context.session.queueDice(gm, [10]);
  const ammoValues = await gm.evaluate(async () => {
    const actors = canvas.tokens.placeables.filter(({ name }) => name === "Guard").map(({ actor }) => actor);
    await game.system.api.check(actors[0], { item: "Rifle" });
    return actors.map(({ items }) => items.getName("Rifle").system.ammo.value);
  });
  expect(ammoValues).toEqual([89, 90]);
});

test("a copy of an actor starts from its values, and owes nothing", async () => {
  await applyHit(4, "Kira");
  const hitPoints = await context.gm.evaluate(async () => {
    const copy = await Actor.create({ ...game.actors.getName("Kira").toObject(), name: "Copy" });
    const initialHp = copy.system.hp.value;
    await copy.update({ "system.hp.value": 3 });
    return [initialHp, copy.system.hp.value];
  });
  expect([hitPoints, getHp()]).toEqual([[16, 3], 16]);
});
