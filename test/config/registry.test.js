// The extension points that docs/architecture.md describes.
/* global sourceModules */
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { cacheByRegistry, Registry } from "../../src/config/registry.ts";
import { startSourceSession } from "../support/source-session.js";

describe("a registry", () => {
  test("keeps its entries in registration order", () => {
    const registry = new Registry("color");
    registry.addEntry("red", 1);
    registry.addEntry("blue", 2);
    expect(registry.keys).toEqual(["red", "blue"]);
    expect(registry.values).toEqual([1, 2]);
    expect([registry.getEntry("blue"), registry.findEntry("green")]).toEqual([2, undefined]);
  });

  test("throws for a duplicate key and for an unknown key", () => {
    const registry = new Registry("color");
    registry.addEntry("red", 1);
    expect(() => registry.addEntry("red", 2)).toThrow('The color "red" is already registered.');
    expect(registry.values).toEqual([1]);
    expect(() => registry.getEntry("green")).toThrow('The color "green" is not registered.');
  });

  test("invalidates a cached value with each registration, and only then", () => {
    const registries = [new Registry("color"), new Registry("shape")];
    const listKeys = vi.fn(() => registries.flatMap(({ keys }) => keys));
    const getKeys = cacheByRegistry(registries, listKeys);
    expect(getKeys()).toBe(getKeys());
    registries[1].addEntry("square", 1);
    expect([getKeys(), getKeys()]).toEqual([["square"], ["square"]]);
    expect(listKeys).toHaveBeenCalledTimes(2);
  });
});

/** Runs in the client. Registers `aim`, which adds to the attribute checks of SWN and spends a resource. */
function registerAimOption() {
  sourceModules["config/check-options.ts"].registerCheckOption({
    key: "aim",
    schema: sourceModules["config/schemas.ts"].createIntegerSchema(0, 5),
    merge: "sum",
    neutral: { value: 0 },
    linkKeywords: { aim: 1 },
    spendsResource: (aim) => aim > 2,
    requiresGm: (aim) => aim > 4,
  });
  const { addModifiers, createNonZeroModifiers } = sourceModules["rules/check.ts"];
  const addAim = (check, { aim }) => addModifiers(check, ...createNonZeroModifiers("other", aim));
  const { prototype } = CONFIG.Actor.dataModels.swnCharacter;
  const { buildSkillCheck } = prototype;
  prototype.buildSkillCheck = function (options) {
    return addAim(buildSkillCheck.call(this, options), options);
  };
  const ruleset = sourceModules["config/rulesets.ts"].RULESETS.getEntry("swn");
  const { buildAdHocCheck } = ruleset;
  ruleset.buildAdHocCheck = (bonus, options) => addAim(buildAdHocCheck(bonus, options), options);
}

