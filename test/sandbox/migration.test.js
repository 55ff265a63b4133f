/* global _replace */
import { describe, expect, onTestFinished, test } from "vitest";
import { createEmptyWorld, getUserId, startSession } from "../../tools/sandbox/node/session.ts";
import { createFixtureOptions } from "./fixture.js";

const ACTOR_ID = "Hero000000000000";
const ITEM_ID = "Rope000000000000";
const MESSAGE_ID = "Note000000000000";
const INVALID_ID = "Invalid000000000";
const TOKEN_ACTOR_UUID = `Scene.Scene00000000000.Token.Token00000000000.Actor.${ACTOR_ID}`;

/** A world in the fixture's old format: `wounds` is now `scars`, `mass` is `weight`, and `maker` is `creator`. */
function createOldWorld() {
  const createItem = () => ({
    _id: ITEM_ID,
    name: "Rope",
    type: "gear",
    system: { mass: 2 },
    flags: { fixture: { maker: "Ada" } },
  });
  const token = { _id: "Token00000000000", actorId: ACTOR_ID, delta: { system: { wounds: [7] } } };
  return {
    ...createEmptyWorld(),
    actors: [{ _id: ACTOR_ID, name: "Hero", type: "hero", system: { wounds: [1] }, items: [createItem()] }],
    items: [createItem()],
    messages: [{ _id: MESSAGE_ID, type: "note", author: getUserId("Gamemaster"), system: { mass: 2 } }],
    scenes: [{ _id: "Scene00000000000", name: "Scene", active: true, tokens: [token] }],
  };
}

