import { expect, test } from "vitest";
import {
  addItem,
  clickAndSync,
  clickControl,
  clickWithShift,
  closeWindow,
  confirmDialog,
  fillForm,
  openSheet,
  rollWithoutDialog,
  setSkillField,
  submitDialog,
} from "../../support/actions.js";
import { buildActor, buildWorld, getIdForName } from "../../support/fixtures/builders.js";
import {
  getButton,
  getChip,
  getControl,
  getDialog,
  getItemRow,
  getLastCard,
  getLastWindow,
  getSceneTool,
  getToken,
} from "../../support/locators.js";
import { getSheetStats, getText, getTexts, getTurnOrder, readCard } from "../../support/page-queries.js";
import { FOUNDRY_VERSIONS, startTestSession } from "../../support/session-fixtures.js";
import {
  clickTrackerButton,
  createActor,
  dropActorOnCanvas,
  startCombat,
  targetToken,
} from "../../support/sidebar-actions.js";

test.each(FOUNDRY_VERSIONS)(
  "a GM and two players play an evening of Stars Without Number on v%i",
  async (foundry) => {
    // Ownership and scenes are set in Foundry's own windows, so the world starts with two blank actors and a scene.
    const world = buildWorld([
      buildActor("Kira", "swnCharacter", {}, { owners: ["Player1"] }),
      buildActor("Oren", "swnCharacter", {}, { owners: ["Player2"] }),
    ]);
    world.scenes = [{ _id: getIdForName("Docks"), name: "Docks", active: true, tokens: [] }];
    const [session, gm, player1, player2] = await startTestSession(
      { foundry, world },
      "Gamemaster",
      "Player1",
      "Player2",
    );

    // Kira rolls her scores.
    let kiraSheet = await openSheet(player1, "Kira");
    await clickControl(kiraSheet, "edit");
    await session.queueDice(player1, [3, 3, 4, 5, 5, 4, 6, 4, 4, 3, 3, 3, 4, 4, 4, 2, 2, 3]);
    await clickControl(kiraSheet, "rollScores");
    await fillForm(kiraSheet, { class: "Expert", background: "Smuggler" });
    await setSkillField(kiraSheet, "sneak", "level", 1);
    await setSkillField(kiraSheet, "shoot", "level", 0);
    await session.queueDice(player1, [5]);
    await clickControl(kiraSheet, "rollHitPoints");
    await clickControl(kiraSheet, "edit");
    await clickControl(kiraSheet, "tab-gear");
    await addItem(kiraSheet, "swnWeapon", { name: "Pistol", "ammo.max": 6 });
    await addItem(kiraSheet, "swnArmor", { name: "Vest", ac: 13 });
    expect(await getSheetStats(kiraSheet)).toMatchObject({ HP: "6/6", AC: "14", Strain: "0/14", Readied: "2/5" });

    // Oren assigns his.
    let orenSheet = await openSheet(player2, "Oren");
    await clickControl(orenSheet, "edit");
    await clickControl(orenSheet, "assignScores");
    await clickAndSync(player2.locator(".mob-form [type=submit]"));
    await fillForm(orenSheet, { class: "Warrior" });
    await setSkillField(orenSheet, "stab", "level", 1);
    await session.queueDice(player2, [6]);
    await clickControl(orenSheet, "rollHitPoints");
    await clickControl(orenSheet, "edit");
    await clickControl(orenSheet, "tab-gear");
    const bladeFields = {
      name: "Blade",
      skill: "Stab",
      attribute: "Str",
      formula: "1d8",
      "shock.damage": 2,
      "shock.ac": 15,
    };
    await addItem(orenSheet, "swnWeapon", bladeFields);
    expect(await getSheetStats(orenSheet)).toMatchObject({ HP: "8/8", Attack: "+1" });
    await closeWindow(orenSheet);

    // A check.
    await clickControl(kiraSheet, "tab-skills");
    await clickControl(kiraSheet, "skill-sneak");
    await clickAndSync(getChip(getDialog(player1), "Difficulty", "8"));
    await submitDialog(player1, [3, 3]);
    expect(await readCard(getLastCard(player2))).toMatchObject({
      totals: ["8"],
      verdicts: ["Success"],
      terms: ["Dex +1", "Sneak +1"],
    });
    await closeWindow(kiraSheet);

    // The GM creates a guard, whose token rolls its own hit points.
    const guardSheet = await createActor(gm, "Guard", "swnNpc");
    await fillForm(guardSheet, { ac: 13, attackBonus: 2 });
    await addItem(guardSheet, "swnWeapon", { name: "Baton" });
    await clickControl(guardSheet, "edit");
    await closeWindow(guardSheet);
    await session.queueDice(gm, [7]);
    for (const name of ["Guard", "Kira", "Oren"]) await dropActorOnCanvas(gm, name);
    const getGuardHp = () => getText(getToken(gm, "Guard").locator("small"));
    expect(await getGuardHp()).toBe("7 / 7");

    // A contest, which the PC wins on a tie.
    for (const name of ["Kira", "Guard"]) await clickWithShift(getToken(gm, name).locator(".select"));
    await clickAndSync(getSceneTool(gm, "contest"));
    await clickAndSync(getChip(getDialog(gm), "Skill", "Sneak"));
    await clickAndSync(getButton(getDialog(gm), "Ask the players"), [4, 3]);
    await clickAndSync(getButton(getLastCard(player1), "Roll:"), [3, 3]);
    expect(await getText(getLastCard(gm).locator(".winner"))).toBe("Kira wins A PC wins a tie with an NPC.");

    // Initiative is 1d8 + Dex.
    await startCombat(gm);
    await clickTrackerButton(player1, "Roll Initiative", [6]);
    await clickTrackerButton(player2, "Roll Initiative", [2]);
    await clickTrackerButton(gm, "Roll All", [4]);
    await clickTrackerButton(gm, "Begin Combat");
    expect((await getTurnOrder(player2)).join(" ")).toBe("Kira,7 Guard,4 Oren,2");

    // Kira hits.
    await targetToken(player1, "Guard");
    kiraSheet = await openSheet(player1, "Kira");
    await clickControl(kiraSheet, "tab-gear");
    const attackCard = await rollWithoutDialog(getButton(kiraSheet, "Pistol"), [12, 3]);
    expect(attackCard).toMatchObject({ totals: ["13"], verdicts: ["Hit"], damage: "4 damage (1d6 +1)" });
    await clickControl(getLastCard(gm), "apply");
    expect(await getGuardHp()).toBe("3 / 7");

    // The guard hits back.
    await targetToken(gm, "Kira");
    await getToken(gm, "Guard").locator(".select").dblclick();
    const tokenSheet = await getLastWindow(gm);
    expect(await rollWithoutDialog(getButton(tokenSheet, "Baton"), [12, 4])).toMatchObject({
      totals: ["14"],
      verdicts: ["Hit"],
    });
    await clickControl(getLastCard(player1), "apply");
    expect(await getSheetStats(kiraSheet)).toMatchObject({ HP: "2/6" });

    // Oren misses, but his Shock damage reduces the guard to 0 HP.
    await targetToken(player2, "Guard");
    orenSheet = await openSheet(player2, "Oren");
    await clickControl(orenSheet, "tab-gear");
    expect(await rollWithoutDialog(getButton(orenSheet, "Blade"), [2, 8])).toMatchObject({
      verdicts: ["Miss"],
      damage: "3 Shock damage",
    });
    await clickControl(getLastCard(gm), "apply");
    expect(await getGuardHp()).toBe("0 / 7");

    // A night's rest, and a new level.
    await clickControl(kiraSheet, "rest");
    await confirmDialog(player1);
    expect(await getSheetStats(kiraSheet)).toMatchObject({ HP: "3/6" });
    await clickControl(kiraSheet, "edit");
    await clickControl(kiraSheet, "levelUp");
    await session.queueDice(player1, [4, 4]);
    await confirmDialog(player1);
    await clickControl(kiraSheet, "buy-shoot");
    await clickControl(kiraSheet, "buy-notice");
    await clickControl(kiraSheet, "edit");

    // Everyone reloads.
    const pages = [gm, player1, player2];
    const getChatLogs = () => Promise.all(pages.map((page) => getTexts(page.locator("#chat .mob"))));
    const logsBefore = await getChatLogs();
    for (const page of pages) await session.reloadClient(page);
    expect(await getChatLogs()).toEqual(logsBefore);
    expect(await getGuardHp()).toBe("0 / 7");
    expect((await getTurnOrder(gm)).join(" ")).toBe("Kira,7 Guard,4 Oren,2");
    kiraSheet = await openSheet(player1, "Kira");
    expect(await getText(kiraSheet.locator(".subtitle .muted"))).toBe("Level 2 · Expert · Smuggler");
    expect(await getSheetStats(kiraSheet)).toMatchObject({ HP: "7/10", AC: "14", Attack: "+1" });
    expect(await getText(getControl(kiraSheet, "skill-shoot"))).toBe("Shoot Dex · level 1 +2");
    expect(await getText(getControl(kiraSheet, "skill-notice"))).toBe("Notice Wis · level 0 +0");
    expect(await getText(kiraSheet.locator(".callout"))).toContain("Skill points to spend: 1, and 0");
    await clickControl(kiraSheet, "tab-gear");
    expect(await getText(getItemRow(kiraSheet, "Pistol"))).toContain("Reload 5/6");
  },
  300_000,
);
