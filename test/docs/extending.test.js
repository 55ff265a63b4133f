// Extends the system as docs/architecture.md describes. The actor type is compiled from the page's own recipe.
import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { buildCached } from "../../tools/sandbox/node/cache.ts";
import { callApiAndSync, clickAndSync, enterText, openSheet, sendChatText } from "../support/actions.js";
import { callApi } from "../support/client-api.js";
import { createGuard, createKira } from "../support/fixtures/actors.js";
import { buildActor, buildEffect, buildItem, buildWorld, getIdForName } from "../support/fixtures/builders.js";
import { getDialog, getSceneTool } from "../support/locators.js";
import { getText } from "../support/page-queries.js";
import { startTestSession } from "../support/session-fixtures.js";
import { selectTokens, targetToken } from "../support/sidebar-actions.js";

const RECIPE_IMPORTS = {
  BaseActorModel: "actor/base-model.ts",
  BaseActorSheet: "sheets/actor-sheet.ts",
  createIntegerField: "foundry/fields.ts",
  createPart: "foundry/handlebars.ts",
  registerActorType: "config/document-types.ts",
  SWN_RULESET: "games/swn/ruleset.ts",
};

const readJson = async (path) => JSON.parse(await readFile(path, "utf8"));

async function buildEntrySource() {
  const page = await readFile("docs/architecture.md", "utf8");
  const [recipe] = page.match(/^\/\/ src\/games\/swn\/drone\/.*?(?=^```)/ms);
  const quotePath = (...segments) => JSON.stringify(resolve(...segments));
  return [
    `import ${quotePath("test/docs/extension-entry.js")};`,
    ...Object.entries(RECIPE_IMPORTS).map(([name, path]) => `import { ${name} } from ${quotePath("src", path)};`),
    recipe,
    'Hooks.once("init", registerDrone);',
  ].join("\n");
}

async function writeExtendedSystem(directory) {
  const manifest = { ...(await readJson("system.json")), esmodules: ["entry.ts"], packs: [] };
  manifest.documentTypes.Actor.swnDrone = manifest.documentTypes.Item.program = { htmlFields: ["notes"] };
  const strings = await readJson("lang/en.json");
  strings.TYPES.Actor.swnDrone = "Drone";
  strings.TYPES.Item.program = "Program";
  strings.MOB.Model.Drone = { FIELDS: { range: { label: "Range" } } };
  Object.assign(strings.MOB.Model.Item.FIELDS, { skills: { label: "Skills" }, requirements: { label: "Requires" } });
  await cp("templates", join(directory, "templates"), { recursive: true });
  await writeFile(join(directory, "templates/games/swn/sheets/drone.hbs"), '<div>{{mobField "range"}}</div>');
  await writeFile(
    join(directory, "templates/sheets/program.hbs"),
    '<div>{{mobField "skills"}} {{mobField "requirements"}}</div>',
  );
  await mkdir(join(directory, "lang"));
  await writeFile(join(directory, "lang/en.json"), JSON.stringify(strings));
  await writeFile(join(directory, "system.json"), JSON.stringify(manifest));
  await writeFile(join(directory, "entry.ts"), await buildEntrySource());
}

/** Connects the GM, who has selected and targeted the drone's token. */
async function startExtendedSession() {
  const items = [buildItem("Pistol", "swnWeapon", { formula: "1d6" }), buildItem("Worm", "program")];
  const kira = createKira({}, { items, effects: [buildEffect("Deck", { "bonus.hack": 2, "bonus.ac": 1 })] });
  const actors = [buildActor("Wasp", "swnDrone", { range: 500 }), kira, createGuard()];
  const world = buildWorld(actors, { tokens: ["Wasp", "Kira", "Guard"] });
  const systemDir = await buildCached("extended-system", writeExtendedSystem);
  const [session, gm] = await startTestSession({ systemDir, world }, "Gamemaster");
  await selectTokens(gm, 0);
  await targetToken(gm, 0);
  return { session, gm };
}

test("an actor that is not a creature has a sheet, and cannot roll", async () => {
  const { gm } = await startExtendedSession();
  expect(await getText(await openSheet(gm, "Wasp"))).toContain("Range");
  await expect(callApi(gm, "check", "@Wasp", { skill: "sneak" })).rejects.toThrow("not a character or NPC");
});

test.each(["request", "contest"])("the %s dialog ignores an actor that is not a creature", async (tool) => {
  const { session, gm } = await startExtendedSession();
  await selectTokens(gm, 0, 1);
  await clickAndSync(getSceneTool(gm, tool));
  expect(await session.takeNotifications(gm)).toEqual([]);
  const text = await getText(getDialog(gm));
  expect(text).toContain("Kira");
  expect(text).not.toContain("Wasp");
});

test("a contest command ignores a target that is not a creature", async () => {
  const { session, gm } = await startExtendedSession();
  await selectTokens(gm, 0, 1, 2);
  await sendChatText(gm, "/contest sneak");
  await session.waitUntilIdle();
  expect(await session.takeNotifications(gm)).toEqual([]);
  expect(session.getWorld().messages.at(-1).system.data.sides).toMatchObject([{ name: "Kira" }, { name: "Guard" }]);
});

test("an attack on an actor that is not a creature has no difficulty", async () => {
  const { gm } = await startExtendedSession();
  const result = await callApiAndSync(gm, [15, 4], "check", "@Kira", { item: "Pistol" });
  expect(result).toMatchObject({ difficulty: null, outcome: null });
});

test("effects can change the bonus of a new check kind, and a bonus of the ruleset", async () => {
  const { gm } = await startExtendedSession();
  const bonus = await gm.evaluate(() => game.actors.getName("Kira").system.bonus);
  expect(bonus).toEqual({
    hack: 2,
    ac: 1,
    check: 0,
    attack: 0,
    save: 0,
    spell: 0,
    defense: 0,
    damage: 0,
    initiative: 0,
  });
});

test("an item's sheet validates skill names only in the fields that its model declares", async () => {
  const { session, gm } = await startExtendedSession();
  const sheet = await openSheet(gm, `Actor.${getIdForName("Kira")}.Item.${getIdForName("Worm")}`);
  await enterText(sheet, "skills", "Replication");
  await enterText(sheet, "requirements", "Program");
  expect(await session.takeNotifications(gm)).toEqual([]);
  await enterText(sheet, "requirements", "Snek");
  expect(await session.takeNotifications(gm)).toEqual(["There is no skill called “Snek”."]);
  const system = await gm.evaluate(() => game.actors.getName("Kira").items.getName("Worm").toObject().system);
  expect(system).toMatchObject({ skills: "Replication", requirements: "Program" });
});
