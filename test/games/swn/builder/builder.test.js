import { expect, test } from "vitest";
import { FORMAT_VERSION } from "../../../../src/config/format-version.ts";
import { clickControl, closeWindow, openSheet, runAndSync } from "../../../support/actions.js";
import { callApi, deleteMessage, updateActor } from "../../../support/client-api.js";
import { buildItem, buildWorld } from "../../../support/fixtures/builders.js";
import { getControl } from "../../../support/locators.js";
import { getText } from "../../../support/page-queries.js";
import { getStoredMessages } from "../../../support/server-state.js";
import { FOUNDRY_VERSIONS, startTestSession } from "../../../support/session-fixtures.js";
import { BLANK_NAME, clickControls, getStoredActor, openBuilder, SCORE_FACES, startBlankSession } from "./fixtures.js";

const typeText = (builder, key, text) => runAndSync(builder.page(), () => getControl(builder, key).fill(text));

const isSubmitDisabled = (builder) => getControl(builder, "submit").evaluate(({ disabled }) => disabled);

const readCharacter = (page, name) =>
  page.evaluate((name) => {
    const { system, items } = game.actors.getName(name);
    const trainedSkills = Object.entries(system.skills).filter(([, { level }]) => level >= 0);
    return {
      scores: Object.values(system.attributes).map(({ score }) => score),
      skills: Object.fromEntries(trainedSkills.map(([key, { level }]) => [key, level])),
      hp: [system.hp.value, system.hp.max],
      effort: system.effort.max,
      attackBonus: system.attackBonus,
      saves: system.saves,
      ac: system.ac,
      credits: system.credits,
      items: items.map((item) => (item.system.quantity > 1 ? `${item.system.quantity} ${item.name}` : item.name)),
    };
  }, name);

test.each(FOUNDRY_VERSIONS)("on v%i, a player builds worked example 1, in one write", async (foundry) => {
  const { session, page, sheet } = await startBlankSession({ foundry });
  await page.evaluate(() => {
    globalThis.writeCount = 0;
    for (const hook of ["updateActor", "createItem", "updateItem"]) Hooks.on(hook, () => globalThis.writeCount++);
  });
  const builder = await openBuilder(sheet);
  await clickControls(builder, [["scoreMethod:rollScores", SCORE_FACES], "fourteen:con", "submit"]);
  await clickControls(builder, ["background:spacer", "skillMethod:tables", ["table-1:growth", [2]]]);
  await clickControls(builder, ["table-1-point-1:dex", "table-1-point-2:dex"]);
  await clickControls(builder, [
    ["table-2:learning", [4]],
    ["table-3:learning", [4]],
    "table-3-skill-spare:notice",
    "submit",
  ]);
  await clickControls(builder, ["class:expertWarrior", ["submit", [3]]]);
  await clickControls(builder, ["anyFocus:Die Hard", "generalFocus:Starfarer", "combatFocus:Gunslinger"]);
  await clickControls(builder, ["freeSkill:pilot", "submit", "equipment:gunslinger"]);
  await typeText(builder, "name", "Ilse <b>Voss</b>");
  await typeText(builder, "goal", "Buy a ship.");
  expect(await getText(builder.locator("[data-stat=hp] b"))).toBe("8");
  expect(await getText(builder.locator("h2"))).toBe("Ilse <b>Voss</b>");
  expect(await page.evaluate(() => globalThis.writeCount)).toBe(0);

  await clickControl(builder, "submit");
  expect(await page.evaluate(() => globalThis.writeCount)).toBe(1);
  expect(await readCharacter(page, "Ilse <b>Voss</b>")).toMatchObject({
    scores: [9, 14, 14, 15, 11, 5],
    hp: [8, 8],
    attackBonus: 1,
    saves: { physical: 14, evasion: 14, mental: 15 },
    ac: 14,
    credits: 100,
    items: [
      "Die Hard",
      "Starfarer",
      "Gunslinger",
      "Laser Pistol",
      "Monoblade Knife",
      "Armored Undersuit",
      "8 Power Cell, Type A",
      "Backpack",
      "Compad",
    ],
  });
  expect((await readCharacter(page, "Ilse <b>Voss</b>")).skills).toEqual({ fix: 1, pilot: 1, notice: 0, shoot: 0 });
  const { system, prototypeToken, items } = getStoredActor(session);
  expect(system).toMatchObject({ class: "expertWarrior", background: "Spacer", goal: "Buy a ship." });
  expect(prototypeToken.name).toBe("Ilse <b>Voss</b>");
  expect(new Set(items.map((item) => item.system.formatVersion))).toEqual(new Set([FORMAT_VERSION]));
  expect(getStoredMessages(session).map(({ rolls }) => rolls.length)).toEqual([6, 1, 1, 1, 1]);
  expect(await builder.count()).toBe(0);
  expect(await getControl(sheet, "buildCharacter").count()).toBe(0);
});

