import { expect, test } from "vitest";
import {
  callApiAndSync,
  clickAndSync,
  clickControl,
  disableRollDialog,
  enterText,
  openSheet,
  runAndSync,
  selectOption,
  submitDialog,
} from "../../../support/actions.js";
import { updateActor } from "../../../support/client-api.js";
import { getIdForName, getTokenId } from "../../../support/fixtures/builders.js";
import { getButton, getCard, getControl, getDialog, getLastCard, getSceneTool } from "../../../support/locators.js";
import { getButtonKeys, getSheetStats, getText, getTexts } from "../../../support/page-queries.js";
import { getLastCardId, getStoredMessages, getStoredSystem } from "../../../support/server-state.js";
import { startTestSession } from "../../../support/session-fixtures.js";
import { setTargets } from "../../../support/sidebar-actions.js";
import { createPsychicWorld, TECHNIQUE_SOURCES } from "./fixtures.js";

/** Connects Player1 and `otherUsers`, and opens Sana's Abilities tab. */
async function startPsychicSession(world, ...otherUsers) {
  const [session, player, ...otherPages] = await startTestSession({ world }, "Player1", ...otherUsers);
  for (const page of [player, ...otherPages]) await disableRollDialog(page);
  const sheet = await openSheet(player, "Sana");
  await clickControl(sheet, "tab-abilities");
  return { session, player, sheet, otherPages };
}

const useTechnique = (sheet, name, faces) => clickControl(sheet, `item-${getIdForName(name)}`, faces);
const getEffort = async (sheet) => (await getSheetStats(sheet)).Effort;
const getCommitments = (sheet) => getTexts(sheet.locator(".effort-panel li > span"));

test("the compendium has one core power and the book's techniques for each discipline", () => {
  const groups = Object.groupBy(TECHNIQUE_SOURCES, ({ discipline }) => discipline);
  const countByLevel = (sources) => [
    sources.filter(({ isCore }) => isCore).length,
    ...[1, 2, 3, 4].map((level) => sources.filter((source) => source.level === level).length),
  ];
  expect(Object.entries(groups).map(([discipline, sources]) => [discipline, ...countByLevel(sources)])).toEqual([
    ["biopsionics", 1, 3, 3, 3, 2],
    ["metapsionics", 1, 3, 3, 4, 2],
    ["precognition", 1, 3, 2, 3, 2],
    ["telekinesis", 1, 3, 4, 3, 2],
    ["telepathy", 1, 2, 2, 2, 2],
    ["teleportation", 1, 2, 3, 3, 2],
  ]);
});

test("maximum Effort follows the skills until it is overridden", async () => {
  const world = createPsychicWorld({ biopsionics: 0 }, [], { sana: { effort: { max: 0 } } });
  const { player, sheet } = await startPsychicSession(world);
  expect(await getEffort(sheet)).toBe("2/2");
  await runAndSync(player, () => updateActor(player, "Sana", { "system.skills.metapsionics.level": 1 }));
  expect(await getText(sheet.locator('[data-stat="effort"] .breakdown'))).toBe(
    "Base 1 Best psychic skill +1 Better of Wis and Con +1 Metapsionics +1",
  );
  await clickControl(sheet, "tab-biography");
  await clickControl(sheet, "overrides");
  await enterText(sheet, "effort.max", "7");
  await runAndSync(player, () => updateActor(player, "Sana", { "system.effort.day": 1 }));
  expect(await getEffort(sheet)).toBe("6/7");
  await enterText(sheet, "effort.max", "");
  expect(await getEffort(sheet)).toBe("3/4");
});

