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
  "a GM and two players play an evening of OSR+ on v%i",
  async (foundry) => {
    // Ownership and scenes are set in Foundry's own windows, so the world starts with two blank actors and a scene.
    const heroes = [
      buildActor("Bryn", "osrHero", {}, { owners: ["Player1"] }),
      buildActor("Zed", "osrHero", {}, { owners: ["Player2"] }),
    ];
    const world = buildWorld(heroes, { ruleset: "osr" });
    world.scenes = [{ _id: getIdForName("Bog"), name: "Bog", active: true, tokens: [] }];
    const [session, gm, player1, player2] = await startTestSession(
      { foundry, world },
      "Gamemaster",
      "Player1",
      "Player2",
    );
    const buildScoreFields = (mighty, deft, smart) => ({
      "attributes.mighty.score": mighty,
      "attributes.deft.score": deft,
      "attributes.smart.score": smart,
    });

    // Bryn is a fighter.
    let brynSheet = await openSheet(player1, "Bryn");
    await clickControl(brynSheet, "edit");
    await fillForm(brynSheet, buildScoreFields(5, 3, 2));
    for (const skill of ["edged", "perception"]) await setSkillField(brynSheet, skill, "training", "trained");
    await clickControl(brynSheet, "edit");
    await clickControl(brynSheet, "tab-gear");
    await addItem(brynSheet, "osrWeapon", { name: "Sword", formula: 5 });
    await addItem(brynSheet, "osrArmor", { name: "Mail", ap: 2, soak: 1 });
    expect(await getSheetStats(brynSheet)).toMatchObject({ HP: "6/6", AP: "2/2", Soak: "1", Fate: "3" });
    await closeWindow(brynSheet);

    // Zed is a mage who picks locks.
    let zedSheet = await openSheet(player2, "Zed");
    await clickControl(zedSheet, "edit");
    await fillForm(zedSheet, {
      ...buildScoreFields(2, 2, 6),
      "new-domainKnowledge": "Lockpicking",
    });
    await setSkillField(zedSheet, "sorcery", "training", "trained");
    await clickControl(zedSheet, "edit");
    await clickControl(zedSheet, "tab-biography");
    await fillForm(zedSheet, { origin: "Human", class: "Mage", kit: "Burglar", caster: "Mage" });
    await clickControl(zedSheet, "tab-abilities");
    await addItem(zedSheet, "spell", { name: "Scorch", cost: 2, formula: "1d6" });

    // A check.
    await clickControl(zedSheet, "tab-skills");
    await clickControl(zedSheet, "skill-lockpicking");
    await clickAndSync(getChip(getDialog(player2), "Difficulty", "11"));
    await submitDialog(player2, [3]);
    expect(await readCard(getLastCard(player1))).toMatchObject({ totals: ["11"], verdicts: ["Success"] });
    await closeWindow(zedSheet);

    // The GM creates a troll with only a name, a bonus and a club.
    const trollSheet = await createActor(gm, "Troll", "osrNpc");
    await fillForm(trollSheet, { skillBonus: 3, "hp.max": 9 });
    await addItem(trollSheet, "osrWeapon", { name: "Club", formula: 7 });
    await closeWindow(trollSheet);
    for (const name of ["Troll", "Bryn", "Zed"]) await dropActorOnCanvas(gm, name);
    const getTrollHp = () => getText(getToken(gm, "Troll").locator("small"));

    // A contest, which the acting side wins on a tie.
    for (const name of ["Bryn", "Troll"]) await clickWithShift(getToken(gm, name).locator(".select"));
    await clickAndSync(getSceneTool(gm, "contest"));
    await clickAndSync(getChip(getDialog(gm), "Skill", "Athletics"));
    await clickAndSync(getButton(getDialog(gm), "Ask the players"), [5]);
    await clickAndSync(getButton(getLastCard(player1), "Roll:"), [3]);
    expect(await getText(getLastCard(gm).locator(".winner"))).toBe("Bryn wins The acting side wins a tie.");

    // Initiative is a d6 that does not explode, +2 with Perception.
    await startCombat(gm);
    await clickTrackerButton(player1, "Roll Initiative", [6]);
    await clickTrackerButton(player2, "Roll Initiative", [2]);
    await clickTrackerButton(gm, "Roll All", [4]);
    await clickTrackerButton(gm, "Begin Combat");
    expect((await getTurnOrder(player2)).join(" ")).toBe("Bryn,8 Troll,4 Zed,2");

    // Bryn attacks, and the troll defends at once.
    await targetToken(player1, "Troll");
    brynSheet = await openSheet(player1, "Bryn");
    await clickControl(brynSheet, "tab-gear");
    expect(await rollWithoutDialog(getButton(brynSheet, "Sword"), [2, 4])).toMatchObject({
      totals: ["9", "7"],
      damage: "5 damage",
    });
    await clickControl(getLastCard(gm), "apply");
    expect(await getTrollHp()).toBe("4 / 9");

    // The troll attacks, and Bryn defends from the card.
    await targetToken(gm, "Bryn");
    await getToken(gm, "Troll").locator(".select").dblclick();
    await rollWithoutDialog(getButton(await getLastWindow(gm), "Club"), [5]);
    await clickAndSync(getButton(getLastCard(player1), "Roll:"), [2]);
    expect(await readCard(getLastCard(player1))).toMatchObject({ totals: ["8", "5"], damage: "7 damage" });
    await clickControl(getLastCard(player1), "apply");
    expect(await getSheetStats(brynSheet)).toMatchObject({ HP: "2/6", AP: "0/2", Wounds: "0" });

    // Zed's spell beats its resistance.
    await targetToken(player2, "Troll");
    zedSheet = await openSheet(player2, "Zed");
    await clickControl(zedSheet, "tab-abilities");
    expect(await rollWithoutDialog(getButton(zedSheet, "Scorch"), [3, 4, 4])).toMatchObject({
      totals: ["11", "7"],
      damage: "4 damage (1d6)",
    });
    await clickControl(getLastCard(gm), "apply");
    expect([await getTrollHp(), (await getSheetStats(zedSheet)).MP]).toEqual(["0 / 9", "10/12"]);

    // A night's rest, and a new level.
    for (const [sheet, label] of [
      [brynSheet, "+2 HP"],
      [zedSheet, "Specialize in Sorcery"],
    ]) {
      await clickControl(sheet, "rest");
      await confirmDialog(sheet.page());
      await clickControl(sheet, "edit");
      await clickControl(sheet, "levelUp");
      await sheet.page().locator(".dialog select").selectOption({ label });
      await confirmDialog(sheet.page(), "ok");
    }

    // Everyone reloads.
    const pages = [gm, player1, player2];
    const getChatLogs = () => Promise.all(pages.map((page) => getTexts(page.locator("#chat .mob"))));
    const logsBefore = await getChatLogs();
    for (const page of pages) await session.reloadClient(page);
    expect(await getChatLogs()).toEqual(logsBefore);
    expect(await getTrollHp()).toBe("0 / 9");
    expect((await getTurnOrder(gm)).join(" ")).toBe("Bryn,8 Troll,4 Zed,2");
    brynSheet = await openSheet(player1, "Bryn");
    await clickControl(brynSheet, "tab-gear");
    expect(await getSheetStats(brynSheet)).toMatchObject({ HP: "5/8", AP: "0/2" });
    expect(await getText(getItemRow(brynSheet, "Sword"))).toContain("5 damage");
    zedSheet = await openSheet(player2, "Zed");
    expect(await getText(zedSheet.locator(".subtitle .muted"))).toBe("Level 2 · Human · Mage · Burglar");
    expect(await getSheetStats(zedSheet)).toMatchObject({ MP: "12/12" });
    expect(await getText(getControl(zedSheet, "skill-sorcery"))).toBe("Sorcery Smart ★ +8");
  },
  300_000,
);
