import { expect, test } from "vitest";
import { clickSheetControl, closeWindow, openRollDialog, submitWithEnter } from "../support/actions.js";
import { callApi } from "../support/client-api.js";
import { createKira, createZed } from "../support/fixtures/actors.js";
import { buildActor, buildScores, buildWorld, PLAYER_OWNED } from "../support/fixtures/builders.js";
import { getChip, getControl, getDialog, getLastCard } from "../support/locators.js";
import { getMessageCount, getText, getTexts, readCard } from "../support/page-queries.js";
import { getStoredSystem } from "../support/server-state.js";
import { startTestSession } from "../support/session-fixtures.js";

const getSelectedChipText = (form, groupName) =>
  getText(form.getByRole("group", { name: groupName, exact: true }).locator(".chip:has(:checked) span"));

const getChance = (form) => getText(form.locator(".probability"));

test("a roll uses the stored attribute and pool; Enter submits, Shift-click skips the dialog, and closing cancels", async () => {
  const system = { attributes: buildScores({ int: 18 }), skills: { sneak: { level: 1, dice: 3, attribute: "int" } } };
  const world = buildWorld([buildActor("Vex", "swnCharacter", system, PLAYER_OWNED)]);
  const [session, page] = await startTestSession({ world }, "Player1");
  const expectedCard = { heading: "Int/Sneak", terms: ["Int +2", "Sneak +1", "best 2 of 3d6"] };

  const form = await openRollDialog(page, "Vex", "sneak");
  expect([await getSelectedChipText(form, "Attribute"), await getSelectedChipText(form, "Dice")]).toEqual([
    "Int +2",
    "3d6",
  ]);
  expect(await getText(form)).toContain("if nothing is at stake");
  await submitWithEnter(page, [2, 4, 5]);
  expect(await readCard(getLastCard(page))).toMatchObject({ ...expectedCard, faces: [2, 4, 5], totals: ["12"] });

  await session.queueDice(page, [1, 1, 2]);
  await clickSheetControl(page, "Vex", "skill-sneak", { modifiers: ["Shift"] });
  expect(await getDialog(page).count()).toBe(0);
  expect(await readCard(getLastCard(page))).toMatchObject({ ...expectedCard, totals: ["6"] });

  // Enter still submits after a click outside the controls.
  await (await openRollDialog(page, "Vex", "sneak")).locator("h2").click();
  await submitWithEnter(page, [6, 6, 6]);

  const dismissedResult = callApi(page, "check", "@Vex", { skill: "sneak", dialog: true });
  await closeWindow(getDialog(page));
  expect(await dismissedResult).toBeNull();
  expect(await getMessageCount(page)).toBe(3);
});

test("the odds update with each choice, and invalid input blocks the roll but keeps the choices", async () => {
  const [session, page] = await startTestSession({ world: buildWorld([createKira()]) }, "Player1");
  const form = await openRollDialog(page, "Kira", "sneak");
  expect(await form.locator(".probability").count()).toBe(0);
  await getChip(form, "Difficulty", "8").click();
  await expect.poll(() => getChance(form)).toBe("72.2%");
  expect(await getText(form)).toContain("Significant: a real test");
  await getChip(form, "Attribute", "Wis −1").click();
  await expect.poll(() => getChance(form)).toBe("41.7%");
  await getChip(form, "Circumstance", "+1").click();
  await expect.poll(() => getChance(form)).toBe("58.3%");
  expect(await getChip(form, "Applies", "Lift the ±2 limit").count()).toBe(0);

  await form.getByText("More", { exact: true }).click();
  const invalidInputs = [
    ["difficulty", "9x", "Difficulty must be a whole number, not “9x”.", "9"],
    ["difficulty", "8.5", "Difficulty must be a whole number, not “8.5”.", "9"],
    ["difficulty", "5000", "Difficulty must be from -999 to 999.", " 9 "],
    ["modifier", "two", "Other bonus must be a whole number, not “two”.", "+2"],
  ];
  for (const [key, invalidText, errorMessage, validText] of invalidInputs) {
    await getControl(form, key).fill(invalidText);
    await page.keyboard.press("Enter");
    await session.waitUntilIdle();
    expect(await session.takeNotifications(page)).toEqual([errorMessage]);
    expect(await getText(form.locator(".error"))).toBe(errorMessage);
    expect(await getControl(form, key).inputValue()).toBe(invalidText);
    await getControl(form, key).fill(validText);
  }
  expect(await getMessageCount(page)).toBe(0);

  await submitWithEnter(page, [3, 3]);
  expect(await readCard(getLastCard(page))).toMatchObject({
    terms: ["Wis −1", "Sneak +1", "Other +2", "Circumstances +1"],
    totals: ["9"],
    difficulties: ["vs 9"],
    verdicts: ["Success"],
  });
});

