// The rules of foci on cards and sheets.
import { describe, expect, test } from "vitest";
import {
  callApiAndSync,
  clickAndSync,
  clickControl,
  confirmDialog,
  enterText,
  openSheet,
  runAndSync,
  selectOption,
  submitDialog,
} from "../../../support/actions.js";
import { updateActor } from "../../../support/client-api.js";
import {
  buildActor,
  buildItem,
  buildSkillLevels,
  buildWorld,
  getIdForName,
  getTokenId,
} from "../../../support/fixtures/builders.js";
import { getButton, getControl, getDialog, getItemRow, getLastCard, getSceneTool } from "../../../support/locators.js";
import { getText, getTexts } from "../../../support/page-queries.js";
import { FOUNDRY_VERSIONS, startTestSession, useSession } from "../../../support/session-fixtures.js";
import { openTool, setTargets } from "../../../support/sidebar-actions.js";
import { buildPackItem } from "./fixtures.js";

describe("in play", () => {
  const items = [
    ...["Armsman", "Connected", "Star Captain", "Alert"].map((name) => buildPackItem(name, { level: 2 })),
    buildPackItem("Die Hard"),
    { ...buildPackItem("Small Primitive Weapon (Knife)"), name: "Knife" },
  ];
  const actors = [
    buildActor(
      "Ada",
      "swnCharacter",
      { skills: buildSkillLevels({ stab: 2 }), hp: { value: 7, max: 5 } },
      { items, owners: ["Player1"] },
    ),
    buildActor("Veteran", "swnNpc", { hitDice: 2 }, { items: [buildPackItem("Die Hard")] }),
    buildActor("Brute", "swnNpc", { hp: { value: 9, max: 9 } }, { items: [buildPackItem("Close Combatant")] }),
  ];
  const context = useSession({ world: buildWorld(actors, { tokens: ["Brute"] }) }, ["Gamemaster"]);

  async function attack(faces, options) {
    await callApiAndSync(context.gm, faces, "roll", "@Ada", { item: "Knife", dialog: false, ...options });
    return getText(getLastCard(context.gm).locator(".damage strong"));
  }

  test("the damage line names the focus on a hit and on a miss, unless it is switched off", async () => {
    expect(await attack([18, 3, 4], { difficulty: 12 })).toBe("5 damage (1d4 +2, Armsman)");
    expect(await attack([1, 3, 4], { difficulty: 12 })).toBe(
      "4 damage on a miss (1d4, Armsman) + 3 Shock damage (Armsman)",
    );
    expect(await getTexts(getLastCard(context.gm).locator(".rule-reminder"))).toEqual([
      "Armsman: A primitive weapon counts as TL4.",
    ]);
    expect(await attack([1, 3, 4], { difficulty: 16 })).toBe("4 damage on a miss (1d4, Armsman)");
    expect(await attack([1, 3], { difficulty: 12, switches: { [getIdForName("Armsman")]: false } })).toBe(
      "1 Shock damage",
    );
  });

  test("an attack without a verdict offers each amount", async () => {
    await attack([10, 3, 4]);
    const labels = await getTexts(getLastCard(context.gm).locator(".damage button"));
    expect(labels.map((label) => label.replace(/ to.*/, ""))).toEqual([
      "Apply 5 damage",
      "Apply 7 for a miss with Shock",
      "Apply 4 for a miss",
    ]);
  });

  test("a target's focus cancels Shock, and an NPC's is not named", async () => {
    await context.gm.evaluate((id) => canvas.tokens.get(id).setTarget(true), getTokenId(0));
    expect(await attack([1, 3, 4])).toBe("4 damage on a miss (1d4, Armsman)");
    expect(await getText(getLastCard(context.gm))).toContain("Target: Takes no Shock from this attack.");
  });

  test("tooltips name the foci", async () => {
    const sheet = await openSheet(context.gm, "Ada");
    await clickControl(sheet, "tab-combat");
    const getTooltip = (key) => getText(sheet.locator(`[data-stat="${key}"] .breakdown`));
    expect(await getTooltip("hp")).toBe("Maximum 5 Die Hard +2");
    expect(await getTooltip("initiative")).toBe("Alert best of 2 Alert: Acts first unless another does too");
  });

  test("a new scene, a rest and a new session each restore their own uses", async () => {
    const { gm } = context;
    const sheet = await openSheet(gm, "Ada");
    await clickControl(sheet, "tab-abilities");
    const getUses = async () => (await getTexts(sheet.locator(".row .toggle"))).map((text) => parseInt(text));
    await clickAndSync(getButton(getItemRow(sheet, "Connected"), "1/1 today"));
    await clickAndSync(getButton(getItemRow(sheet, "Connected"), "1/1 this session"));
    await clickAndSync(getButton(getItemRow(sheet, "Star Captain"), "1/1 this scene"));
    expect(await getUses()).toEqual([0, 0, 0]);
    await clickAndSync(getSceneTool(gm, "newScene"));
    expect(await getUses()).toEqual([0, 0, 1]);
    await clickControl(sheet, "rest");
    await confirmDialog(gm);
    expect(await getUses()).toEqual([1, 0, 1]);
    await openTool(gm, "New session");
    expect(await getUses()).toEqual([1, 1, 1]);

    await clickAndSync(getButton(getItemRow(sheet, "Connected"), "1/1 today"));
    await clickControl(await openTool(gm, "Party"), "rest");
    await confirmDialog(gm);
    expect(await getUses()).toEqual([1, 1, 1]);
    expect(await getText(getLastCard(gm))).toContain("Connected +1 (day)");
  });

  test("rolled hit points include Die Hard, so a full pool stays full", async () => {
    const { gm } = context;
    const getHitPoints = (name) => gm.evaluate((name) => ({ ...game.actors.getName(name).system.hp }), name);
    await runAndSync(gm, () => gm.evaluate(() => game.actors.getName("Veteran").system.rollHitPoints()), [3, 4]);
    expect(await getHitPoints("Veteran")).toEqual({ value: 11, max: 11 });
    await updateActor(gm, "Ada", { "system.xp": 3 });
    await clickControl(await openSheet(gm, "Ada"), "levelUp");
    await runAndSync(gm, () => confirmDialog(gm), [4, 4]);
    expect(await getHitPoints("Ada")).toEqual({ value: 12, max: 12 });
  });
});