describe("in a running system", () => {
  let session;
  let gm;
  let player;
  let actorUuid;

  const callCheck = (client, options) =>
    client.evaluate(
      async ([uuid, options]) => (await game.system.api.check(uuid, options)).total,
      [actorUuid, options],
    );

  const getLastMessage = () => session.getWorld().messages.at(-1);

  beforeAll(async () => {
    session = await startSourceSession();
    gm = await session.connectClient("Gamemaster");
    player = await session.connectClient("Player1");
    actorUuid = await gm.evaluate(async () => {
      return (await Actor.create({ name: "Ada", type: "swnCharacter", ownership: { default: 3 } })).uuid;
    });
    await expect(callCheck(gm, { attribute: "dex", aim: 1 })).rejects.toThrow("There is no option called “aim”.");
    for (const client of [gm, player]) await client.evaluate(registerAimOption);
    await session.waitUntilIdle();
  });

  afterAll(() => session.close());

  describe("a registered check option", () => {
    test("is accepted and validated by the API", async () => {
      await session.queueDice(player, [3, 4]);
      expect(await callCheck(player, { attribute: "dex", aim: 2 })).toBe(9);
      await expect(callCheck(player, { attribute: "dex", aim: 6 })).rejects.toThrow(/“aim” must be .*0…5.*, not 6/);
    });

    test("is stored in a request, and merged with the player's value", async () => {
      await gm.evaluate(async (uuid) => {
        await game.system.api.request({ actors: [uuid], attribute: "dex", aim: 1 });
      }, actorUuid);
      const request = getLastMessage();
      expect(request.system.data.sides[0].request).toEqual({ attribute: "dex", aim: 1 });

      await session.waitUntilIdle();
      await session.queueDice(player, [3, 4]);
      const total = await player.evaluate(
        async ([id, uuid]) => (await game.system.api.answer(game.messages.get(id), uuid, { aim: 2 })).total,
        [request._id, actorUuid],
      );
      expect(total).toBe(7 + 1 + 2);
    });

    test("is rejected for a roll that it does not change, unless it has its neutral value", async () => {
      await expect(callCheck(player, { save: "mental", aim: 1 })).rejects.toThrow(
        "The option “aim” does not apply to this roll.",
      );
      await session.queueDice(player, [12]);
      expect(await callCheck(player, { save: "mental", aim: 0 })).toBe(12);
    });

    test("cannot be set in a contest if it spends a resource", async () => {
      const createContest = (aim) =>
        gm.evaluate(
          async ([actor, aim]) => {
            await game.system.api.contest({ sides: [{ actor, attribute: "dex", aim }, { name: "Guard" }] });
          },
          [actorUuid, aim],
        );
      await expect(createContest(3)).rejects.toThrow("are spent by their owner when answering");
      await createContest(2);
      expect(getLastMessage().system.data.sides[0].request.aim).toBe(2);
    });

    test("can require a GM", async () => {
      await expect(callCheck(player, { attribute: "dex", aim: 5 })).rejects.toThrow(/\bGM\b/);
      await session.queueDice(gm, [3, 4]);
      expect(await callCheck(gm, { attribute: "dex", aim: 5 })).toBe(12);
    });

    test("is parsed and serialized as a link keyword", async () => {
      const { request, text } = await gm.evaluate(() => {
        const link = sourceModules["features/links/world-lookup.ts"].parseWorldLink("check", "aim dex 8 aim");
        return { request: link.request, text: sourceModules["features/links/serializer.ts"].serializeLink(link) };
      });
      expect(request).toEqual({ attribute: "dex", aim: 2 });
      expect(text).toBe("[[/check dex aim aim 8]]");
    });

    test("cannot be registered again", async () => {
      await expect(gm.evaluate(registerAimOption)).rejects.toThrow('The check option "aim" is already registered.');
    });
  });

  describe("a posted check", () => {
    const D10_CHECK = {
      kind: "skill",
      pool: { count: 1, sides: 10, keep: 1 },
      modifiers: [{ kind: "other", value: 1 }],
    };

    const postCheck = (check, faces) =>
      gm.evaluate(
        async (roll) => {
          const card = { kind: "check", rulesetId: "swn", difficulty: 8, sides: [{ name: "Ada", ownerIds: [], roll }] };
          return (await sourceModules["checks/post-message.ts"].postCard(card, [])).id;
        },
        { check, faces },
      );

    async function readPlayerStatus(messageId) {
      await session.waitUntilIdle();
      return player.evaluate((id) => game.system.api.status(game.messages.get(id)), messageId);
    }

    test("can use a d10", async () => {
      const { sides } = await readPlayerStatus(await postCheck(D10_CHECK, [10]));
      expect(sides).toEqual([{ name: "Ada", total: 11, outcome: "success" }]);
      expect(getLastMessage().system.data.sides[0].roll).toEqual({ check: D10_CHECK, faces: [10] });
    });

    test.each([
      ["an unknown key", { ...D10_CHECK, luck: 1 }, [10], "sides.0.roll.check.luck"],
      ["an unregistered kind", { ...D10_CHECK, kind: "gamble" }, [10], "sides.0.roll.check.kind"],
      ["a face that its die lacks", D10_CHECK, [11], "sides.0.roll"],
    ])("is rejected if it has %s", async (_, check, faces, path) => {
      const { messages } = session.getWorld();
      await expect(postCheck(check, faces)).rejects.toThrow(`the value at “${path}” is invalid`);
      expect(session.getWorld().messages).toEqual(messages);
    });

    test("can have a kind that was registered after the schema was first used", async () => {
      const check = { ...D10_CHECK, kind: "luck" };
      await expect(postCheck(check, [2])).rejects.toThrow("check.kind");
      for (const client of [gm, player]) {
        await client.evaluate(() =>
          sourceModules["config/check-kinds.ts"].registerCheckKind({ key: "luck", formatLabel: () => "Luck" }),
        );
      }
      const { sides } = await readPlayerStatus(await postCheck(check, [2]));
      expect(sides).toEqual([{ name: "Ada", total: 3, outcome: "failure" }]);
    });
  });
});