test("of several skills the best is offered first, and the GM can lift the limit", async () => {
  const [, gm] = await startTestSession({ world: buildWorld([createKira()]) }, "Gamemaster");
  const skill = ["fix", { skill: "pilot", attribute: "int", peripheral: true }, "sneak"];
  const result = callApi(gm, "check", "@Kira", { skill, difficulty: 8, circumstance: [2, 1], dialog: true });
  const form = getDialog(gm);
  expect(await getSelectedChipText(form, "Skill")).toBe("Sneak");
  await getChip(form, "Skill", "Int/Pilot").click();
  await expect.poll(() => getTexts(form.locator(".badge"))).toContain("Circumstances +2");
  await getChip(form, "Applies", "Lift the ±2 limit").click();
  await expect.poll(() => getTexts(form.locator(".badge"))).toContain("Circumstances +3");
  await submitWithEnter(gm, [2, 3]);
  expect(await result).toMatchObject({ skill: "pilot", total: 10, difficulty: 10, outcome: "success" });

  // Asking for aid posts a card, so a check that is not to be posted cannot offer it.
  const unpostedResult = callApi(gm, "check", "@Kira", { skill: "sneak", dialog: true, post: false });
  await getDialog(gm).waitFor();
  expect(await getControl(getDialog(gm), "aid").count()).toBe(0);
  await submitWithEnter(gm, [2, 3]);
  expect(await unpostedResult).toMatchObject({ total: 7, message: null });
});

test("an OSR+ hero declares advantage, help, a story tag, fate and another attribute", async () => {
  const items = [{ name: "Old debt", type: "storyTag", system: { kind: "conflict" } }];
  const world = buildWorld([createZed({}, { items })], { ruleset: "osr" });
  const [session, page] = await startTestSession({ world }, "Player1");
  async function rollWithChips(labelsByGroup, faces) {
    const form = await openRollDialog(page, "Zed", "reflexes");
    for (const [groupName, label] of Object.entries(labelsByGroup)) await getChip(form, groupName, label).click();
    await submitWithEnter(page, faces);
    const { totals, terms } = await readCard(getLastCard(page));
    return [...totals, ...terms.filter((term) => term !== "Reflexes +2")];
  }

  expect(await rollWithChips({ Advantage: "−1" }, [2, 5])).toEqual(["7", "Deft +3", "worst 1 of 2d6", "Disadvantage"]);
  expect(await rollWithChips({ Advantage: "+1", Help: "Advantage" }, [2, 5, 3])).toEqual([
    "10",
    "Deft +3",
    "best 1 of 3d6",
    "Advantage (Help)",
    "Advantage",
  ]);
  expect(await rollWithChips({ Help: "+2", "Story tag": "Old debt +2" }, [2])).toEqual([
    "11",
    "Deft +3",
    "Old debt +2",
    "Help +2",
  ]);
  expect(await rollWithChips({ Applies: "Spend a fate point" }, [2, 6, 3])).toEqual(["16", "Deft +3", "Fate ×1"]);
  expect(getStoredSystem(session, "Zed").fate.value).toBe(2);
  expect(await rollWithChips({ Attribute: "Mighty 1" }, [2])).toEqual([
    "5",
    "Mighty +1",
    "Unrelated attribute (usually Deft)",
  ]);

  await rollWithChips({ "Adjacent skill": "Lockpicking" }, [2]);
  await rollWithChips({ "Adjacent skill": "Nature" }, [2]);
  await session.reloadClient(page);
  const form = await openRollDialog(page, "Zed", "reflexes");
  const adjacentChips = form.getByRole("group", { name: "Adjacent skill" }).locator(".chip");
  expect(await getTexts(adjacentChips)).toEqual(["None", "Nature", "Lockpicking", "Athletics"]);
  expect(await getText(form)).not.toContain("Old debt");
});

test("an open dialog updates with its actor, and closes if the actor is deleted", async () => {
  const [session, gm, page] = await startTestSession({ world: buildWorld([createZed()]) }, "Gamemaster", "Player1");
  const form = await openRollDialog(page, "Zed", "nature");
  await getChip(form, "Applies", "Spend a fate point").click();
  await gm.evaluate(() => game.actors.contents[0].update({ "system.wounds": 2, "system.fate.value": 1 }).then(Boolean));
  await expect.poll(() => getTexts(form.locator(".badge"))).toContain("Wounds −2");
  await submitWithEnter(page, [2, 2]);
  expect(await readCard(getLastCard(page))).toMatchObject({ totals: ["10"] });
  expect(getStoredSystem(session, "Zed").fate.value).toBe(0);

  const pendingResult = callApi(page, "check", "@Zed", { skill: "nature", dialog: true });
  await getDialog(page).waitFor();
  await gm.evaluate(() => game.actors.contents[0].delete().then(Boolean));
  expect(await pendingResult).toBeNull();
});
