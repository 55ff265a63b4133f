/* global _del */
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startSession } from "../../tools/sandbox/node/session.ts";
import { createFixtureOptions } from "./fixture.js";

describe.each([13, 14])("documents in v%i", (version) => {
  let session, gm, owner, observer;
  const getStoredSystem = () => session.getWorld().actors[0].system;
  const updateHero = (client, changes) =>
    client.evaluate((data) => game.actors.getName("Hero").update(data).then(Boolean), changes);

  beforeAll(async () => {
    session = await startSession(createFixtureOptions({ foundry: version, delay: () => Math.random() * 3 }));
    gm = await session.connectClient("Gamemaster");
    owner = await session.connectClient("Player1");
    observer = await session.connectClient("Player2");
  });
  afterAll(() => session.close());

  test("the server rejects a write that the user lacks permission for", async () => {
    const id = await gm.evaluate(async () => (await ChatMessage.create({ content: "Mine" })).id);
    await session.waitUntilIdle();
    const attempts = [
      () => updateHero(observer, { name: "Stolen" }),
      () => updateHero(owner, { "ownership.default": 3 }),
      () => owner.evaluate(() => Actor.create({ name: "New", type: "hero" })),
      () => owner.evaluate(() => game.settings.set("fixture", "rule", true)),
      () => owner.evaluate(() => ChatMessage.create({ author: game.users.activeGM.id })),
      () => owner.evaluate((message) => game.messages.get(message).update({ content: "Yours" }), id),
    ];
    for (const attempt of attempts) await expect(attempt()).rejects.toThrow("lacks permission");
  });

  test("fields clamp, drop unknown keys and replace arrays; listed HTML is sanitized", async () => {
    await updateHero(owner, {
      system: { hp: { value: "12.4" }, luck: 1, scars: [5, 6], notes: "<p onclick='x'>Hi</p>" },
    });
    await updateHero(owner, { "system.scars.1": 2 });
    expect(getStoredSystem()).toEqual({ hp: { value: 9 }, scars: [0, 2], notes: "<p>Hi</p>" });
    expect(await updateHero(owner, { "system.hp.value": 9 })).toBe(false);
  });

  test("invalid data is reported and not saved", async () => {
    expect(await updateHero(owner, { "system.hp.value": null })).toBe(false);
    expect(await gm.evaluate(() => Actor.create({ name: "X", type: "villain" }))).toBeUndefined();
    await session.waitUntilIdle();
    expect(session.takeErrors()).toEqual([
      expect.stringContaining("may not be null"),
      expect.stringContaining("villain"),
    ]);
  });

  test("a key is deleted only with this version's operator", async () => {
    await updateHero(gm, { "system.skills": { ride: 1, swim: 2 } });
    const deletions = [
      () => updateHero(gm, { "system.skills.-=ride": null }),
      () => gm.evaluate(() => game.actors.getName("Hero").update({ "system.skills.ride": _del })),
    ];
    const [deleteWithOwnSyntax, deleteWithOtherSyntax] = version === 13 ? deletions : deletions.reverse();
    await expect(deleteWithOtherSyntax()).rejects.toThrow(/deprecated|not defined/);
    await deleteWithOwnSyntax();
    expect(getStoredSystem().skills).toEqual({ swim: 2 });
  });

  test("unknown, deprecated and other-version members throw", async () => {
    const otherVersionMember = version === 13 ? "ChatMessage.applyMode" : "ChatMessage.applyRollMode";
    for (const member of [
      "game.socket",
      "foundry.utils.duplicate",
      "CONFIG.statusEffects",
      "renderTemplate",
      otherVersionMember,
    ]) {
      await expect(gm.evaluate(member)).rejects.toThrow(/deprecated|other version/);
    }
  });

  test("a parenthesized dice count is evaluated first", async () => {
    await session.queueDice(gm, [1, 8, 7, 2, 4]);
    const result = await gm.evaluate(async () => {
      const { total, dice } = await new Roll("(1d6+2)d8kh2 - 1d4").evaluate();
      return { total, dice: dice.map(({ number, faces }) => `${number}d${faces}`) };
    });
    expect(result).toEqual({ total: 11, dice: ["1d6", "3d8", "1d4"] });
    await expect(gm.evaluate(() => new Roll("(500*2)d6").evaluate())).rejects.toThrow("1000 dice");
  });

  test("an unlinked token stores a delta, and inherits other changes from its base actor", async () => {
    await owner.evaluate(async () => {
      const { actor } = canvas.tokens.placeables[0];
      await actor.update({ "system.hp.value": 1 });
      await actor.items.getName("Rope").delete();
      await actor.createEmbeddedDocuments("Item", [{ name: "Lamp", type: "gear" }]);
      await game.actors.getName("Hero").update({ "system.hp": { value: 4, max: 5 } });
    });
    await session.waitUntilIdle();
    const readTokenActors = () =>
      canvas.tokens.placeables.map(({ actor }) => [actor.system.lost, ...actor.items.map(({ name }) => name)]);
    const expected = [
      [4, "Lamp"],
      [1, "Rope"],
    ];
    expect(await owner.evaluate(readTokenActors)).toEqual(expected);
    expect(await (await session.reloadClient(observer)).evaluate(readTokenActors)).toEqual(expected);
  });

  test("an effect is stored in this version's shape and applies before derived data", async () => {
    const [lost, effect] = await gm.evaluate(async () => {
      const changes = [{ key: "system.hp.max", mode: CONST.ACTIVE_EFFECT_MODES.ADD, value: "2" }];
      const actor = await Actor.create({ name: "Blessed", type: "hero", effects: [{ name: "Vigour", changes }] });
      return [actor.system.lost, actor.toObject().effects[0]];
    });
    expect(lost).toBe(2);
    expect(effect).toMatchObject(
      version === 13 ? { changes: [{ mode: 2 }] } : { system: { changes: [{ type: "add" }] } },
    );
  });

  test("a disconnected user becomes inactive on the other clients", async () => {
    await session.disconnectClient(gm);
    expect(await owner.evaluate(() => game.users.activeGM)).toBeNull();
  });
});
