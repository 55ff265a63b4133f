import { describe, expect, onTestFinished, test } from "vitest";
import { createEmptyWorld, createSampleWorld, getUserId, startSession } from "../../tools/sandbox/node/session.ts";
import { createFixtureOptions } from "./fixture.js";

async function connectUsers(options, ...userNames) {
  const session = await startSession(options);
  onTestFinished(() => session.close());
  return [session, ...(await Promise.all(userNames.map((userName) => session.connectClient(userName))))];
}

const renameHero = (name) => game.actors.contents[0].update({ name }).then(Boolean);

describe("a Node session", () => {
  test("each client has its own globals and its own instance of the system", async () => {
    const [, gm, player] = await connectUsers(createFixtureOptions(), "Gamemaster", "Player1");
    await gm.evaluate(() => void (CONFIG.Actor.dataModels.hero.marker = "set"));
    const readState = () => [game.user.name, CONFIG.Actor.dataModels.hero.marker];
    expect(await gm.evaluate(readState)).toEqual(["Gamemaster", "set"]);
    expect(await player.evaluate(readState)).toEqual(["Player1", undefined]);
    expect(globalThis).not.toHaveProperty("game");
  });

  test("evaluate copies its argument and result between realms, and has no closure", async () => {
    const [, gm] = await connectUsers(createFixtureOptions(), "Gamemaster");
    const input = { list: [1, undefined], date: new Date(5), pattern: /a/g };
    expect(await gm.evaluate((value) => value, input)).toStrictEqual(input);
    const arePlainObjects = (value) => [value, structuredClone(value)].map(({ constructor }) => constructor === Object);
    expect(await gm.evaluate(arePlainObjects, input)).toEqual([true, true]);
    expect(await gm.evaluate(() => [new Set([1]), () => 1])).toStrictEqual([{}, undefined]);
    await expect(gm.evaluate(() => input)).rejects.toThrow("input is not defined");
  });

  test("uncaught errors, unhandled rejections and warnings are recorded under the user's name", async () => {
    const [session, , player] = await connectUsers(createFixtureOptions(), "Gamemaster", "Player1");
    await player.evaluate(() => {
      console.warn("logged");
      void Promise.reject(new Error("rejected"));
      setTimeout(() => {
        throw new Error("thrown");
      });
    });
    await session.waitUntilIdle();
    expect(session.takeErrors().map((text) => text.split("\n")[0])).toEqual([
      "Player1: logged",
      "Player1: Error: rejected",
      "Player1: Error: thrown",
    ]);
  });

  test("close throws if an error was not taken", async () => {
    const session = await startSession(createFixtureOptions());
    await (await session.connectClient("Player1")).evaluate(() => console.error("unexpected"));
    await expect(session.close()).rejects.toThrow("Player1: unexpected");
  });

  test("an unknown user cannot connect", async () => {
    await expect(connectUsers(createFixtureOptions(), "Nobody")).rejects.toThrow("no user named Nobody");
  });

  test("a reload keeps client settings, and discards globals and running calls", async () => {
    const [session, player] = await connectUsers(createFixtureOptions({ foundry: 13 }), "Player1");
    await player.evaluate(async () => {
      globalThis.marker = "set";
      await game.settings.set("core", "rollMode", "gmroll");
    });
    const runningCall = expect(player.evaluate(() => new Promise(() => {}))).rejects.toThrow("unloaded");
    await session.reloadClient(player);
    await runningCall;
    const state = await player.evaluate(() => [globalThis.marker, game.settings.get("core", "rollMode")]);
    expect(state).toEqual([undefined, "gmroll"]);
  });

  test("held frames reach the server when they are released", async () => {
    const [session, gm, player] = await connectUsers(createFixtureOptions(), "Gamemaster", "Player1");
    const hold = session.holdFrames(player);
    const heldUpdate = player.evaluate(renameHero, "Sent first");
    await hold.waitUntilHeld();
    await gm.evaluate(renameHero, "Sent second");
    expect(session.getWorld().actors[0].name).toBe("Sent second");
    hold.release();
    expect(await heldUpdate).toBe(true);
    expect(session.getWorld().actors[0].name).toBe("Sent first");
  });

  test("held frames are lost when their client disconnects", async () => {
    const [session, gm, player] = await connectUsers(createFixtureOptions(), "Gamemaster", "Player1");
    const hold = session.holdFrames(player);
    await player.evaluate(() => void game.actors.contents[0].update({ name: "Lost" }));
    await hold.waitUntilHeld();
    await session.disconnectClient(player);
    hold.release();
    await session.waitUntilIdle();
    expect(session.getWorld().actors[0].name).toBe("Hero");
    expect(await gm.evaluate(() => game.users.getName("Player1").active)).toBe(false);
    await expect(player.evaluate(() => 1)).rejects.toThrow("disconnected");
  });

  test("delay applies to the request and to the response", async () => {
    const [, gm] = await connectUsers(createFixtureOptions({ delay: () => 30 }), "Gamemaster");
    const startTime = performance.now();
    await gm.evaluate(renameHero, "Delayed");
    expect(performance.now() - startTime).toBeGreaterThan(55);
  });
});

describe.each([13, 14])("the system in Node as v%i", (foundry) => {
  test("a player rolls a check, and answers the GM's request", async () => {
    const ownership = { default: 0, [getUserId("Player1")]: 3 };
    const system = { skills: { sneak: { level: 1 } } };
    const actors = [{ _id: "Kira000000000000", name: "Kira", type: "swnCharacter", system, ownership }];
    const world = { ...createEmptyWorld(), actors };
    const [session, gm, player] = await connectUsers({ foundry, world }, "Gamemaster", "Player1");

    await session.queueDice(player, [3, 4, 5, 6]);
    const total = await player.evaluate(async () => {
      return (await game.system.api.check(game.actors.getName("Kira"), { skill: "sneak" })).total;
    });
    expect(total).toBe(8);

    const requestId = await gm.evaluate(async () => {
      return (await game.system.api.request({ actors: game.actors.contents, skill: "sneak", difficulty: 10 })).id;
    });
    await session.waitUntilIdle();
    await player.evaluate(async (id) => {
      await game.system.api.answer(game.messages.get(id), game.actors.getName("Kira"));
    }, requestId);
    await session.waitUntilIdle();

    const readCard = (id) => ({
      sides: game.system.api.status(game.messages.get(id)).sides,
      text: document.querySelector(`#chat [data-message-id="${id}"]`).textContent,
    });
    expect(await gm.evaluate(readCard, requestId)).toMatchObject({
      sides: [{ total: 12, outcome: "success" }],
      text: expect.stringContaining("12"),
    });
  });

  test("the sample world and the compendiums load", async () => {
    const world = await createSampleWorld();
    const [, gm] = await connectUsers({ foundry, world }, "Gamemaster");
    expect(await gm.evaluate(() => game.actors.size)).toBe(world.actors.length);
    const readNames = async () => (await game.packs.get("meet-or-beat.swn-npcs").getIndex()).map(({ name }) => name);
    expect(await gm.evaluate(readNames)).toContain("Port Guard");
  });
});
