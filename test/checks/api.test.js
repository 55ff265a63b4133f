import { expect, test } from "vitest";
import { clickSheetControl } from "../support/actions.js";
import { callApi } from "../support/client-api.js";
import { createGuard, createKira, createZed } from "../support/fixtures/actors.js";
import { buildActor, buildWorld, PLAYER_OWNED } from "../support/fixtures/builders.js";
import { getDialog, getLastCard } from "../support/locators.js";
import { getMessageCount, readCard } from "../support/page-queries.js";
import { getStoredMessages } from "../support/server-state.js";
import { startTestSession } from "../support/session-fixtures.js";

const createWorld = () =>
  buildWorld([createKira(), createZed(), createGuard(), buildActor("Mook", "swnNpc", { skillBonus: 2 }, PLAYER_OWNED)]);

const INVALID_CALLS = [
  ["@Kira", { skill: "snek" }, "no skill called “snek”"],
  ["@Kira", { skill: ["sneak", "snek"] }, "no skill called “snek”"],
  ["@Zed", { skill: "sneak" }, "no skill called “sneak”"],
  ["@Kira", { skill: "sneak", attribute: "luck" }, "no attribute called “luck”"],
  ["@Zed", { skill: "nature", attribute: "dex" }, "no attribute called “dex”"],
  ["@Kira", { skill: "telepathy" }, "Telepathy cannot be attempted without training"],
  ["@Kira", { skill: "fix", trainedOnly: true }, "Fix cannot be attempted without training"],
  ["@Kira", { skill: "telepathy", trainedOnly: false }, "Only a GM"],
  ["@Kira", { skill: "sneak", uncapped: true }, "Only a GM"],
  ["@Zed", { skill: "reflexes", adjacent: "sorcery" }, "“sorcery” cannot be an adjacent skill"],
  ["@Zed", { skill: "reflexes", adjacent: "juggling" }, "no skill called “juggling”"],
  ["@Zed", { skill: "lore", adjacent: "nature" }, "needs training in the skill rolled"],
  ["@Kira", { skill: "sneak", difficulty: 8.5 }, /“difficulty” must be a whole number.*not 8\.5/],
  ["@Kira", { skill: "sneak", difficulty: "8" }, '“difficulty” must be a whole number, not "8"'],
  ["@Kira", { skill: "sneak", circumstance: "+1" }, '“circumstance” must be a whole number, not "+1"'],
  ["@Kira", { skill: "sneak", secret: "yes" }, "“secret” must be"],
  ["@Kira", { skill: 5 }, "“skill” must be"],
  ["@Kira", { skill: "sneak", dificulty: 8 }, "no option called “dificulty”"],
  ["@Kira", { skill: [] }, "Pick a skill or an attribute"],
  ["@Guard", {}, "You do not own Guard"],
  [null, { skill: "sneak" }, "not a character or NPC"],
  ["@Zed", { skill: "nature", peripheral: true }, "“peripheral” does not apply"],
  ["@Zed", { skill: [{ skill: "nature", peripheral: true }, "lore"] }, "“peripheral” does not apply"],
  ["@Zed", { skill: "nature", dice: 3 }, "“dice” does not apply"],
  ["@Kira", { skill: "sneak", fitsRole: false }, "“fitsRole” does not apply"],
  ["@Kira", { skill: "sneak", advantage: 1 }, "“advantage” does not apply"],
  ["@Kira", { skill: "sneak", adjacent: "pilot" }, "“adjacent” does not apply"],
  ["@Kira", { skill: "sneak", fate: true }, "“fate” does not apply"],
  ["@Kira", { skill: "sneak", save: "mental", difficulty: null }, "“skill” does not apply"],
  ["@Kira", { save: "mental", difficulty: 8 }, "“difficulty” does not apply"],
  ["@Zed", { skill: "reflexes", adjacent: "nature", attribute: "mighty" }, "“attribute” does not apply"],
];