test("a psychic with the array and rolled credits keeps the gear and credits that they had", async () => {
  const { page, sheet } = await startBlankSession({ system: { credits: 5 }, items: [buildItem("Locket", "gear")] });
  const builder = await openBuilder(sheet);
  await clickControls(builder, ["scoreMethod:array", "score-wis:14", "submit", "background:scholar", "submit"]);
  await clickControls(builder, ["class:psychic", "discipline-1:biopsionics", "discipline-2:biopsionics"]);
  await clickControls(builder, ["technique-biopsionics:Remote Repair", ["submit", [4]]]);
  await clickControls(builder, ["anyFocus:Specialist", "anyFocus-skill:know", "freeSkill:punch", "submit"]);
  await clickControls(builder, [["equipment:rollCredits", [3, 4]], "submit"]);
  expect(await readCharacter(page, BLANK_NAME)).toMatchObject({
    scores: [9, 12, 11, 10, 14, 7],
    hp: [4, 4],
    effort: 3,
    credits: 705,
    items: ["Locket", "Specialist (Know)", "Psychic Succor", "Remote Repair", "Unarmed"],
  });
  const { dice } = await runAndSync(page, () => callApi(page, "check", `@${BLANK_NAME}`, { skill: "know" }));
  expect(dice).toHaveLength(3);
});

test("an illegal or incomplete character cannot be finished, and Back loses nothing", async () => {
  const { sheet } = await startBlankSession();
  const builder = await openBuilder(sheet);
  await clickControls(builder, ["step-class", "class:warrior", "step-foci", "anyFocus:Psychic Training"]);
  expect(await getText(getControl(builder, "anyFocus:Psychic Training"))).toContain("For psychics only");
  await clickControls(builder, ["anyFocus:Alert", "back", "back", "background:spacer", "step-equipment"]);
  expect(await getText(builder.locator(".builder-status"))).toBe("Still needed: Scores");
  expect(await isSubmitDisabled(builder)).toBe(true);

  await clickControl(builder, "random");
  expect(await getText(builder.locator(".builder-identity p"))).toContain("Level 1 · Warrior");
  expect(await getText(getControl(builder, "summary"))).toContain("Alert");
  expect(await isSubmitDisabled(builder)).toBe(false);
  await clickControl(builder, "step-background");
  expect(await getControl(builder, "skillMethod:quick").getAttribute("aria-pressed")).toBe("true");
  await clickControl(builder, "step-equipment");
  await typeText(builder, "name", "  ");
  expect(await isSubmitDisabled(builder)).toBe(true);
});

test("closing changes nothing, and a roll counts until its message is deleted, also after a reload", async () => {
  const { session, page, sheet } = await startBlankSession();
  const initialActor = structuredClone(getStoredActor(session));
  await runAndSync(page, () => page.evaluate(() => game.settings.set("core", "messageMode", "self")));
  const builder = await openBuilder(sheet);
  await clickControls(builder, [["scoreMethod:rollScores", SCORE_FACES], "fourteen:con"]);
  await closeWindow(builder);
  expect(getStoredActor(session)).toEqual(initialActor);
  expect(getStoredMessages(session).map(({ whisper }) => whisper)).toEqual([[]]);
  await openBuilder(sheet);
  expect(await getText(builder.locator(".builder-scores"))).toMatch(/Str 9.*Con 14/);

  await session.reloadClient(page);
  await openBuilder(await openSheet(page, BLANK_NAME));
  expect(await getText(builder.locator(".builder-scores"))).toMatch(/Str 9.*Con 7/);
  expect(await builder.locator("[data-key^='scoreMethod:']").count()).toBe(0);

  await runAndSync(page, () => deleteMessage(page, getStoredMessages(session)[0]._id));
  await clickControl(builder, "step-scores");
  expect(await builder.locator("[data-key^='scoreMethod:']").count()).toBe(2);
});

