// Random hits, healing and undos by three users, with held writes, duplicates, reloads and an absent GM.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { callApiAndSync } from "../support/actions.js";
import { getStoredMessages, getStoredSystem } from "../support/server-state.js";
import { startTestSession } from "../support/session-fixtures.js";
import { createDamageWorld, postDamage } from "./damage-scenario.js";

const MAX_HP = 20;
const DELTAS = [-3, -4, -7, -9, 3];

const STEP = fc.record({
  cardIndex: fc.nat(DELTAS.length - 1),
  userIndex: fc.nat(2),
  fault: fc.constantFrom("none", "none", "delay", "delay", "duplicate", "duplicate", "reload"),
});

/** Replays the stored replies, independently of the system's code. */
function calculateExpectedHp(session, cardIds) {
  const deltasByCardId = new Map();
  const keys = new Set();
  for (const { rootId, data } of getStoredMessages(session).map(({ system }) => system)) {
    const key = [rootId, data.type, data.sequence].join();
    if (!rootId || keys.has(key)) continue;
    keys.add(key);
    if (data.type === "undoDamage") deltasByCardId.delete(rootId);
    else deltasByCardId.set(rootId, DELTAS[cardIds.indexOf(rootId)]);
  }
  return [...deltasByCardId.values()].reduce((hp, delta) => Math.min(MAX_HP, Math.max(0, hp + delta)), MAX_HP);
}

/** Applies the card, or undoes it if it is applied. It does not wait, and a duplicate's rejection is expected. */
const startToggle = (page, id, isApplied) =>
  page.evaluate(
    ([id, method]) => {
      const call = game.system.api[method](game.messages.get(id), game.actors.getName("Kira"));
      call.catch((error) => ["alreadyDone", "notApplied"].includes(error.code) || console.error(error));
    },
    [id, isApplied ? "undoDamage" : "applyDamage"],
  );

test.each([
  [1, "a GM"],
  [2, "no GM"],
])("each counted change lands once (seed %i, %s)", { timeout: 60_000 }, async (seed, gmPresence) => {
  const [session, gm, ...players] = await startTestSession(
    { world: createDamageWorld() },
    "Gamemaster",
    "Player1",
    "Player2",
  );
  const cardIds = [];
  for (const delta of DELTAS.slice(0, -1)) cardIds.push((await postDamage(gm, -delta)).slice(1));
  cardIds.push(await callApiAndSync(gm, [], "roll", "@Troll", { item: "Salve" }));
  if (gmPresence === "no GM") await session.disconnectClient(gm);
  const pages = gmPresence === "no GM" ? players : [gm, ...players];

  const appliedIds = new Set();
  const startStep = async (stepPages, id) => {
    await Promise.all(stepPages.map((page) => startToggle(page, id, appliedIds.has(id))));
    if (!appliedIds.delete(id)) appliedIds.add(id);
  };
  const hitPoints = new Set();
  for (const { cardIndex, userIndex, fault } of await fc.sample(STEP, { seed, numRuns: 20 })) {
    const [page, otherPage] = [pages[userIndex % pages.length], pages[(userIndex + 1) % pages.length]];
    const write = ["delay", "reload"].includes(fault) && session.holdFrames(page, '"update"');
    await startStep(fault === "duplicate" ? [page, otherPage] : [page], cardIds[cardIndex]);
    if (write) await write.waitUntilHeld();
    if (fault === "reload") await session.reloadClient(page);
    if (fault === "delay") {
      // Another user's change overtakes the held write.
      await startStep([otherPage], cardIds[(cardIndex + 1) % cardIds.length]);
      await otherPage.evaluate(() => sandbox.waitUntilIdle());
      write.release();
    }
    await session.waitUntilIdle();
    const expectedHp = calculateExpectedHp(session, cardIds);
    const shownValues = await Promise.all(
      pages.map((user) => user.evaluate(() => game.actors.getName("Kira").system.hp.value)),
    );
    expect([getStoredSystem(session, "Kira").hp.value, ...new Set(shownValues)]).toEqual([expectedHp, expectedHp]);
    hitPoints.add(expectedHp);
  }
  expect(hitPoints.size).toBeGreaterThan(4);
});
