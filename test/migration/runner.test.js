import { setImmediate as waitForNextTask } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { FORMAT_2_STEP } from "../../src/migration/format-2/index.ts";
import { startSession } from "../../tools/sandbox/node/session.ts";
import { startSourceSession } from "../support/source-session.js";
import { clearUntypedEffort, omitOrphanedReplies } from "./intended-changes.js";
import { loadRecordedViews, loadSavedWorld, SAVED_WORLD_FILES } from "./saved-worlds.js";
import { findByName, listStoredSystems, listUnmigratedPaths, omitStats } from "./stored-documents.js";

const ROSTER_SETTING = "meet-or-beat.roster";
const VERSION_SETTING = "meet-or-beat.formatVersion";
const PROGRESS_TEXT = "Migrating the world to this version of Meet or Beat";

const loadSmallWorld = () => loadSavedWorld("format-1.json").world;

const getFirstToken = (world) => world.scenes[0].tokens[0];

const findCard = (world) => world.messages.find(({ type }) => type === "card");

async function startTestSession(options, start = startSession) {
  const session = await start(options);
  onTestFinished(() => session.close());
  return session;
}

/** Returns the session and a GM's client, after that client's load has migrated `options.world`. */
async function loadAsGm(options, start) {
  const session = await startTestSession(options, start);
  return { session, gm: await session.connectClient("Gamemaster") };
}

const setWorldVersion = (client, version) =>
  client.evaluate(async (version) => void (await game.settings.set("meet-or-beat", "formatVersion", version)), version);

/** Starts a session whose world has the current version, so that no load migrates it until the version is reset. */
function startDeferredSession(foundry, world) {
  const settings = { ...world.settings, [VERSION_SETTING]: 2 };
  return startTestSession({ foundry, world: { ...world, settings } });
}

/** Returns undefined during a reload, between the client's two connections. */
function findSocket(client) {
  try {
    return client.socket;
  } catch {
    return undefined;
  }
}

/**
 * Starts a migration on the client of `userName`, and holds its frames from the first that contains `substring`.
 * `session` is from `startDeferredSession`, because frames can be held only after a client's first load.
 */
async function startHeldMigration(session, userName, substring) {
  const client = await session.connectClient(userName);
  await setWorldVersion(client, 1);
  const previousSocket = client.socket;
  const reloadResult = Promise.allSettled([session.reloadClient(client)]);
  while ([previousSocket, undefined].includes(findSocket(client))) await waitForNextTask();
  const hold = session.holdFrames(client, substring);
  onTestFinished(hold.release);
  await hold.waitUntilHeld();
  async function resumeMigration() {
    hold.release();
    expect(await reloadResult).toMatchObject([{ status: "fulfilled" }]);
  }
  return { client, resumeMigration };
}

/** Runs in the client. Returns the text of each message in the log, by id. */
function readMessageTexts() {
  const elements = [...document.querySelectorAll("#chat .message")];
  return Object.fromEntries(
    elements.map((element) => [element.dataset.messageId, element.querySelector(".message-content").textContent]),
  );
}

/** Runs in the client. */
const readStatuses = (ids) => ids.map((id) => game.system.api.status(game.messages.get(id)));