test("`check` returns the complete result, and `odds` the exact probability", async () => {
  const [session, page] = await startTestSession({ world: createWorld() }, "Player1");
  const rollCheck = async (actorReference, options, faces) => {
    await session.queueDice(page, faces);
    return callApi(page, "check", actorReference, options);
  };
  const getOdds = (actorReference, options) => callApi(page, "odds", actorReference, options);

  expect(
    await rollCheck("@Kira", { skill: "notice", difficulty: 8, peripheral: true, circumstance: -1 }, [1, 6, 5]),
  ).toEqual({
    skill: "notice",
    attribute: "wis",
    dice: [1, 6, 5],
    modifiers: [
      { label: "Wis", value: -1 },
      { label: "Notice", value: 1 },
      { label: "Circumstances", value: -1 },
    ],
    total: 10,
    difficulty: 10,
    outcome: "success",
    damage: null,
    message: getStoredMessages(session)[0]._id,
  });
  expect(await rollCheck("@Zed", { attribute: "deft", advantage: -1, post: false }, [4, 1, 3, 1])).toEqual({
    skill: null,
    attribute: "deft",
    dice: [4, 1, 3, 1],
    modifiers: [{ label: "Deft", value: 3 }],
    total: 4,
    difficulty: null,
    outcome: null,
    damage: null,
    message: null,
  });
  expect(await getMessageCount(page)).toBe(1);

  const getBestSkill = async (skill, difficulty) =>
    (await callApi(page, "check", "@Kira", { skill, difficulty, post: false })).skill;
  expect(await getBestSkill(["fix", "telepathy", "sneak"], 8)).toBe("sneak");
  expect(await getBestSkill([{ skill: "pilot", peripheral: true }, "sneak"], 8)).toBe("sneak");
  // Notice (3d6 + 0) is better than Dex/Exert (2d6 + 1), unless the difficulty exceeds its maximum total.
  const similarSkills = [{ skill: "exert", attribute: "dex" }, "notice"];
  expect([await getBestSkill(similarSkills, 8), await getBestSkill(similarSkills, 13)]).toEqual(["notice", "exert"]);

  expect(await rollCheck("@Mook", { difficulty: 8 }, [3, 3])).toMatchObject({ total: 8, attribute: null });
  expect(await rollCheck("@Mook", { fitsRole: false }, [3, 3])).toMatchObject({ total: 6, modifiers: [] });

  const lenientCalls = [
    ["@Mook", null, [3, 3], 8],
    ["@Kira", { skill: " Sneak ", attribute: "DEX", difficulty: null, circumstance: null }, [3, 3], 8],
    ["@Kira", { skill: null, attribute: "Dex", advantage: 0, fitsRole: true }, [3, 3], 7],
    ["@Zed", { skill: "Reflexes", adjacent: "Domain Knowledge (Lockpicking)", peripheral: false }, [2], 10],
    ["@Zed", { skill: "nature", circumstance: [2, 1] }, [2], 13],
  ];
  for (const [actorReference, options, faces, total] of lenientCalls)
    expect(await rollCheck(actorReference, options, faces)).toMatchObject({ total });

  expect(await getOdds("@Kira", { skill: ["fix", "sneak"], difficulty: 8 })).toBeCloseTo(26 / 36, 12);
  expect(await getOdds("@Kira", { skill: "sneak", difficulty: 8, peripheral: true })).toBeCloseTo(15 / 36, 12);
  expect(await getOdds("@Zed", { skill: "nature", difficulty: 7 })).toBeCloseTo(215 / 216, 12);
  expect(await getOdds("@Zed", { skill: "reflexes", adjacent: "lockpicking", difficulty: 11 })).toBeCloseTo(4 / 6, 12);
  expect([await getOdds("@Mook", { difficulty: 0 }), await getOdds("@Mook", { difficulty: 15 })]).toEqual([1, 0]);
  const getOddsType = () => typeof game.system.api.odds(game.user.character, { skill: "sneak", difficulty: 8 });
  expect(await page.evaluate(getOddsType)).toBe("number");
});