test("the builder closes when the GM fills in the sheet", async () => {
  const { session, sheet } = await startBlankSession();
  const builder = await openBuilder(sheet);
  const gm = await session.connectClient("Gamemaster");
  await runAndSync(gm, () => updateActor(gm, BLANK_NAME, { "system.attributes.str.score": 16 }));
  await builder.waitFor({ state: "detached" });
  expect(await getControl(sheet, "randomizeCharacter").count()).toBe(0);
});

test("Random fills a blank sheet in one click, and posts its dice", async () => {
  const { session, page, sheet } = await startBlankSession();
  await clickControl(sheet, "randomizeCharacter");
  await getControl(sheet, "randomizeCharacter").waitFor({ state: "detached" });
  const { hp, items } = await readCharacter(page, BLANK_NAME);
  expect(hp[0]).toBeGreaterThan(0);
  expect(hp[0]).toBe(hp[1]);
  expect(items.length).toBeGreaterThanOrEqual(3);
  expect(getStoredMessages(session)).toHaveLength(1);
  expect(getStoredMessages(session)[0].rolls.length).toBeGreaterThanOrEqual(7);
});

test("createRandomCharacter creates a character, and rejects bad input", async () => {
  const [session, gm, player] = await startTestSession({ world: buildWorld([]) }, "Gamemaster", "Player1");
  const createCharacter = (page, options) =>
    page.evaluate(async (options) => (await game.system.api.createRandomCharacter(options)).name, options);
  await expect(createCharacter(gm, { type: "swnNpc" })).rejects.toThrow(/type “swnNpc”.*swnCharacter/);
  await expect(createCharacter(gm)).rejects.toThrow(/supported types/);
  await expect(createCharacter(gm, { type: "swnCharacter", name: " " })).rejects.toThrow(/name/);
  await expect(createCharacter(gm, { type: "swnCharacter", level: 3 })).rejects.toThrow(/level/);
  await expect(createCharacter(player, { type: "swnCharacter" })).rejects.toThrow(/permission/);
  expect(session.getWorld().actors).toEqual([]);

  expect(await runAndSync(gm, () => createCharacter(gm, { type: "swnCharacter", name: "Oda" }))).toBe("Oda");
  const { hp, skills } = await readCharacter(gm, "Oda");
  expect(hp[0]).toBe(hp[1]);
  expect(Object.keys(skills).length).toBeGreaterThan(0);
  expect(getStoredActor(session).prototypeToken.actorLink).toBe(true);
});

test.each([
  { strengthScore: 14, expectedNames: ["Combat Rifle", "Knife", "Woven Body Armor", "Backpack", "Compad"] },
  { strengthScore: 9, expectedNames: ["Combat Rifle", "Woven Body Armor", "Compad"] },
  { strengthScore: 7, expectedNames: ["Knife", "Woven Body Armor", "Compad"] },
])("a Soldier package does not encumber Str $strengthScore", async ({ strengthScore, expectedNames }) => {
  const { page, sheet } = await startBlankSession();
  const builder = await openBuilder(sheet);
  await clickControls(builder, ["scoreMethod:array", `score-str:${strengthScore}`, "submit", "background:scholar"]);
  await clickControls(builder, ["submit", "class:expert", "submit", "anyFocus:Alert", "generalFocus:Healer"]);
  await clickControls(builder, ["freeSkill:shoot", "submit", "equipment:soldier", "submit"]);
  const result = await page.evaluate((name) => {
    const { system, items } = game.actors.getName(name);
    return { move: system.move, readiedNames: items.filter((item) => item.system.isReadied).map((item) => item.name) };
  }, BLANK_NAME);
  expect(result).toEqual({ move: 10, readiedNames: expectedNames });
});
