import { describe, expect, test } from "vitest";
import { callApiAndSync, clickAndSync, clickControl, runAndSync } from "../../support/actions.js";
import { updateActor } from "../../support/client-api.js";
import { getCard, getControl, getSceneTool } from "../../support/locators.js";
import { getButtonKeys, getCardText, getSideRows } from "../../support/page-queries.js";
import { getStoredReplies, getStoredSystem } from "../../support/server-state.js";
import { useSharedSession } from "../../support/session-fixtures.js";

const getHistory = (page, id) => getCard(page, id).locator(".history .entry > span").allTextContents();

describe("after the roll", () => {
  const context = useSharedSession();
  const postCheck = async (name, faces, options) =>
    (await callApiAndSync(context.player1, faces, "check", `@${name}`, options)).message;

  test("a ruling keeps the dice, appears in the history, and can be retracted", async () => {
    const { gm, player1 } = context;
    const id = await postCheck("Sable", [3, 4], { skill: "exert", circumstance: 1 });
    expect(await getButtonKeys(player1, id)).not.toContain("rulings");
    await clickControl(getCard(gm, id), "rulings");
    const steps = [
      ["difficulty-8", "Sable 8 Success"],
      ["difficulty-10", "Sable 8 Failure"],
      ["circumstance2-0", "Sable 9 Failure"],
      ["uncap-0", "Sable 10 Success"],
      ["circumstance-1-0", "Sable 9 Failure"],
    ];
    for (const [key, expectedRow] of steps) {
      await clickControl(getCard(gm, id), key);
      expect(await getSideRows(player1, id)).toEqual([expectedRow]);
    }
    await getControl(getCard(gm, id), "complication-0").fill("The door <i>jams</i>");
    await runAndSync(gm, () => getControl(getCard(gm, id), "complication-0").blur());
    expect(await getCardText(player1, id, ".side")).toContain("Complication: The door <i>jams</i>");
    expect(await getCard(player1, id).locator(".face").allTextContents()).toEqual(["3", "4"]);
    expect(await getHistory(player1, id)).toEqual([
      "Gamemaster set the difficulty to 8",
      "Gamemaster set the difficulty to 10",
      "Gamemaster gave Sable +2 for circumstances",
      "Gamemaster lifted the limit on circumstances for Sable",
      expect.stringMatching(/^Gamemaster gave Sable .1 for circumstances$/),
      "Gamemaster noted a complication for Sable",
    ]);
    await clickControl(getCard(gm, id), `revert-${getStoredReplies(context.session, id)[1]._id}`);
    expect(await getSideRows(player1, id)).toEqual(["Sable 9 Success"]);
  });

  test.each([
    ["an adjacent skill", { adjacent: "lockpicking" }],
    ["an unrelated attribute", { attribute: "smart" }],
  ])("the GM disallows %s", async (_, substitution) => {
    const { gm, player1 } = context;
    const id = await postCheck("Zed", [3], { skill: "reflexes", difficulty: 11, ...substitution });
    expect(await getSideRows(player1, id)).toEqual(["Zed 11 Success"]);
    await clickControl(getCard(gm, id), "rulings");
    await clickControl(getCard(gm, id), "disallow-0");
    expect(await getSideRows(player1, id)).toEqual(["Zed 6 Failure"]);
    expect(await getHistory(player1, id)).toEqual(["Gamemaster disallowed the other attribute for Zed"]);
  });

  test("an Expert rerolls one failure per scene and keeps the better total", async () => {
    const { gm, player1, player2 } = context;
    const sneakOptions = { skill: "sneak", difficulty: 8 };
    const [successId, failureId, otherFailureId] = [
      await postCheck("Mara", [4, 4], sneakOptions),
      await postCheck("Mara", [2, 3], sneakOptions),
      await postCheck("Mara", [1, 1], sneakOptions),
    ];
    const getRerollAvailability = (page) =>
      Promise.all(
        [successId, failureId, otherFailureId].map(async (id) => (await getButtonKeys(page, id)).includes("reroll-0")),
      );
    expect([await getRerollAvailability(player1), await getRerollAvailability(player2)]).toEqual([
      [false, true, true],
      [false, false, false],
    ]);

    await clickControl(getCard(player1, failureId), "reroll-0", [1, 2]);
    expect(await getSideRows(player2, failureId)).toEqual(["Mara 7 Failure"]);
    expect(await getCardText(player2, failureId, ".card")).toMatch(/the other total was 5.*Mara rerolled \(Expert\)/);
    expect(getStoredSystem(context.session, "Mara").expert.used).toBe(true);
    expect(await getRerollAvailability(player1)).toEqual([false, false, false]);

    await clickAndSync(getSceneTool(gm, "newScene"));
    const sides = [{ actor: "@Mara", skill: "sneak" }, { actor: "@Guard" }];
    const contestId = await callApiAndSync(gm, [1, 1, 4, 4], "contest", { sides, rollAll: true });
    await clickControl(getCard(player1, contestId), "reroll-0", [5, 5]);
    expect(await getSideRows(player2, contestId)).toEqual(["Mara 12 Won", "Guard 9 Lost"]);
  });

  test("a hero spends fate points on a finished roll until none is left, but not after a critical failure", async () => {
    const { gm, player1, player2 } = context;
    await updateActor(gm, "Zed", { "system.fate.value": 2 });
    const reflexesOptions = { skill: "reflexes", difficulty: 13 };
    const [criticalFailureId, id] = [
      await postCheck("Zed", [1, 1, 1], reflexesOptions),
      await postCheck("Zed", [2], reflexesOptions),
    ];
    expect(await getButtonKeys(player1, criticalFailureId)).not.toContain("fate-0");
    await clickControl(getCard(player1, id), "fate-0", [2]);
    expect(await getSideRows(gm, id)).toEqual(["Zed 7 Failure"]);
    await clickControl(getCard(player2, id), "fate-0", [6, 1]);
    expect(await getSideRows(gm, id)).toEqual(["Zed 14 Critical success"]);
    expect(await getHistory(gm, id)).toEqual(["Zed spent a fate point", "Zed spent a fate point"]);
    expect(getStoredSystem(context.session, "Zed").fate.value).toBe(0);
    expect(await getButtonKeys(player1, id)).not.toContain("fate-0");
  });
});
