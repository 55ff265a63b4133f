import { expect, test } from "vitest";
import {
  clickAndSync,
  clickControl,
  enterText,
  openSheet,
  rollWithoutDialog,
  submitDialog,
} from "../../support/actions.js";
import { buildWorld } from "../../support/fixtures/builders.js";
import { getButton, getChip, getControl, getDialog, getLastCard } from "../../support/locators.js";
import { runConcurrently } from "../../support/network-delay.js";
import { getText, readCard } from "../../support/page-queries.js";
import { getStoredSystem } from "../../support/server-state.js";
import { startTestSession } from "../../support/session-fixtures.js";
import { targetToken } from "../../support/sidebar-actions.js";
import { createArmedGuard, createArmedKira } from "./combat-fixtures.js";

test("saves apply natural 1 and 20, and an NPC rolls morale and reaction", async () => {
  const [, gm] = await startTestSession(
    { world: buildWorld([createArmedGuard({ saves: { mental: 3 } })]) },
    "Gamemaster",
  );
  const sheet = await openSheet(gm, "Guard");
  const rollWithCircumstance = async (key, circumstance, faces) => {
    await clickControl(sheet, key);
    await clickAndSync(getChip(getDialog(gm), "Circumstance", circumstance));
    const chance = await getText(getDialog(gm).locator(".probability"));
    const { totals, verdicts } = await submitDialog(gm, faces);
    return [chance, ...totals, ...verdicts];
  };
  expect((await rollWithoutDialog(getControl(sheet, "save-physical"), [14])).verdicts).toEqual(["Success"]);
  expect((await rollWithoutDialog(getControl(sheet, "save-physical"), [13])).verdicts).toEqual(["Failure"]);
  expect(await rollWithCircumstance("save-mental", "+4", [1])).toEqual(["95%", "5", "Failure"]);
  await clickControl(sheet, "edit");
  await enterText(sheet, "saves.evasion", 19);
  await clickControl(sheet, "edit");
  expect(await rollWithCircumstance("save-evasion", "−4", [20])).toEqual(["5%", "16", "Success"]);

  expect((await rollWithoutDialog(getControl(sheet, "morale"), [4, 5])).verdicts).toEqual(["Breaks"]);
  expect(await rollWithCircumstance("morale", "+2", [4, 5])).toEqual(["91.7%", "7", "Holds"]);
  expect((await rollWithoutDialog(getControl(sheet, "reaction"), [4, 5])).verdicts).toEqual(["Warm"]);
});

test("a target's AC is hidden from the attacker, and Shock applies only up to its AC limit", async () => {
  const world = buildWorld([createArmedKira(), createArmedGuard()], { tokens: ["Guard"] });
  const [, gm, page] = await startTestSession({ world }, "Gamemaster", "Player1");
  await targetToken(page, "Guard");
  const sheet = await openSheet(page, "Kira");
  await clickControl(sheet, "tab-gear");
  await clickAndSync(getButton(sheet, "Blade"));
  expect(await getText(getDialog(page).locator(".odds"))).toBe("d20 −1 vs a secret number");
  expect(await submitDialog(page, [15, 4])).toMatchObject({
    totals: ["14"],
    verdicts: ["Miss"],
    damage: "No damage",
  });
  expect((await readCard(getLastCard(page))).terms).toContain("Unskilled −2");
  expect(await getText(getLastCard(page))).not.toContain("17");
  expect(await getText(getLastCard(gm).locator(".against"))).toBe("vs 17");
  expect(await getControl(getLastCard(gm), "apply").count()).toBe(0);

  const guardSheet = await openSheet(gm, "Guard");
  await clickControl(guardSheet, "edit");
  await enterText(guardSheet, "ac", 15);
  expect(await rollWithoutDialog(getButton(sheet, "Blade"), [2, 6])).toMatchObject({
    verdicts: ["Miss"],
    damage: "3 Shock damage",
  });
  expect(await rollWithoutDialog(getButton(sheet, "Blade"), [16, 1])).toMatchObject({
    verdicts: ["Hit"],
    damage: "3 Shock damage",
  });
  expect(await getControl(getLastCard(page), "apply").count()).toBe(0);
});

test("an NPC attacks without its skill bonus, and concurrent owners apply and undo the damage once", async () => {
  const world = buildWorld([createArmedKira({ owners: ["Player1", "Player2"] }), createArmedGuard()], {
    tokens: ["Kira"],
  });
  const [session, gm, player1, player2] = await startTestSession({ world }, "Gamemaster", "Player1", "Player2");
  const getHp = () => getStoredSystem(session, "Kira").hp.value;
  const clickConcurrently = (label) => {
    const clickButton = (page) => getButton(getLastCard(page), label).click();
    return runConcurrently(session, [player1, clickButton], [player2, clickButton]);
  };
  await targetToken(gm, "Kira");
  const sheet = await openSheet(gm, "Guard");
  const attack = await rollWithoutDialog(getButton(sheet, "Baton"), [7, 3]);
  expect(attack).toMatchObject({
    totals: ["9"],
    verdicts: ["Hit"],
    terms: ["Attack bonus +2"],
    damage: "4 damage (1d6 +1)",
  });
  await clickConcurrently("Apply");
  expect([getHp(), await getControl(getLastCard(gm), "apply").count()]).toEqual([2, 0]);
  await clickConcurrently("Undo");
  expect(getHp()).toBe(6);

  // Undo restores the HP that was lost, which can be less than the damage.
  await rollWithoutDialog(getButton(sheet, "Baton"), [7, 6]);
  await clickControl(getLastCard(player1), "apply");
  expect(getHp()).toBe(0);
  await clickAndSync(getButton(getLastCard(player2), "Undo"));
  expect(getHp()).toBe(6);

  await rollWithoutDialog(getButton(sheet, "Medkit"), [3, 4]);
  await clickControl(getLastCard(player2), "apply");
  expect(getHp()).toBe(8);
  await clickAndSync(getButton(getLastCard(player1), "Undo"));
  expect(getHp()).toBe(6);
});
