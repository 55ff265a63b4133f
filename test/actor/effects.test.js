import { describe, expect, test } from "vitest";
import {
  clickAndSync,
  clickControl,
  confirmDialog,
  rollWithoutDialog,
  setSkillField,
  submitDialog,
} from "../support/actions.js";
import { buildActor, buildEffect, buildItem, buildScores, PLAYER_OWNED } from "../support/fixtures/builders.js";
import {
  getButton,
  getChip,
  getControl,
  getDialog,
  getItemRow,
  getLastCard,
  getLastWindow,
} from "../support/locators.js";
import { getSheetStats, getText, getTexts } from "../support/page-queries.js";
import { getStoredSystem } from "../support/server-state.js";
import { FOUNDRY_VERSIONS, startSheetSession } from "../support/session-fixtures.js";

const OVERRIDE_MODE = 5;
const buildOwnedActor = (name, type, system, options) =>
  buildActor(name, type, system, { ...PLAYER_OWNED, ...options });

describe.each(FOUNDRY_VERSIONS)("Active Effects on v%i", (foundry) => {
  const openActorSheet = (actor, ...otherActors) => startSheetSession(actor, { foundry, otherActors });

  test("effects on scores, skills and checks are named in the dialog and on the card", async () => {
    const effects = [
      buildEffect("Stims", { "attributes.dex.score": 4 }),
      buildEffect("Implant", { "skills.sneak.level": 2 }),
      buildEffect("Dazed", { "bonus.check": -1 }),
      buildEffect("Warded", { "saves.mental": -3, "bonus.save": 1 }),
    ];
    const cloak = buildItem(
      "Cloak",
      "gear",
      {},
      { effects: [{ _id: "shimmerEffect000", ...buildEffect("Shimmer", { "skills.sneak.bonus": 2 }) }] },
    );
    const { page, sheet } = await openActorSheet(
      buildOwnedActor("Kira", "swnCharacter", {}, { effects, items: [cloak] }),
    );
    await clickControl(sheet, "skill-sneak");
    const expectedTerms = ["Dex (Stims) +1", "Sneak (Implant) +1", "Dazed −1", "Shimmer +2"];
    expect(await getTexts(getDialog(page).locator(".badge"))).toEqual(expectedTerms);
    await clickAndSync(getChip(getDialog(page), "Applies", "Shimmer +2"));
    expect(await submitDialog(page, [3, 3])).toMatchObject({ totals: ["7"], terms: expectedTerms.slice(0, 3) });
    expect(await rollWithoutDialog(getControl(sheet, "save-mental"), [11])).toMatchObject({
      verdicts: ["Success"],
      terms: ["Warded +1", "Warded"],
    });

    await clickControl(sheet, "tab-abilities");
    for (const name of ["Dazed", "Shimmer"]) await clickAndSync(getButton(getItemRow(sheet, name), "On"));
    await clickControl(sheet, "tab-skills");
    expect((await rollWithoutDialog(getControl(sheet, "skill-sneak"), [3, 3])).terms).toEqual(
      expectedTerms.slice(0, 2),
    );
  });

  test("an effect is created from a hero's sheet", async () => {
    const { page, sheet } = await openActorSheet(
      buildOwnedActor("Zed", "osrHero", { attributes: buildScores({ deft: 3 }) }),
    );
    await clickControl(sheet, "tab-abilities");
    await clickControl(sheet, "add-effect");
    const effectSheet = await getLastWindow(page, "[name=name]");
    await effectSheet.locator("[name=name]").fill("Blessed");
    for (const [index, [key, value]] of [
      ["skills.lore.trained", "true"],
      ["attributes.deft.advantage", "1"],
    ].entries()) {
      await clickAndSync(getButton(effectSheet, "Add change"));
      await effectSheet.locator(`[name="changes.${index}.key"]`).fill(`system.${key}`);
      await effectSheet.locator(`[name="changes.${index}.value"]`).fill(value);
    }
    await clickAndSync(getButton(effectSheet, "Submit"));
    await clickControl(sheet, "tab-skills");
    const { totals, terms } = await rollWithoutDialog(getControl(sheet, "skill-lore"), [2, 4]);
    expect(totals).toEqual(["9"]);
    expect(terms).toEqual(expect.arrayContaining(["Lore (Blessed) +2", "Blessed"]));
  });

  test("an effect on one NPC's skill does not affect another NPC", async () => {
    const effects = [buildEffect("Keen", { "skills.notice.bonus": 2 }, OVERRIDE_MODE)];
    const { page } = await openActorSheet(
      buildOwnedActor("Hound", "swnNpc", {}, { effects }),
      buildOwnedActor("Guard", "swnNpc"),
    );
    const successCounts = await page.evaluate(() =>
      game.actors.contents.map((npc) =>
        Math.round(36 * game.system.api.odds(npc, { skill: "notice", difficulty: 13 })),
      ),
    );
    expect(successCounts).toEqual([6, 1]);
  });

  test("an effect on damage is named on the card, and an effect can lower a derived maximum", async () => {
    const effects = [buildEffect("Rage", { "bonus.damage": 2, "strain.max": -3, "attributes.con.score": 4 })];
    const options = { effects, items: [buildItem("Club", "swnWeapon")] };
    const { sheet } = await openActorSheet(buildOwnedActor("Kira", "swnCharacter", {}, options));
    expect((await getSheetStats(sheet)).Strain).toBe("0/11");
    await clickControl(sheet, "tab-gear");
    expect((await rollWithoutDialog(getButton(sheet, "Club"), [15, 4])).damage).toBe("6 damage (1d6 +2, Rage)");
  });

  test("editing, resting and advancing never store an effect's changes in a character", async () => {
    const changes = {
      level: 2,
      "attributes.con.score": 8,
      "attributes.con.bonus": 1,
      "skills.sneak.level": 1,
      "hp.max": 5,
      "hp.value": 2,
      "strain.value": 2,
      "points.any": 9,
      "effort.day": 1,
      "readied.max": 2,
    };
    const system = {
      hp: { value: 1, max: 6 },
      strain: { value: 3 },
      effort: { max: 3 },
      skills: { sneak: { level: 0 } },
    };
    const options = {
      effects: [buildEffect("Surge", changes)],
      items: [buildItem("Spark", "technique", { commit: "day", formula: "1", heals: true })],
    };
    const { session, page, sheet } = await openActorSheet(buildOwnedActor("Kira", "swnCharacter", system, options));
    await clickControl(sheet, "tab-gear");
    expect((await getSheetStats(sheet)).Readied).toBe("0/7");
    await clickControl(sheet, "rest");
    await confirmDialog(page);
    await clickControl(sheet, "tab-abilities");
    await clickAndSync(getButton(sheet, "Spark"));
    await clickControl(getLastCard(page), "apply");
    expect(getStoredSystem(session, "Kira")).toMatchObject({
      hp: { value: 5 },
      strain: { value: 2 },
      effort: { day: 1 },
    });

    await clickControl(sheet, "edit");
    await clickControl(sheet, "levelUp");
    await session.queueDice(page, [4, 4]);
    await confirmDialog(page);
    expect(await getControl(sheet, "attributes.con.score").inputValue()).toBe("10");
    await setSkillField(sheet, "sneak", "dice", 3);
    await clickControl(sheet, "buy-sneak");
    await clickControl(sheet, "boost-con");
    expect(getStoredSystem(session, "Kira")).toMatchObject({
      level: 2,
      hp: { value: 7, max: 8 },
      points: { any: 0 },
      skills: { sneak: { level: 1, dice: 3 } },
    });
    expect(getStoredSystem(session, "Kira").attributes).toEqual({ con: { score: 11 } });
  });

  test("spending and levelling never store an effect's changes in a hero", async () => {
    const effects = [buildEffect("Giant", { "attributes.mighty.score": 3, "fate.value": 1, level: 1 })];
    const { session, page, sheet } = await openActorSheet(
      buildOwnedActor("Zed", "osrHero", { attributes: buildScores({ mighty: 2 }) }, { effects }),
    );
    expect(await getText(getControl(sheet, "attribute-mighty"))).toBe("Mighty +5");
    await rollWithoutDialog(getControl(sheet, "attribute-mighty"), [2, 3]);
    await clickAndSync(getButton(getLastCard(page), "Spend a fate point"));
    await clickControl(sheet, "edit");
    await clickControl(sheet, "levelUp");
    await confirmDialog(page, "ok");
    expect(getStoredSystem(session, "Zed")).toMatchObject({
      level: 2,
      fate: { value: 2 },
      attributes: { mighty: { score: 3 } },
    });
  });
});