test("invalid input is rejected with its cause, and nothing is posted, spent or opened", async () => {
  const [session, page] = await startTestSession({ world: createWorld() }, "Player1");
  const worldBefore = structuredClone(session.getWorld());
  for (const [actorReference, options, errorMessage] of INVALID_CALLS) {
    await expect(callApi(page, "check", actorReference, options)).rejects.toThrow(errorMessage);
    await expect(callApi(page, "check", actorReference, { ...options, dialog: true })).rejects.toThrow(errorMessage);
    await expect(callApi(page, "odds", actorReference, { difficulty: 8, ...options })).rejects.toThrow(errorMessage);
  }
  await expect(callApi(page, "check", "@Kira", "sneak")).rejects.toThrow("“options” must be");
  await expect(callApi(page, "odds", "@Kira", { skill: "sneak" })).rejects.toThrow("need a difficulty");
  const rollWithNaN = () =>
    game.system.api.check(game.user.character, { skill: "sneak", difficulty: NaN }).catch(({ message }) => message);
  expect(await page.evaluate(rollWithNaN)).toMatch(/“difficulty” must be a whole number.*NaN/);
  await expect(callApi(page, "answer", null, "@Kira", { post: false })).rejects.toThrow("“post” does not apply");

  await clickSheetControl(page, "Kira", "skill-telepathy");
  expect(await session.takeNotifications(page)).toEqual(["Telepathy cannot be attempted without training."]);
  expect(await getDialog(page).count()).toBe(0);
  expect(session.getWorld()).toEqual(worldBefore);
});

test("the keys that a preCheck hook adds to a check are dropped, and its other changes are kept", async () => {
  const [session, page] = await startTestSession({ world: createWorld() }, "Player1");
  await page.evaluate(() => {
    Hooks.on("meetOrBeat.preCheck", (_, check) => {
      Object.assign(check, {
        moduleFlag: true,
        moduleData: {},
        targetNumber: 9,
        pool: { ...check.pool, color: "red" },
      });
    });
  });
  await session.queueDice(page, [3, 4]);
  expect(await callApi(page, "check", "@Kira", { skill: "sneak" })).toMatchObject({ total: 9, outcome: "success" });
  expect(JSON.stringify(session.getWorld().messages.at(-1).system)).not.toMatch(/moduleFlag|moduleData|color/);
});

test("the hooks run for each side of a contest, and a cancelled side still has to roll", async () => {
  const [session, gm] = await startTestSession({ world: createWorld() }, "Gamemaster");
  await gm.evaluate(() => {
    globalThis.hookCalls = [];
    Hooks.on("meetOrBeat.preCheck", (actor, check) => {
      globalThis.hookCalls.push(["preCheck", actor?.name ?? null]);
      check.moduleFlag = true;
      return actor?.name !== "Kira";
    });
    Hooks.on("meetOrBeat.check", ({ name }, { total }) => globalThis.hookCalls.push(["check", name, total]));
  });
  await session.queueDice(gm, [1, 2, 3, 4]);
  const sides = [{ actor: "@Kira", skill: "sneak" }, { name: "Thug", bonus: 0 }, { actor: "@Guard" }];
  const id = await callApi(gm, "contest", { sides, rollAll: true });
  expect(await gm.evaluate(() => globalThis.hookCalls)).toEqual([
    ["preCheck", "Kira"],
    ["preCheck", null],
    ["preCheck", "Guard"],
    ["check", "Guard", 8],
  ]);
  expect(await callApi(gm, "status", `#${id}`)).toMatchObject({
    done: false,
    sides: [{ total: null }, { total: 3 }, { total: 8 }],
  });
});

test("a module's hooks can modify a check, cancel it, and receive its result", async () => {
  const [session, page] = await startTestSession({ world: createWorld() }, "Player1");
  await page.evaluate(() => {
    globalThis.hookCalls = [];
    Hooks.on("meetOrBeat.preCheck", (actor, check) => {
      check.modifiers.push({ kind: "other", value: 3, label: "Blessing" });
      return actor.name !== "Zed";
    });
    Hooks.on("meetOrBeat.check", (actor, { total, message }) =>
      globalThis.hookCalls.push([actor.name, total, !!message]),
    );
  });
  await session.queueDice(page, [3, 3, 1, 1]);
  await callApi(page, "check", "@Kira", { skill: "sneak" });
  await callApi(page, "check", "@Kira", { skill: "sneak", post: false });
  expect(await callApi(page, "check", "@Zed", { skill: "nature", fate: true })).toBeNull();
  await session.waitUntilIdle();

  expect(await readCard(getLastCard(page))).toMatchObject({
    terms: ["Dex +1", "Sneak +1", "Blessing +3"],
    totals: ["11"],
  });
  expect(await page.evaluate(() => globalThis.hookCalls)).toEqual([
    ["Kira", 11, true],
    ["Kira", 7, false],
  ]);
  expect(await page.evaluate(() => game.actors.getName("Zed").system.fate.value)).toBe(3);
});