describe.each([13, 14])("stored data in v%i", (version) => {
  async function connectGM(world = createOldWorld()) {
    const session = await startSession(createFixtureOptions({ foundry: version, world }));
    onTestFinished(() => session.close());
    return [session, await session.connectClient("Gamemaster")];
  }

  /** Writes the migrated `system` of `uuid` back. Resolves to the number of updated documents. */
  const saveSystem = (client, uuid, { replace = false, ...options }) =>
    client.evaluate(
      async ({ uuid, replace, options }) => {
        const document = await fromUuid(uuid);
        const { _id, system } = document.toObject();
        const replacement = game.release.generation === 13 ? { "==system": system } : { system: _replace(system) };
        const updates = [{ _id, ...(replace ? replacement : { system }) }];
        const updated = document.parent?.updateEmbeddedDocuments(document.documentName, updates, options);
        return (await (updated ?? document.constructor.updateDocuments(updates, options))).length;
      },
      { uuid, replace, options },
    );

  const getDelta = (world) => world.scenes[0].tokens[0].delta;

  test("migrateData runs on load, in memory only", async () => {
    const [session, gm] = await connectGM();
    const values = await gm.evaluate(() => [
      game.actors.getName("Hero").system.scars,
      canvas.tokens.placeables[0].actor.system.scars,
      game.actors.getName("Hero").items.getName("Rope").system.weight,
      game.items.getName("Rope").getFlag("fixture", "creator"),
      game.messages.contents[0].system.weight,
    ]);
    expect(values).toEqual([[1], [7], 2, "Ada", 2]);
    expect(session.getWorld()).toEqual(createOldWorld());
  });

  test("migrateData runs on create data and on partial update data", async () => {
    const [session, gm] = await connectGM();
    await gm.evaluate(async () => {
      await Item.create({ name: "Lamp", type: "gear", system: { mass: 4 } });
      await game.items.getName("Rope").update({ "system.mass": 5, "flags.fixture.maker": "Bo" });
    });
    const [rope, lamp] = session.getWorld().items;
    expect(lamp.system).toEqual({ weight: 4, stowed: false });
    expect(rope.system).toEqual({ mass: 2, weight: 5 });
    expect(rope.flags.fixture).toEqual({ maker: "Ada", creator: "Bo" });
  });

  test("an error in migrateData is logged, and the document loads without the unmigrated key", async () => {
    const world = createOldWorld();
    world.items[0].system.mass = "corrupt";
    const [session, gm] = await connectGM(world);
    expect(await gm.evaluate(() => game.items.getName("Rope").system.weight)).toBe(0);
    expect(session.takeErrors()).toEqual([expect.stringContaining("Failed data migration for GearModel")]);
  });

  test.each([
    [`Actor.${ACTOR_ID}`, "wounds", "scars", (world) => world.actors[0]],
    [`Actor.${ACTOR_ID}.Item.${ITEM_ID}`, "mass", "weight", (world) => world.actors[0].items[0]],
    [`Item.${ITEM_ID}`, "mass", "weight", (world) => world.items[0]],
    [`ChatMessage.${MESSAGE_ID}`, "mass", "weight", (world) => world.messages[0]],
    [TOKEN_ACTOR_UUID, "wounds", "scars", getDelta],
    [`${TOKEN_ACTOR_UUID}.Item.${ITEM_ID}`, "mass", "weight", (world) => getDelta(world).items[0]],
  ])("saving %s needs diff: false, and removing %s needs a replacement", async (uuid, oldKey, newKey, getStored) => {
    const [session, gm] = await connectGM();
    expect(await saveSystem(gm, uuid, {})).toBe(0);
    expect(await saveSystem(gm, uuid, { replace: true })).toBe(0);
    expect(session.getWorld()).toEqual(createOldWorld());

    expect(await saveSystem(gm, uuid, { diff: false })).toBe(1);
    const merged = getStored(session.getWorld()).system;
    expect(merged).toHaveProperty(oldKey);
    expect(merged).toHaveProperty(newKey, merged[oldKey]);

    expect(await saveSystem(gm, uuid, { diff: false, replace: true })).toBe(1);
    const replaced = getStored(session.getWorld()).system;
    expect(replaced).not.toHaveProperty(oldKey);
    expect(replaced).toHaveProperty(newKey, merged[oldKey]);
  });

  test("an invalid document is excluded and recorded until an update repairs it", async () => {
    const world = createOldWorld();
    const invalidItem = { _id: INVALID_ID, name: "Broken", type: "gear", system: { weight: null } };
    world.items.push(invalidItem);
    world.actors[0].items.push(invalidItem);
    const [session, gm] = await connectGM(structuredClone(world));
    expect(session.takeErrors()).toContainEqual(expect.stringContaining(`Failed to initialize Item [${INVALID_ID}]`));

    const readCollections = () =>
      [game.items, game.actors.getName("Hero").items].map((items) => [items.size, ...items.invalidDocumentIds]);
    expect(await gm.evaluate(readCollections)).toEqual([
      [1, INVALID_ID],
      [1, INVALID_ID],
    ]);
    await expect(gm.evaluate((id) => game.items.getInvalid(id), ITEM_ID)).rejects.toThrow("invalidDocumentIds");
    await gm.evaluate(async (id) => {
      await game.items.getInvalid(id).update({ "system.weight": 1 });
      await game.actors.getName("Hero").items.getInvalid(id).delete();
    }, INVALID_ID);
    expect(await gm.evaluate(readCollections)).toEqual([[2], [1]]);
  });

  test("an invalid embedded document prevents the creation of its parent", async () => {
    const [session, gm] = await connectGM();
    const items = [{ name: "Broken", type: "gear", system: { weight: null } }];
    expect(await gm.evaluate((items) => Actor.create({ name: "New", type: "hero", items }), items)).toBeUndefined();
    expect(session.takeErrors()).toEqual([expect.stringContaining("may not be null")]);
  });

  test("a document subclass sets flags in _preCreate, and setFlag and unsetFlag change them", async () => {
    const [session, gm] = await connectGM();
    await gm.evaluate(async () => {
      const item = await Item.create({ name: "Lamp", type: "gear", flags: { fixture: { lit: true } } });
      await item.setFlag("fixture", "format", 2);
      await item.unsetFlag("fixture", "lit");
    });
    expect(session.getWorld().items[1].flags).toEqual({ fixture: { creator: "Gamemaster", format: 2 } });
  });

  test("token.toObject().delta holds the unmigrated changes of an unlinked token", async () => {
    const [, gm] = await connectGM();
    const delta = await gm.evaluate(() => canvas.tokens.placeables[0].document.toObject().delta);
    expect(delta.system).toEqual({ wounds: [7] });
  });

  test.each([
    ["Actor", { name: "New", type: "hero" }, `Actor.${ACTOR_ID}`],
    ["Item", { name: "New", type: "gear" }, `Item.${ITEM_ID}`],
    ["ChatMessage", { content: "New" }, `ChatMessage.${MESSAGE_ID}`],
  ])("a preCreate%s or preUpdate hook that returns false cancels the write", async (name, data, uuid) => {
    const [session, gm] = await connectGM();
    const results = await gm.evaluate(
      async ({ name, data, uuid }) => {
        Hooks.on(`preCreate${name}`, () => false);
        Hooks.on(`preUpdate${name}`, () => false);
        return [await CONFIG[name].documentClass.create(data), await (await fromUuid(uuid)).setFlag("fixture", "a", 1)];
      },
      { name, data, uuid },
    );
    expect(results).toEqual([undefined, undefined]);
    expect(session.getWorld()).toEqual(createOldWorld());
  });

  test("an effect is inactive while its subclass suppresses it", async () => {
    const [, gm] = await connectGM();
    const states = await gm.evaluate(async () => {
      const actor = game.actors.getName("Hero");
      const item = actor.items.getName("Rope");
      const changes = [{ key: "system.hp.max", mode: 2, value: "2" }];
      const [effect] = await item.createEmbeddedDocuments("ActiveEffect", [{ name: "Boost", changes }]);
      const before = [effect.active, actor.system.hp.max];
      await item.update({ "system.stowed": true });
      return [before, [effect.active, actor.system.hp.max]];
    });
    expect(states).toEqual([
      [true, 5],
      [false, 3],
    ]);
  });

  test("one GM is active, and a world setting's onChange runs on every client", async () => {
    const [session, gm] = await connectGM();
    const clients = [gm, await session.connectClient("Assistant"), await session.connectClient("Player1")];
    await gm.evaluate(() => game.settings.set("fixture", "format", 2));
    await session.waitUntilIdle();
    for (const client of clients) {
      expect(await session.takeNotifications(client)).toEqual(["Format 2"]);
      const activeGM = await client.evaluate(() => [game.users.activeGM.name, game.user.isActiveGM]);
      expect(activeGM).toEqual(["Gamemaster", client === gm]);
    }
  });
});