test("commitments are listed by holder, and end by release or with the scene", async () => {
  const names = ["Personal Apportation", "Burdened Apportation", "Stutterjump", "Telekinetic Armory"];
  const world = createPsychicWorld({ teleportation: 3, telekinesis: 2 }, names);
  const { sheet, otherPages } = await startPsychicSession(world, "Gamemaster");
  await useTechnique(sheet, "Burdened Apportation");
  await useTechnique(sheet, "Telekinetic Armory");
  expect(await getSheetStats(sheet)).toMatchObject({ Effort: "2/5", AC: "17" });
  await useTechnique(sheet, "Stutterjump");
  await clickControl(sheet, `alternative-${getIdForName("Stutterjump")}`);
  expect(await getSheetStats(sheet)).toMatchObject({ Effort: "0/5", AC: "20" });
  expect(await getCommitments(sheet)).toEqual([
    "Stutterjump While active",
    "Telekinetic Armory While active",
    "Personal Apportation For a scene",
    "Burdened Apportation For a day",
    "Stutterjump For a day",
  ]);

  await clickAndSync(getButton(sheet, "Release: Stutterjump (While"));
  await clickAndSync(getButton(sheet, "Release: Burdened"));
  await clickAndSync(getSceneTool(otherPages[0], "newScene"));
  await clickControl(sheet, "commit-day");
  expect(await getSheetStats(sheet)).toMatchObject({ Effort: "2/5", AC: "17" });
  expect(await getCommitments(sheet)).toEqual([
    "Telekinetic Armory While active",
    "Stutterjump For a day",
    "Other use For a day",
  ]);
});

test("a renamed technique still changes its core power's cost, but not a surcharge", async () => {
  const names = ["Psychic Succor", "Mastered Succor", "Tissue Integrity Field", "Telepathic Contact", "Facile Mind"];
  const world = createPsychicWorld({ biopsionics: 2, telepathy: 1 }, [...names, "Deep Intrusion"]);
  for (const item of world.actors[0].items) item.name = item.name.toUpperCase().replace(" ", "-");
  const { session, player, sheet } = await startPsychicSession(world);
  for (const name of ["Psychic Succor", "Telepathic Contact", "Tissue Integrity Field"])
    await useTechnique(sheet, name);
  expect(await getCommitments(sheet)).toEqual(["TELEPATHIC-CONTACT For a scene", "TISSUE-INTEGRITY FIELD For a day"]);
  expect(await getText(getLastCard(player))).toContain("2d6+2");
  await useTechnique(sheet, "Deep Intrusion");
  expect(await session.takeNotifications(player)).toEqual([expect.stringContaining("adds to a core power")]);
});

test("Psychic Succor commits once a scene, and its Strain is applied, undone and limited with the healing", async () => {
  const ivo = { hp: { value: 0, max: 30 }, strain: { value: 7 } };
  const world = createPsychicWorld({ biopsionics: 2 }, ["Psychic Succor"], { ivo });
  const { session, player, sheet, otherPages } = await startPsychicSession(world, "Player2", "Gamemaster");
  const [patient, gm] = otherPages;
  const getPatientValues = () => ["hp", "strain"].map((key) => getStoredSystem(session, "Ivo")[key].value);
  await setTargets(player, "Ivo");
  const cards = [];
  while (cards.length < 3) {
    await useTechnique(sheet, "Psychic Succor", [1, 2]);
    cards.push(getCard(patient, getLastCardId(session)));
  }
  expect(await getEffort(sheet)).toBe("3/4");

  await clickControl(cards[0], "apply");
  expect(getPatientValues()).toEqual([5, 9]);
  expect(await getText(cards[0])).toContain("Ivo: +2 System Strain");
  await clickControl(cards[1], "apply");
  await clickControl(cards[2], "apply");
  expect(getPatientValues()).toEqual([10, 10]);
  expect(await session.takeNotifications(patient)).toEqual([expect.stringContaining("10 of 10 System Strain")]);
  await clickAndSync(getButton(cards[1], "Undo"));
  expect(getPatientValues()).toEqual([5, 9]);

  await clickAndSync(getSceneTool(gm, "newScene"));
  await useTechnique(sheet, "Psychic Succor");
  expect(await getCommitments(sheet)).toEqual(["Psychic Succor For a day ×2"]);
});

test("Psychic Succor at skill 0 applies only its Strain", async () => {
  const { session, player, sheet } = await startPsychicSession(
    createPsychicWorld({ biopsionics: 0 }, ["Psychic Succor"]),
  );
  await useTechnique(sheet, "Psychic Succor");
  await clickControl(getLastCard(player), "apply");
  expect(getStoredSystem(session, "Sana")).toMatchObject({ hp: { value: 12 }, strain: { value: 1 } });
});

