import { describe, expect, test } from "vitest";
import { clickAndSync, clickControl, enterText, openSheet, rollWithoutDialog, runAndSync } from "../support/actions.js";
import { buildActor, buildEffect, buildItem, buildScores, buildWorld } from "../support/fixtures/builders.js";
import { getButton, getChip, getDialog, getItemRow } from "../support/locators.js";
import { getSheetStats, getText, getTexts } from "../support/page-queries.js";
import { FOUNDRY_VERSIONS, useSession } from "../support/session-fixtures.js";

const MODES = { multiply: 1, add: 2, downgrade: 3, upgrade: 4, override: 5 };

/** Every item from this function has an effect with the same id, as the copies of an item do. */
const buildCharm = (name, type, changes) =>
  buildItem(name, type, {}, { effects: [{ _id: "sharedEffectId00", ...buildEffect("Lucky", changes) }] });

const createActors = () => [
  buildActor(
    "Kira",
    "swnCharacter",
    {},
    { items: ["Ring", "Amulet"].map((name) => buildCharm(name, "gear", { "bonus.check": 1 })) },
  ),
  buildActor("Oren", "swnCharacter", {}, { items: [buildCharm("Vest", "swnArmor", { "bonus.ac": 2 })] }),
  buildActor(
    "Mara",
    "swnCharacter",
    { hp: { value: 9, max: 4 } },
    { items: [buildItem("Club", "swnWeapon")], effects: [buildEffect("Rage", { "bonus.damage": 1.5, "hp.max": 5 })] },
  ),
  buildActor("Hound", "swnNpc", { hp: { value: 2, max: 3 } }, { effects: [buildEffect("Hide", { "hp.max": 2 })] }),
  buildActor("Idris", "swnCharacter"),
  buildActor("Zed", "osrHero", { attributes: buildScores({ mighty: 4 }) }),
];

describe.each(FOUNDRY_VERSIONS)("effects on v%i", (foundry) => {
  const context = useSession({ foundry, world: buildWorld(createActors()) }, ["Gamemaster"]);

  test.each([
    ["Idris", "ac", "override", 16, 16],
    ["Idris", "ac", "upgrade", 13, 13],
    ["Idris", "ac", "upgrade", 8, 10],
    ["Idris", "ac", "add", 1.5, 11],
    ["Idris", "attackBonus", "override", 3, 3],
    ["Idris", "saves.mental", "downgrade", 12, 12],
    ["Idris", "strain.max", "multiply", 0.5, 5],
    ["Idris", "attributes.dex.mod", "add", 1, 1],
    ["Zed", "hp.max", "add", 5, 10],
    ["Zed", "ap.max", "override", 2, 2],
    ["Zed", "soak.value", "upgrade", 1, 1],
  ])("%s's derived %s with %s %d is %d", async (name, path, mode, value, expectedValue) => {
    const readWithEffect = async ([name, path, data]) => {
      const actor = game.actors.getName(name);
      const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [data]);
      const preparedValue = foundry.utils.getProperty(actor.system, path);
      await effect.delete();
      return preparedValue;
    };
    const effect = buildEffect("Ward", { [path]: value }, MODES[mode]);
    expect(await context.gm.evaluate(readWithEffect, [name, path, effect])).toBe(expectedValue);
  });

  test("each copy of an effect has its own switch in the dialog and its own toggle on the sheet", async () => {
    const sheet = await openSheet(context.gm, "Kira");
    await clickControl(sheet, "skill-sneak");
    const dialog = getDialog(context.gm);
    await clickAndSync(getChip(dialog, "Applies", "Lucky +1").first());
    expect(await getTexts(dialog.locator(".badge", { hasText: "Lucky" }))).toEqual(["Lucky +1"]);

    await clickControl(sheet, "tab-abilities");
    await clickAndSync(getButton(getItemRow(sheet, "Ring"), "On"));
    expect(await getTexts(sheet.locator("[data-key^=toggle-]"))).toEqual(["Off", "On"]);
  });

  test("an effect on an item that is not readied is suppressed", async () => {
    const sheet = await openSheet(context.gm, "Oren");
    expect((await getSheetStats(sheet)).AC).toBe("12");
    await clickControl(sheet, "tab-gear");
    await clickAndSync(getButton(getItemRow(sheet, "Vest"), "Readied"));
    expect((await getSheetStats(sheet)).AC).toBe("10");
    await clickControl(sheet, "tab-abilities");
    expect(await getText(getItemRow(sheet, "Lucky"))).toMatch(/Vest · Not readied or installed\s*Suppressed/);
  });

  test("a fractional damage bonus is rounded down", async () => {
    const sheet = await openSheet(context.gm, "Mara");
    await clickControl(sheet, "tab-gear");
    expect((await rollWithoutDialog(getButton(sheet, "Club"), [15, 4])).damage).toBe("5 damage (1d6 +1, Rage)");
  });

  test.each([
    ["Mara", "HP", "hp.max", ["9/9", "9/4", "9/11"], 6],
    ["Hound", "HP", "hp.max", ["2/5", "2/3", "2/6"], 4],
  ])(
    "%s's header shows %s with effects, and edit mode changes the stored value",
    async (name, label, key, expectedTexts, newValue) => {
      const sheet = await openSheet(context.gm, name);
      const texts = [(await getSheetStats(sheet))[label]];
      await clickControl(sheet, "edit");
      texts.push((await getSheetStats(sheet))[label]);
      await enterText(sheet, key, newValue);
      await clickControl(sheet, "edit");
      expect([...texts, (await getSheetStats(sheet))[label]]).toEqual(expectedTexts);
    },
  );

  test.runIf(foundry === 14)("an expired effect says so, and can be restarted", async () => {
    const sheet = await openSheet(context.gm, "Hound");
    const expireEffect = async () => {
      await game.actors.getName("Hound").effects.contents[0].update({ "duration.expired": true });
    };
    await runAndSync(context.gm, (page) => page.evaluate(expireEffect));
    const readState = () =>
      context.gm.evaluate(() => {
        const [{ active, start }] = game.actors.getName("Hound").effects;
        return { active, hasStart: start !== null };
      });
    expect(await getText(getItemRow(sheet, "Hide"))).toContain("Expired");
    expect(await readState()).toEqual({ active: false, hasStart: false });
    await clickAndSync(getButton(getItemRow(sheet, "Hide"), "Restart"));
    expect(await readState()).toEqual({ active: true, hasStart: true });
  });
});