describe.each([13, 14])("on v%i", (foundry) => {
  describe("a GM's first load", () => {
    test.each(SAVED_WORLD_FILES)("stores the actors and items of %s in format 2, and no message", async (fileName) => {
      const { world } = loadSavedWorld(fileName);
      const { session, gm } = await loadAsGm({ foundry, world });
      const migratedWorld = session.getWorld();

      const stampDocument = ({ path, system }) => ({
        path,
        system: path.startsWith("ChatMessage") ? system : { ...system, formatVersion: 2 },
      });
      // This also shows that a token's delta gains no field of its base actor.
      expect(listStoredSystems(migratedWorld)).toEqual(
        listStoredSystems(world).map(stampDocument).map(clearUntypedEffort),
      );
      expect(migratedWorld.messages).toEqual(world.messages);

      const omitSystems = (data) =>
        JSON.parse(JSON.stringify(data, (key, value) => (key === "system" ? undefined : value)));
      const { [ROSTER_SETTING]: roster } = migratedWorld.settings;
      const settings = { ...world.settings, [VERSION_SETTING]: 2, [ROSTER_SETTING]: roster };
      expect(omitSystems(omitStats(migratedWorld))).toEqual(omitSystems(omitStats({ ...world, settings })));

      expect(await session.takeNotifications(gm)).toEqual([PROGRESS_TEXT]);
    });

    test("migrates more items than one batch holds", async () => {
      const world = loadSmallWorld();
      const [item] = world.items;
      world.items = Array.from({ length: 201 }, (_, index) => ({ ...item, _id: `${index}`.padStart(16, "0") }));
      const { session } = await loadAsGm({ foundry, world: JSON.parse(JSON.stringify(world)) });
      expect(listUnmigratedPaths(session.getWorld())).toEqual([]);
    });

    test("is the only one that writes, even if the world's version is reset", async () => {
      const { session, gm } = await loadAsGm({ foundry, world: loadSmallWorld() });
      const migratedWorld = session.getWorld();
      await session.reloadClient(gm);
      expect(session.getWorld()).toEqual(migratedWorld);

      await setWorldVersion(gm, 1);
      await session.reloadClient(gm);
      // Any write would change `_stats.modifiedTime`.
      expect(session.getWorld()).toEqual(migratedWorld);
      expect(await session.takeNotifications(gm)).toEqual([]);
    });
  });

  test("a player who loads first writes nothing, sees the same cards, and can reply", async () => {
    const { world } = loadSavedWorld("format-1-complete.json");
    const session = await startTestSession({ foundry, world });
    const player = await session.connectClient("Player1");
    expect(session.getWorld()).toEqual(world);
    expect(await session.takeNotifications(player)).toEqual([]);

    const recordedCards = Object.entries(
      omitOrphanedReplies(loadRecordedViews("format-1-complete.json").messages.Player1, world),
    ).filter(([, { status }]) => typeof status === "object");
    expect(recordedCards.length).toBeGreaterThan(50);
    expect(
      await player.evaluate(
        readStatuses,
        recordedCards.map(([id]) => id),
      ),
    ).toEqual(recordedCards.map(([, { status }]) => status));

    const request = world.messages.find(({ system }) => system.facts?.sides?.[0].ask?.save === "evasion");
    await session.queueDice(player, [20]);
    await player.evaluate(async (id) => {
      await game.system.api.answer(game.messages.get(id), game.user.character);
    }, request._id);
    await session.waitUntilIdle();
    const { messages } = session.getWorld();
    expect(messages.slice(0, -1)).toEqual(world.messages);
    expect(messages.at(-1).system).toMatchObject({ formatVersion: 2, rootId: request._id, data: { type: "answer" } });
    const textsBeforeMigration = await player.evaluate(readMessageTexts);
    expect(textsBeforeMigration[request._id]).toContain("Success");

    const gm = await session.connectClient("Gamemaster");
    expect(listUnmigratedPaths(session.getWorld())).toEqual([]);
    expect(await player.evaluate(readMessageTexts)).toEqual(textsBeforeMigration);
    const [status] = await gm.evaluate(readStatuses, [request._id]);
    expect(status.sides[0]).toMatchObject({ name: "Mara", outcome: "success" });
  });

  describe("a migration in progress", () => {
    test("resumes after a disconnection, with the same result", async () => {
      const world = loadSmallWorld();
      const { session: referenceSession } = await loadAsGm({ foundry, world });
      const session = await startDeferredSession(foundry, world);
      const { client } = await startHeldMigration(session, "Gamemaster", '"name":"Item","parentUuid":null');
      const progress = await client.evaluate(() => document.querySelector("#notifications progress").value);
      expect(progress).toSatisfy((fraction) => fraction > 0 && fraction < 1);

      await session.disconnectClient(client);
      const interruptedWorld = session.getWorld();
      expect(listUnmigratedPaths(interruptedWorld)).toEqual(world.items.map(({ _id }) => `Item.${_id}`));
      expect(interruptedWorld.settings[VERSION_SETTING]).toBe(1);

      await session.reloadClient(client);
      expect(omitStats(session.getWorld())).toEqual(omitStats(referenceSession.getWorld()));
      expect(session.getWorld().actors).toEqual(interruptedWorld.actors);
    });

    test("has the same result if a second GM runs it concurrently", async () => {
      const world = loadSmallWorld();
      world.users.push({ ...world.users[0], _id: "Assistant0000000", name: "Assistant", role: 3 });
      const { session: referenceSession } = await loadAsGm({ foundry, world });
      const session = await startDeferredSession(foundry, world);
      const { client, resumeMigration } = await startHeldMigration(session, "Assistant", "operation");

      // The Gamemaster becomes the active GM while the Assistant's run is held.
      const gmConnection = session.connectClient("Gamemaster");
      await expect.poll(() => session.getWorld().settings[VERSION_SETTING], { timeout: 30_000 }).toBe(2);
      await resumeMigration();
      const gm = await gmConnection;
      expect(omitStats(session.getWorld())).toEqual(omitStats(referenceSession.getWorld()));
      for (const gmClient of [gm, client]) expect(await session.takeNotifications(gmClient)).toEqual([PROGRESS_TEXT]);
    });

    test("is not started by a GM who is not the active GM", async () => {
      const world = loadSmallWorld();
      world.users.push({ ...world.users[0], _id: "Assistant0000000", name: "Assistant", role: 3 });
      const session = await startDeferredSession(foundry, world);
      await setWorldVersion(await session.connectClient("Gamemaster"), 1);
      await session.connectClient("Assistant");
      expect(listUnmigratedPaths(session.getWorld())).toEqual(listUnmigratedPaths(world));
    });

    test.each([
      ["an actor", "Mara", (world) => findByName(world.actors, "Mara").system],
      ["an unlinked token", "Guard", (world) => getFirstToken(world).delta.system],
    ])("keeps a player's concurrent edit of %s", async (_, name, getStoredSystem) => {
      const world = loadSmallWorld();
      findByName(world.actors, name).ownership.Player1000000000 = 3;
      const session = await startDeferredSession(foundry, world);
      const player = await session.connectClient("Player1");
      const { resumeMigration } = await startHeldMigration(session, "Gamemaster", "operation");
      await player.evaluate(async (name) => {
        const actor = canvas.tokens.placeables.find((token) => token.name === name)?.actor ?? game.actors.getName(name);
        await actor.update({ "system.hp.value": 1 });
      }, name);
      await resumeMigration();
      expect(getStoredSystem(session.getWorld())).toMatchObject({ formatVersion: 2, hp: { value: 1 } });
    });
  });

  test("malformed messages are shown as unreadable, and do not fail the migration", async () => {
    const world = loadSmallWorld();
    const [unconvertibleCard, invalidCard] = world.messages.filter(({ type }) => type === "card");
    unconvertibleCard.system.facts.sides = "none";
    invalidCard.system.facts.kind = "duel";
    const [invalidReply, unconvertibleReply] = world.messages.filter(({ type }) => type === "reply");
    invalidReply.system.facts.act = "surrender";
    unconvertibleReply.system.facts = null;

    const { session, gm } = await loadAsGm({ foundry, world });
    expect(await session.takeNotifications(gm)).toEqual([PROGRESS_TEXT]);
    expect(session.getWorld().settings[VERSION_SETTING]).toBe(2);
    expect(session.getWorld().messages).toEqual(world.messages);
    const texts = await gm.evaluate(readMessageTexts);
    for (const { _id } of [unconvertibleCard, invalidCard]) expect(texts[_id]).toContain("This card cannot be read.");
    const readReplies = (ids) => ids.map((id) => game.messages.get(id).system.reply);
    expect(await gm.evaluate(readReplies, [invalidReply._id, unconvertibleReply._id])).toEqual([null, null]);
  });

  test.each([
    ["a flag", { "flags.world.isPinned": true }, {}, {}],
    ["the recipients", { whisper: [], blind: false }, {}, {}],
    ["every field with its own value", null, { diff: false }, {}],
    ["one key of the data", { "system.data.title": "Edited" }, {}, { title: "Edited" }],
  ])("an update of %s leaves an old card readable after a reload", async (_, changes, options, expectedChanges) => {
    const world = loadSmallWorld();
    const { _id } = findCard(world);
    const { session, gm } = await loadAsGm({ foundry, world });
    const readCard = () => gm.evaluate((id) => game.messages.get(id).system.card, _id);
    const originalCard = await readCard();
    expect(originalCard).not.toBeNull();
    await gm.evaluate(
      async ({ id, changes, options }) => {
        const message = game.messages.get(id);
        await message.update(changes ?? message.toObject(), options);
      },
      { id: _id, changes, options },
    );
    await session.reloadClient(gm);
    expect(await readCard()).toEqual({ ...originalCard, ...expectedChanges });
    expect(session.takeErrors()).toEqual([]);
  });

  test("an update of an old reply keeps its thread and its other keys after a reload", async () => {
    const world = loadSmallWorld();
    const { _id, system } = world.messages.find(({ system }) => system.facts?.act === "answer");
    const { session, gm } = await loadAsGm({ foundry, world });
    const readSystem = () => gm.evaluate((id) => game.messages.get(id).toObject().system, _id);
    const expectedSystem = await readSystem();
    expectedSystem.data.round = 1;
    await gm.evaluate(async (id) => void (await game.messages.get(id).update({ "system.data.round": 1 })), _id);
    await session.reloadClient(gm);
    expect(await readSystem()).toEqual({ ...expectedSystem, rootId: system.root });
  });

  test("the subtypes of a disabled module are left unchanged, and do not fail the migration", async () => {
    const world = loadSmallWorld();
    const moduleDocuments = [
      findByName(world.actors, "Idris"),
      findByName(world.actors, "Mara").items[0],
      world.items[0],
    ];
    for (const document of moduleDocuments) document.type = "disabled-module.subtype";
    const { session, gm } = await loadAsGm({ foundry, world });
    expect(await gm.evaluate(() => game.actors.invalidDocumentIds.size)).toBe(1);
    expect(await session.takeNotifications(gm)).toEqual([PROGRESS_TEXT]);
    expect(session.getWorld().settings[VERSION_SETTING]).toBe(2);
    for (const document of moduleDocuments)
      expect(JSON.stringify(session.getWorld())).toContain(JSON.stringify(document));
    expect(session.takeErrors().filter((error) => !error.includes("disabled-module"))).toEqual([]);
  });

  test("invalid documents are left unchanged and named, and the rest is migrated", async () => {
    const world = loadSmallWorld();
    const invalidActor = findByName(world.actors, "Idris");
    invalidActor.system.class = "bard";
    const invalidItem = findByName(world.actors, "Guard").items[0];
    invalidItem.system.location = "orbit";

    const { session, gm } = await loadAsGm({ foundry, world });
    const migratedWorld = session.getWorld();
    const failedDocuments = [invalidActor, invalidItem];
    for (const document of failedDocuments) expect(JSON.stringify(migratedWorld)).toContain(JSON.stringify(document));
    const unmigratedIds = listUnmigratedPaths(migratedWorld).map((path) => path.split(".").at(-1));
    expect(unmigratedIds.toSorted()).toEqual(failedDocuments.map(({ _id }) => _id).toSorted());
    expect(migratedWorld.settings).not.toHaveProperty([VERSION_SETTING]);

    const [, warning] = await session.takeNotifications(gm);
    expect(warning).toContain("could not be migrated and are unchanged: 2.");
    for (const label of ["Idris", invalidItem.name]) expect(warning).toContain(label);
    // The sandbox logs the validation errors, as Foundry does.
    expect(session.takeErrors().filter((error) => !/bard|orbit/.test(error))).toEqual([]);
  });

  describe("data of a newer format", () => {
    const NEWER_FIELDS = { formatVersion: 3, addedField: "value" };

    test("is skipped by a migration, and an update of it is rejected with its name", async () => {
      const world = loadSmallWorld();
      const actor = findByName(world.actors, "Idris");
      const [embeddedItem] = findByName(world.actors, "Mara").items;
      const [worldItem] = world.items;
      const message = findCard(world);
      const token = getFirstToken(world);
      for (const { system } of [actor, embeddedItem, worldItem, message, token.delta])
        Object.assign(system, NEWER_FIELDS);
      const { session, gm } = await loadAsGm({ foundry, world });
      await session.takeNotifications(gm);

      const labelsByUuid = {
        [`Actor.${actor._id}`]: "Idris",
        [`Actor.Mara000000000000.Item.${embeddedItem._id}`]: `${embeddedItem.name} (Mara)`,
        [`Item.${worldItem._id}`]: worldItem.name,
        [`ChatMessage.${message._id}`]: message._id,
        [`Scene.${world.scenes[0]._id}.Token.${token._id}.Actor.${token.actorId}`]: "Guard",
      };
      for (const [uuid, label] of Object.entries(labelsByUuid)) {
        await gm.evaluate(
          async (uuid) => void (await (await fromUuid(uuid)).update({ "flags.world.edited": true })),
          uuid,
        );
        const [notification] = await session.takeNotifications(gm);
        expect(notification).toContain(label);
        expect(notification).toContain("was saved by a newer version");
      }
      const storedJson = JSON.stringify(session.getWorld());
      for (const document of [actor, embeddedItem, worldItem, message, token])
        expect(storedJson).toContain(JSON.stringify(document));
      expect(listUnmigratedPaths(session.getWorld())).toHaveLength(4);
      expect((await gm.evaluate(readMessageTexts))[message._id]).toContain("This card cannot be read.");
    });

    // Unlike v14's, the sandbox's `_replace` is not a proxy of its value.
    test.each(["merge", "item", ...(foundry === 13 ? ["replacement"] : [])])(
      "in an update, as from Import Data, is rejected (%s)",
      async (form) => {
        const { session, gm } = await loadAsGm({ foundry, world: loadSmallWorld() });
        await session.takeNotifications(gm);
        const worldBefore = session.getWorld();
        await gm.evaluate(
          async ({ form, newerFields }) => {
            const actor = game.actors.getName("Mara");
            const { type, system, items } = actor.toObject();
            Object.assign(form === "item" ? items[0].system : system, newerFields);
            const changes = { name: "Imported", type, items, [form === "replacement" ? "==system" : "system"]: system };
            await actor.update(changes, { diff: false });
          },
          { form, newerFields: NEWER_FIELDS },
        );
        expect(session.getWorld()).toEqual(worldBefore);
        expect(await session.takeNotifications(gm)).toEqual([expect.stringContaining("was saved by a newer version")]);
      },
    );

    test("in the world's version prevents the migration, and every user is warned", async () => {
      const world = loadSmallWorld();
      world.settings[VERSION_SETTING] = 3;
      const { session, gm } = await loadAsGm({ foundry, world });
      const player = await session.connectClient("Player1");
      expect(session.getWorld()).toEqual(world);
      for (const client of [gm, player]) {
        expect(await session.takeNotifications(client)).toEqual([
          expect.stringContaining("This world was saved by a newer version"),
        ]);
      }
    });

    test.each([
      ["an actor", (actor) => actor],
      ["an actor's item", (actor) => actor.items[0]],
    ])("in %s prevents the creation of the actor, which would drop the unknown fields", async (_, selectDocument) => {
      const actor = findByName(loadSmallWorld().actors, "Mara");
      Object.assign(selectDocument(actor).system, NEWER_FIELDS);
      const { session, gm } = await loadAsGm({ foundry });
      await gm.evaluate(async (data) => void (await Actor.create(data)), actor);
      expect(session.getWorld().actors.map(({ name }) => name)).toEqual([]);
      expect(await session.takeNotifications(gm)).toEqual([expect.stringContaining("was saved by a newer version")]);
    });
  });

  describe("format 1 data that arrives after the migration", () => {
    test("is stored in format 2 if it is an actor, an item or a message", async () => {
      const { actors, items, messages } = loadSmallWorld();
      const data = {
        actor: findByName(actors, "Idris"),
        item: items[0],
        messages: messages.filter(({ type }) => type !== "welcome"),
      };
      const { session, gm } = await loadAsGm({ foundry });
      await gm.evaluate(async ({ actor, item, messages }) => {
        const createdActor = await Actor.create(actor);
        await createdActor.createEmbeddedDocuments("Item", [item]);
        await Item.create(item);
        await ChatMessage.createDocuments(messages, { keepId: true });
      }, data);

      const storedWorld = session.getWorld();
      expect(listUnmigratedPaths(storedWorld)).toEqual([]);
      expect(storedWorld.actors[0].system).toMatchObject({
        ...clearUntypedEffort(data.actor).system,
        formatVersion: 2,
      });
      for (const { system } of [storedWorld.items[0], storedWorld.actors[0].items[0]]) {
        expect(system).toMatchObject({ ...data.item.system, formatVersion: 2 });
      }
      const convertMessage = ({ type, system }) => ({
        ...FORMAT_2_STEP.converters[`ChatMessage.${type}`](system),
        ...(type === "reply" && { isByPlayer: false }),
        formatVersion: 2,
      });
      const storedMessages = storedWorld.messages.filter(({ type }) => type !== "welcome");
      expect(storedMessages.map(({ system }) => system)).toEqual(data.messages.map(convertMessage));
    });

    test("is stored in format 2 if it is an item inside an actor, as in an old compendium", async () => {
      const { session, gm } = await loadAsGm({ foundry });
      await gm.evaluate(async (data) => void (await Actor.create(data)), findByName(loadSmallWorld().actors, "Mara"));
      expect(session.getWorld().actors[0].items).toHaveLength(5);
      expect(listUnmigratedPaths(session.getWorld())).toEqual([]);
    });

    test("does not damage a card if it is a partial update", async () => {
      const world = loadSmallWorld();
      const { session, gm } = await loadAsGm({ foundry, world });
      const { _id, system } = findCard(session.getWorld());
      await gm.evaluate(async (id) => void (await game.messages.get(id).update({ "system.facts.difficulty": 8 })), _id);
      expect(findCard(session.getWorld()).system).toEqual(system);
    });
  });

  test("a copy of a compendium actor is stored in format 2", async () => {
    const { session, gm } = await loadAsGm({ foundry });
    await gm.evaluate(async () => {
      const [actor] = await game.packs.get("meet-or-beat.swn-characters").getDocuments();
      await Actor.create(actor.toObject());
    });
    expect(session.getWorld().actors[0].items).not.toEqual([]);
    expect(listUnmigratedPaths(session.getWorld())).toEqual([]);
  });

  describe("a step that converts an actor type", () => {
    /** Migrates a world whose Guard and its token store the old key `courage`. */
    function migrateCourage(actorCourage, tokenCourage) {
      const world = loadSmallWorld();
      const { system } = findByName(world.actors, "Guard");
      delete system.morale;
      system.courage = actorCourage;
      getFirstToken(world).delta.system.courage = tokenCourage;
      return loadAsGm({ foundry, world, entryPath: "test/migration/actor-step-entry.js" }, startSourceSession);
    }

    test("converts world actors and token deltas", async () => {
      const { session } = await migrateCourage(9, 11);
      const world = session.getWorld();
      const originalSystem = findByName(loadSmallWorld().actors, "Guard").system;
      const { system } = findByName(world.actors, "Guard");
      expect(system).toMatchObject({ ...originalSystem, morale: 9, formatVersion: 2 });
      expect(system).not.toHaveProperty("courage");
      expect(getFirstToken(world).delta.system).toMatchObject({ hp: { value: 3 }, morale: 11, formatVersion: 2 });
      expect(listUnmigratedPaths(world)).toEqual([]);
    });

    test("sends `type` with each replacement of `system`", async () => {
      const { gm } = await migrateCourage(9, 11);
      const types = await gm.evaluate(() => ({
        actor: globalThis.requestedChanges.Actor.find(({ _id }) => _id === game.actors.getName("Guard").id).type,
        delta: globalThis.requestedChanges.Token[0].delta.type,
      }));
      expect(types).toEqual({ actor: "swnNpc", delta: "swnNpc" });
    });

    test("removes the old key from a token's delta, where it would override later edits", async () => {
      const { session, gm } = await migrateCourage(9, 11);
      await gm.evaluate(async () => void (await canvas.tokens.placeables[0].actor.update({ "system.morale": 5 })));
      await session.reloadClient(gm);
      expect.soft(await gm.evaluate(() => canvas.tokens.placeables[0].actor.system.morale)).toBe(5);
      expect(getFirstToken(session.getWorld()).delta.system).toEqual({ hp: { value: 3 }, morale: 5, formatVersion: 2 });
    });

    test("leaves an actor and a token for which it throws unchanged and read-only, and names them", async () => {
      const { session, gm } = await migrateCourage("high", "low");
      const [, warning] = await session.takeNotifications(gm);
      expect(warning).toContain("unchanged: 2. They include Guard (Scene) and Guard.");
      await gm.evaluate(async () => void (await game.actors.getName("Guard").update({ "system.ac": 12 })));
      expect(await session.takeNotifications(gm)).toEqual([expect.stringMatching(/^Guard could not be migrated/)]);

      const world = session.getWorld();
      const originalSystem = findByName(loadSmallWorld().actors, "Guard").system;
      expect(findByName(world.actors, "Guard").system).toEqual({
        ...originalSystem,
        morale: undefined,
        courage: "high",
      });
      expect(getFirstToken(world).delta.system).toEqual({ hp: { value: 3 }, courage: "low" });
    });
  });
});
