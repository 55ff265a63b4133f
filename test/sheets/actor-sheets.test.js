import { describe, expect, test } from "vitest";
import {
  clickAndSync,
  clickControl,
  closeWindow,
  confirmDialog,
  enterText,
  openSheet,
  rollWithoutDialog,
  setSkillField,
  submitDialog,
} from "../support/actions.js";
import { buildItem, buildWorld, getIdForName } from "../support/fixtures/builders.js";
import { getButton, getChip, getControl, getDialog, getLastCard } from "../support/locators.js";
import { getText, readCard } from "../support/page-queries.js";
import { getStoredSystem } from "../support/server-state.js";
import { FOUNDRY_VERSIONS, startTestSession } from "../support/session-fixtures.js";
import { createActor } from "../support/sidebar-actions.js";
import { createCleverKira, createUntrainedZed } from "./fixtures.js";

test("an owner sees everything, an observer all but secrets, and a limited user only the name", async () => {
  const notes = '<p>Born on Gateway.</p><section class="secret" id="secret-1"><p>A spy.</p></section>';
  const sharedActor = createCleverKira({ notes }, { items: [buildItem("Pistol", "swnWeapon")] });
  Object.assign(sharedActor.ownership, { [getIdForName("Player2")]: 2, [getIdForName("Player3")]: 1 });
  const [, ...pages] = await startTestSession({ world: buildWorld([sharedActor]) }, "Player1", "Player2", "Player3");
  const [ownerSheet, observerSheet, limitedSheet] = await Promise.all(pages.map((page) => openSheet(page, "Kira")));

  await clickControl(ownerSheet, "tab-biography");
  expect(await getText(ownerSheet.locator(".mob-notes"))).toContain("A spy.");

  expect(await getText(getControl(observerSheet, "skill-sneak"))).toBe("Sneak Dex · level 1 +2");
  const getEnabledKeys = () =>
    observerSheet
      .locator(".mob :is(input, select, button):enabled")
      .evaluateAll((elements) => elements.map(({ dataset }) => dataset.key));
  const tabs = ["skills", "combat", "gear", "abilities", "biography"].map((tab) => `tab-${tab}`);
  expect(await getEnabledKeys()).toEqual(tabs);
  await clickControl(observerSheet, "tab-gear");
  expect(await getEnabledKeys()).toEqual([
    ...tabs,
    ...["item", "expand"].map((key) => `${key}-${getIdForName("Pistol")}`),
  ]);
  await clickControl(observerSheet, "tab-biography");
  expect(await getText(observerSheet.locator(".mob-notes"))).toBe("Born on Gateway.");
  expect(await observerSheet.innerHTML()).not.toContain("A spy.");

  expect(
    await limitedSheet.locator(".mob [data-key]").evaluateAll((elements) => elements.map(({ value }) => value)),
  ).toEqual(["Kira"]);
  expect(await limitedSheet.innerHTML()).not.toMatch(/Gateway|Sneak|Level/);
});

test("a skill is editable only in edit mode, and the roll uses its attribute and pool", async () => {
  const [session, page] = await startTestSession({ world: buildWorld([createCleverKira()]) }, "Player1");
  let sheet = await openSheet(page, "Kira");
  expect(await sheet.locator(".tab :is(select, input)").count()).toBe(0);

  await clickControl(sheet, "edit");
  await setSkillField(sheet, "fix", "attribute", "dex");
  await setSkillField(sheet, "fix", "dice", 3);
  await setSkillField(sheet, "fix", "level", 2);
  expect(Object.keys(getStoredSystem(session, "Kira").skills)).toEqual(["sneak", "fix"]);
  await closeWindow(sheet);
  sheet = await openSheet(page, "Kira");
  expect(await getControl(sheet, "skill-level-fix-2").count()).toBe(0);

  await clickControl(sheet, "skill-fix");
  expect(await getChip(getDialog(page), "Attribute", "Dex +1").locator("input").isChecked()).toBe(true);
  expect(await getChip(getDialog(page), "Dice", "3d6").locator("input").isChecked()).toBe(true);
  expect(await submitDialog(page, [1, 4, 5])).toMatchObject({
    totals: ["12"],
    terms: ["Dex +1", "Fix +2", "best 2 of 3d6"],
  });
});

