import { expect, test } from "vitest";
import {
  clickAndSync,
  clickControl,
  confirmDialog,
  enterText,
  fillForm,
  rollWithoutDialog,
  setSkillField,
} from "../../support/actions.js";
import { buildActor, buildScores, PLAYER_OWNED } from "../../support/fixtures/builders.js";
import { getButton, getChip, getControl, getDialog } from "../../support/locators.js";
import { getText, getTexts } from "../../support/page-queries.js";
import { startSheetSession } from "../../support/session-fixtures.js";
import { runInSidebarTab, setSetting } from "../../support/sidebar-actions.js";

async function openSkillsDialog(gm) {
  await runInSidebarTab(gm, "settings", (settings) => getButton(settings, "Edit skills").click());
  return getDialog(gm);
}

async function openActorSheet(type, system) {
  const context = await startSheetSession(buildActor("Ash", type, system, PLAYER_OWNED));
  return { ...context, gm: await context.session.connectClient("Gamemaster") };
}

test("the skill list follows the chosen book, and a character keeps learned skills", async () => {
  const { gm, sheet } = await openActorSheet("swnCharacter", { skills: { pilot: { level: 1 } } });
  const getSkillNames = () => getTexts(sheet.locator("[data-key^=skill-] > span"));
  const defaultSkills = await getSkillNames();
  const getSkillsAddedBy = async (book) => {
    await setSetting(gm, "skillList", book);
    expect(await getSkillNames()).not.toContain("Telepathy");
    expect(await getText(getControl(sheet, "skill-pilot"))).toBe("Pilot Dex · level 1 +1");
    return (await getSkillNames()).filter((name) => !defaultSkills.includes(name));
  };
  expect(await getSkillsAddedBy("worlds")).toEqual(["Convince", "Craft", "Magic", "Pray", "Ride", "Sail"]);
  expect(await getSkillsAddedBy("cities")).toEqual(["Drive", "Cast", "Summon"]);
});

test("the GM adds skills, bars them and changes their attributes", async () => {
  const { session, gm, page, sheet } = await openActorSheet("swnCharacter", {
    attributes: buildScores({ cha: 18 }),
  });
  const form = await openSkillsDialog(gm);
  await fillForm(form, {
    add: "Card Sharp",
    "attribute-cardSharp": "Cha",
    "attribute-know": "Cha",
    "trainedOnly-heal": true,
  });
  await enterText(form, "add", "card sharp");
  expect(await session.takeNotifications(gm)).toEqual(["There is already a skill called “card sharp”."]);
  expect(await getText(getControl(sheet, "skill-cardSharp"))).toBe("Card Sharp Cha +1");
  expect(await getText(getControl(sheet, "skill-know"))).toBe("Know Cha +1");
  await clickControl(sheet, "skill-heal");
  expect(await session.takeNotifications(page)).toEqual(["Heal cannot be attempted without training."]);

  // A character who learned a skill keeps it and its label when the GM removes it.
  await clickControl(sheet, "edit");
  await setSkillField(sheet, "cardSharp", "level", 2);
  await clickControl(form, "remove-cardSharp");
  await confirmDialog(gm);
  expect(await getControl(form, "attribute-cardSharp").count()).toBe(0);
  expect(await getText(getControl(sheet, "skill-cardSharp"))).toMatch(/^Card Sharp .* level 2/);
});

test("changing an OSR+ skill's attribute also changes its specialties, but not defense", async () => {
  const skills = { reflexes: { trained: true }, cooking: { base: "crafting", label: "Cooking", trained: true } };
  const { gm, sheet } = await openActorSheet("osrHero", {
    attributes: buildScores({ deft: 3, smart: 6 }),
    skills,
  });
  const form = await openSkillsDialog(gm);
  await clickAndSync(getChip(form, "Game", "OSR+"));
  await fillForm(form, { "attribute-reflexes": "Smart", "attribute-crafting": "Deft" });
  expect((await rollWithoutDialog(getControl(sheet, "skill-reflexes"), [3])).terms).toEqual([
    "Smart +6",
    "Reflexes +2",
  ]);
  expect((await rollWithoutDialog(getControl(sheet, "skill-cooking"), [3])).terms).toEqual(["Deft +3", "Cooking +2"]);
  expect((await rollWithoutDialog(getControl(sheet, "defense"), [3])).terms).toEqual(["Deft +3", "Reflexes +2"]);
});
