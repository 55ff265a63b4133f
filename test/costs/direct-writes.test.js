// The documented paths read and write as plain values, by every route, whatever the ledger holds.
import { beforeEach, expect, test } from "vitest";
import { callApiAndSync, openSheet, runAndSync } from "../support/actions.js";
import { updateActor } from "../support/client-api.js";
import { getControl } from "../support/locators.js";
import { getStoredSystem } from "../support/server-state.js";
import { useSession } from "../support/session-fixtures.js";
import { createDamageWorld, postDamage } from "./damage-scenario.js";

const context = useSession({ world: createDamageWorld() }, ["Gamemaster", "Player1", "Player2"]);
const runAsGm = (callback, argument) => runAndSync(context.gm, () => context.gm.evaluate(callback, argument));
const setValues = (changes) => runAndSync(context.gm, () => updateActor(context.gm, "Kira", changes));
const readAmmo = (page) => page.evaluate(() => game.actors.getName("Kira").items.getName("Rifle").system.ammo.value);
const fireRifle = () => callApiAndSync(context.gm, [10], "check", "@Kira", { item: "Rifle" });

/** Returns the stored value and the one that a player sees, if they differ. */
async function readHp() {
  const shownHp = await context.player2.evaluate(() => game.actors.getName("Kira").system.hp.value);
  const storedHp = getStoredSystem(context.session, "Kira").hp.value;
  return shownHp === storedHp ? storedHp : { shownHp, storedHp };
}

async function applyHit(amount, page = context.gm) {
  const card = await postDamage(context.gm, amount);
  await callApiAndSync(page, [], "applyDamage", card, "@Kira");
  return card;
}

beforeEach(() => setValues({ "system.hp": { value: 20, max: 20 } }));

test("a module's hook can change a write", async () => {
  await applyHit(4);
  await runAsGm(async () => {
    Hooks.once("preUpdateActor", (_, changes) => void (changes.system.hp.value = 15));
    await game.actors.getName("Kira").update({ "system.hp.value": 10 });
  });
  expect(await readHp()).toBe(15);
  await applyHit(2);
  expect(await readHp()).toBe(13);
});

test("a write through a token's delta counts", async () => {
  const card = await postDamage(context.gm, 5);
  const hitPoints = await context.gm.evaluate(async (id) => {
    const token = canvas.scene.tokens.getName("Guard");
    await game.system.api.applyDamage(game.messages.get(id), token.actor);
    await token.update({ "delta.system.hp.value": 7 });
    const writtenHp = token.actor.system.hp.value;
    await game.system.api.undoDamage(game.messages.get(id), token.actor);
    return [writtenHp, token.actor.system.hp.value];
  }, card.slice(1));
  expect(hitPoints).toEqual([7, 12]);
});

test("a write through an actor's `items` counts", async () => {
  await fireRifle();
  await runAsGm(async () => {
    const actor = game.actors.getName("Kira");
    await actor.update({ items: [{ _id: actor.items.getName("Rifle").id, system: { ammo: { value: 40 } } }] });
  });
  await fireRifle();
  expect(await readAmmo(context.player2)).toBe(39);
});

test("an item that returns with its id keeps its value", async () => {
  await fireRifle();
  await runAsGm(async () => {
    const moveRifle = async (from, to) => {
      const rifle = game.actors.getName(from).items.getName("Rifle");
      await game.actors.getName(to).createEmbeddedDocuments("Item", [rifle.toObject()], { keepId: true });
      await rifle.delete();
    };
    await moveRifle("Kira", "Idris");
    await game.actors.getName("Idris").items.getName("Rifle").update({ "system.ammo.value": 5 });
    await moveRifle("Idris", "Kira");
  });
  expect(await readAmmo(context.player2)).toBe(5);
});

test("a removed or older ledger charges no cost again", async () => {
  await fireRifle();
  const exportedFlags = await context.gm.evaluate(
    () => game.actors.getName("Kira").items.getName("Rifle").toObject().flags,
  );
  await fireRifle();
  await applyHit(4);
  await runAsGm(async (flags) => {
    const actor = game.actors.getName("Kira");
    await actor.unsetFlag("meet-or-beat", "ledger");
    const { id: _id } = actor.items.getName("Rifle");
    await actor.update({ items: [{ _id, flags: globalThis._replace(flags), system: { ammo: { value: 50 } } }] });
  }, exportedFlags);
  await context.session.reloadClient(context.gm);
  expect([await readHp(), await readAmmo(context.gm)]).toEqual([16, 50]);
});

test("signed numbers on a sheet and in a token's bar add up when they cross", async () => {
  const { session, gm, player1 } = context;
  const input = getControl(await openSheet(player1, "Kira"), "hp.value");
  const write = session.holdFrames(player1, '"update"');
  await input.fill("-3");
  await input.press("Enter");
  await write.waitUntilHeld();
  await gm.evaluate(async () => void (await game.actors.getName("Kira").modifyTokenAttribute("hp", -9, true)));
  write.release();
  await session.waitUntilIdle();
  expect(await readHp()).toBe(8);
});

test("a hit can be undone in full after the maximum has risen", async () => {
  await setValues({ "system.hp": { value: 4, max: 4 } });
  const card = await applyHit(3);
  await setValues({ "system.hp": { value: 6, max: 9 } });
  await callApiAndSync(context.gm, [], "undoDamage", card, "@Kira");
  expect(await readHp()).toBe(9);
});

test("a hit can be undone after the player who applied it has lost ownership", async () => {
  const card = await applyHit(7, context.player1);
  await runAsGm(async () => {
    await game.actors.getName("Kira").update({ [`ownership.${game.users.getName("Player1").id}`]: 0 });
  });
  await callApiAndSync(context.gm, [], "undoDamage", card, "@Kira");
  expect(await readHp()).toBe(20);
});