test("a new actor has every skill and its token defaults, however it was created", async () => {
  const [, gm] = await startTestSession({ world: buildWorld([createCleverKira()]) }, "Gamemaster");
  const createdActors = await gm.evaluate(async () => {
    const copy = { ...game.actors.contents[0].toObject(), _id: null, name: "Copy" };
    const minimalActors = ["swnCharacter", "swnNpc", "osrHero", "osrNpc"].map((type) => ({ name: type, type }));
    const boss = { name: "Boss", type: "swnNpc", prototypeToken: { actorLink: true } };
    const actors = await Actor.implementation.createDocuments([copy, ...minimalActors, boss]);
    return actors.map(({ name, type, system, prototypeToken: { actorLink, disposition, displayBars } }) => ({
      name,
      skills: Object.keys(system.skills).length,
      token: [actorLink, disposition, displayBars],
      bars: CONFIG.Actor.trackableAttributes[type].bar.filter((key) =>
        [system[key].value, system[key].max].every(Number.isInteger),
      ),
    }));
  });
  expect(createdActors).toMatchObject([
    { name: "Copy", skills: 25 },
    { name: "swnCharacter", skills: 25, token: [true, 1, 40], bars: ["hp", "strain"] },
    { name: "swnNpc", token: [false, -1, 40], bars: ["hp"] },
    { name: "osrHero", skills: 25, token: [true, 1, 40], bars: ["hp", "ap", "mp"] },
    { name: "osrNpc", skills: 25, token: [false, -1, 40], bars: ["hp", "ap", "mp"] },
    { name: "Boss", token: [true, -1, 40] },
  ]);
});

test("an NPC rolls with only a name and a bonus", async () => {
  const [, gm] = await startTestSession({ world: buildWorld([]) }, "Gamemaster");
  let sheet = await createActor(gm, "Clerk", "swnNpc");
  await enterText(sheet, "skillBonus", "+2");
  await clickControl(sheet, "edit");
  expect((await rollWithoutDialog(getButton(sheet, "In its role"), [3, 3])).totals).toEqual(["8"]);
  expect((await rollWithoutDialog(getButton(sheet, "Anything else"), [3, 3])).totals).toEqual(["6"]);
  await closeWindow(sheet);

  sheet = await createActor(gm, "Bandit", "osrNpc");
  await enterText(sheet, "skillBonus", 3);
  await clickControl(sheet, "edit");
  await clickAndSync(getButton(sheet, "In its role"));
  await submitDialog(gm, [6, 2]);
  expect(await readCard(getLastCard(gm))).toMatchObject({ totals: ["11"], terms: ["Skill bonus +3"] });
  expect((await rollWithoutDialog(getControl(sheet, "defense"), [2])).totals).toEqual(["5"]);

  // Once it has a score, it rolls as a hero does.
  await clickControl(sheet, "edit");
  await enterText(sheet, "attributes.deft.score", 4);
  await clickControl(sheet, "edit");
  expect((await rollWithoutDialog(getControl(sheet, "defense"), [2])).terms).toEqual(["Deft +4"]);
});

// The syntax that deletes a key differs between the versions.
describe.each(FOUNDRY_VERSIONS)("on v%i", (foundry) => {
  test("custom skills and specialties are added, renamed and deleted", async () => {
    const [session, page] = await startTestSession(
      { foundry, world: buildWorld([createCleverKira(), createUntrainedZed()]) },
      "Player1",
    );
    let sheet = await openSheet(page, "Kira");
    await clickControl(sheet, "edit");
    await enterText(sheet, "new-", "Déjà vu 2.0");
    await enterText(sheet, "new-", "sneak");
    await enterText(sheet, "label-dejaVu20", " ");
    expect(await session.takeNotifications(page)).toEqual([
      "There is already a skill called “sneak”.",
      "A name cannot be empty.",
    ]);
    await enterText(sheet, "label-dejaVu20", "<i>Hunch</i>");
    expect(getStoredSystem(session, "Kira").skills.dejaVu20).toMatchObject({ label: "<i>Hunch</i>", level: 0 });
    expect((await rollWithoutDialog(getControl(sheet, "skill-dejaVu20"), [3, 3])).terms).toEqual([
      "Int +2",
      "<i>Hunch</i> +0",
    ]);
    await clickControl(sheet, "delete-skill-dejaVu20");
    await confirmDialog(page);
    expect(Object.keys(getStoredSystem(session, "Kira").skills)).toEqual(["sneak"]);
    expect(await sheet.locator("[data-key^=delete-skill-]").count()).toBe(0);
    await closeWindow(sheet);

    sheet = await openSheet(page, "Zed");
    await clickControl(sheet, "edit");
    await enterText(sheet, "new-domainKnowledge", "Culture");
    await enterText(sheet, "new-crafting", "Cooking");
    await enterText(sheet, "label-cooking", "Baking");
    expect((await rollWithoutDialog(getControl(sheet, "skill-cooking"), [3])).terms).toEqual(["Smart +6", "Baking +2"]);
    await clickControl(sheet, "delete-skill-cooking");
    await confirmDialog(page);
    expect(getStoredSystem(session, "Zed").skills).toEqual({
      culture2: { base: "domainKnowledge", label: "Culture", trained: true, specialized: false, attribute: "" },
    });
  });
});