test("an NPC spends Effort, and only its target's owner is offered the save", async () => {
  const world = createPsychicWorld({ metapsionics: 2 }, []);
  const { session, player, otherPages } = await startPsychicSession(world, "Player2", "Gamemaster");
  const [otherPlayer, gm] = otherPages;
  const sheet = await openSheet(
    gm,
    `Scene.${getIdForName("Scene")}.Token.${getTokenId(2)}.Actor.${getIdForName("Adept")}`,
  );
  await setTargets(gm, "Sana");
  await useTechnique(sheet, "Telepathic Contact");
  await useTechnique(sheet, "Telepathic Assault", [2, 2, 2, 2, 2, 1]);
  const cardId = getLastCardId(session);
  await useTechnique(sheet, "Telepathic Assault");
  expect([await getEffort(sheet), await session.takeNotifications(gm)]).toEqual([
    "0/2",
    ["Adept has no Effort left to commit."],
  ]);
  expect(await getButtonKeys(otherPlayer, cardId)).toEqual([]);

  await clickAndSync(getButton(getCard(player, cardId), "Roll Mental save for Sana"), [11]);
  expect(await getText(getLastCard(player))).toMatch(/Telepathic Assault.*14 .*Success.*Against psionics \+3/);
  await clickAndSync(getButton(getCard(player, cardId), "Saved: 5 damage"));
  expect(getStoredSystem(session, "Sana").hp.value).toBe(7);

  await clickAndSync(getSceneTool(gm, "newScene"));
  await clickAndSync(getButton(sheet, "Release: Telepathic Contact"));
  expect(await getEffort(sheet)).toBe("1/2");
});

test("a save starts at its skill level, and can subtract it", async () => {
  const names = ["Telepathic Contact", "Personal Apportation", "Offensive Apportation"];
  const world = createPsychicWorld({ telepathy: 1, teleportation: 4 }, names);
  const { session, player, otherPages } = await startPsychicSession(world, "Player2");
  await callApiAndSync(player, [], "roll", "@Sana", { item: "Telepathic Contact" });
  expect(await getButtonKeys(otherPages[0], getLastCardId(session))).toEqual([]);
  await callApiAndSync(player, [], "roll", "@Sana", { item: "Offensive Apportation" });
  expect(await getButtonKeys(player, getLastCardId(session))).toEqual([]);
  await clickControl(getLastCard(otherPages[0]), "save", [18]);
  expect(await getText(getLastCard(player))).toMatch(/Ivo.*14 .*Failure/);
});

test("torching is confirmed, pays for the technique although its loss lowers the maximum, and can be undone", async () => {
  const world = createPsychicWorld({ precognition: 0 }, ["Oracle"], { sana: { effort: { scene: 2 } } });
  const { session, player, sheet, otherPages } = await startPsychicSession(world, "Gamemaster");
  const [gm] = otherPages;
  await useTechnique(sheet, "Oracle");
  await clickControl(getDialog(player), "cancel");
  expect(getStoredMessages(session)).toEqual([]);

  await useTechnique(sheet, "Oracle");
  await submitDialog(player, [1]);
  const [torching, card] = getStoredMessages(session);
  expect([card.system.data.title, await getEffort(sheet)]).toEqual(["Oracle", "0/1"]);
  expect(await getText(getCard(gm, torching._id))).toContain("Wis permanently drops to 13.");
  await clickAndSync(getSceneTool(gm, "newScene"));
  expect(await getEffort(sheet)).toBe("1/1");
  await clickControl(getCard(gm, torching._id), "undo");
  expect([getStoredSystem(session, "Sana").attributes.wis.score, await getEffort(sheet)]).toEqual([14, "2/2"]);
});

test("torching takes the chosen attribute on a 5, reports a score below 3, and may cost HP at Metapsionics 4", async () => {
  const sana = { effort: { max: 1, day: 1 }, attributes: { cha: { score: 3 } } };
  const { session, player, sheet } = await startPsychicSession(createPsychicWorld({ metapsionics: 4 }, [], { sana }));
  await clickControl(sheet, "torch");
  await selectOption(getDialog(player), "attribute", "Cha 3");
  await submitDialog(player, [5]);
  expect(await getText(getLastCard(player))).toContain("Cha permanently drops to 2, which ends the character.");
  expect(await getControl(sheet, "torch").count()).toBe(0);

  await clickControl(sheet, "commit-scene");
  await clickControl(sheet, "torch");
  await selectOption(getDialog(player), "method", "Take 10 damage");
  await submitDialog(player);
  expect(getStoredSystem(session, "Sana")).toMatchObject({ hp: { value: 2 }, effort: { torched: 1 } });
});