test.each(FOUNDRY_VERSIONS)("a GM writes, repairs and deletes rules on v%i", async (foundry) => {
  const focus = buildItem("Gift", "focus", { rules: { broken: { target: "luck", value: "1" } } });
  const world = buildWorld([buildActor("Ada", "swnCharacter", { level: 4 }, { items: [focus] })]);
  const [session, gm] = await startTestSession({ foundry, world }, "Gamemaster");
  const uuid = `Actor.${getIdForName("Ada")}.Item.${getIdForName("Gift")}`;
  const getRules = () => session.getWorld().actors[0].items[0].system.rules;
  const sheet = await openSheet(gm, uuid);
  expect(await getText(sheet.locator(".error"))).toBe("This rule is ignored. A rule cannot change “luck”.");
  await selectOption(sheet, "rules.broken.target", "Bonus to maximum HP");
  expect(await sheet.locator(".error").count()).toBe(0);
  await clickControl(sheet, "delete-broken");
  await confirmDialog(gm);

  await clickControl(sheet, "add-rule");
  const [id] = Object.keys(getRules());
  await selectOption(sheet, `rules.${id}.target`, "Bonus to AC");
  await enterText(sheet, `rules.${id}.value`, "@level / 2");
  await enterText(sheet, `rules.${id}.value`, "@levl");
  expect(await getControl(sheet, `rules.${id}.value`).inputValue()).toBe("@level / 2");
  const updateItem = async ([uuid, changes]) => void (await (await fromUuid(uuid)).update(changes));
  await gm.evaluate(updateItem, [uuid, { [`system.rules.${id}.value`]: "1 +" }]);
  expect(await session.takeNotifications(gm)).toEqual([
    "“@levl” is not a formula: a rule cannot read “@levl”.",
    "“1 +” is not a formula: a number or an operator is missing.",
  ]);
  expect(getRules()).toEqual({
    [id]: { target: "ac", condition: "always", value: "@level / 2", level: 1, optional: false },
  });
  expect(await gm.evaluate(() => game.actors.getName("Ada").system.ac)).toBe(12);
});

test("a player sees the rules of a targeted NPC only after the GM reveals the difficulty", async () => {
  const reminderText = "Immune to unarmed attacks";
  const knife = { ...buildPackItem("Small Primitive Weapon (Knife)"), name: "Knife" };
  const actors = [
    buildActor("Ada", "swnCharacter", {}, { items: [knife], owners: ["Player1"] }),
    buildActor("Brute", "swnNpc", {}, { items: [buildPackItem("Ironhide", { level: 2 })] }),
  ];
  const world = buildWorld(actors, { tokens: ["Brute"] });
  const [, player, gm] = await startTestSession({ world }, "Player1", "Gamemaster");
  await setTargets(player, "Brute");
  const sheet = await openSheet(player, "Ada");
  await clickControl(sheet, "tab-combat");
  await clickControl(sheet, `item-${getIdForName("Knife")}`);
  expect(await getText(getDialog(player))).not.toContain(reminderText);
  await submitDialog(player, [10, 2]);
  expect(await getText(getLastCard(player))).not.toContain(reminderText);
  expect(await getText(getLastCard(gm))).toContain(reminderText);
  await clickControl(getLastCard(gm), "reveal-difficulty");
  expect(await getText(getLastCard(player))).toContain(reminderText);
});
