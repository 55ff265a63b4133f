import { describe, expect, test } from "vitest";
import {
  callApiAndSync,
  clickControl,
  closeWindow,
  openSheet,
  rollWithoutDialog,
  submitDialog,
} from "../../support/actions.js";
import { callApi } from "../../support/client-api.js";
import { getCard, getChip, getControl, getDialog, getSceneTool } from "../../support/locators.js";
import { getButtonKeys, getCardText, getSideRows, getText } from "../../support/page-queries.js";
import { getLastCardId, getStoredMessages, getStoredReplies } from "../../support/server-state.js";
import { useSharedSession } from "../../support/session-fixtures.js";
import { selectTokens } from "../../support/sidebar-actions.js";

describe("requests", () => {
  const context = useSharedSession();
  const postRequest = (input) => callApiAndSync(context.gm, [], "request", input);
  const openRequestDialog = async (...tokenIndexes) => {
    await selectTokens(context.gm, ...tokenIndexes);
    await getSceneTool(context.gm, "request").click();
    return getDialog(context.gm);
  };

  test("the GM allows several skills with separate terms, and one click rolls each player's best", async () => {
    const { gm, player1, player2 } = context;
    const form = await openRequestDialog(0, 1);
    for (const skill of ["Fix", "Pilot"]) await getChip(form, "Skill", skill).click();
    await getChip(form, "Pilot", "Peripheral skill").click();
    await getChip(form, "Fix", "Trained only").click();
    await getChip(form, "Difficulty", "8").click();
    // Idris needs 7 on the dice with Fix. Mara is barred from Fix, and needs 10 with Dex/Pilot.
    await expect.poll(() => getText(getChip(form, "Who", "Idris"))).toContain("58.3%");
    await submitDialog(gm);
    const id = getLastCardId(context.session);
    expect(await getCardText(player1, id, ".title")).toBe("Fix (trained only) or Pilot (peripheral)");

    await expect(callApi(player1, "answer", `#${id}`, "@Mara", { skill: "fix" })).rejects.toThrow("without training");
    await expect(callApi(player1, "answer", `#${id}`, "@Mara", { skill: "sneak" })).rejects.toThrow(
      "not one of those asked for",
    );
    await clickControl(getCard(player2, id), "roll-1", [3, 4]);
    await clickControl(getCard(player1, id), "roll-0", [4, 5]);
    expect(await getCard(gm, id).locator(".against").allTextContents()).toEqual(["vs 10", "vs 8"]);
    const sides = [
      { name: "Mara", total: 9, outcome: "failure" },
      { name: "Idris", total: 8, outcome: "success" },
    ];
    expect(await callApi(gm, "status", `#${id}`)).toEqual({ done: true, sides, winners: [] });
    await expect(callApi(player2, "answer", `#${id}`, "@Idris")).rejects.toThrow("already been done");
  });

  test("an answer may pick a worse skill, but cannot override the GM's terms", async () => {
    const skill = ["fix", { skill: "pilot", attribute: "int", peripheral: true }];
    const id = await postRequest({ actors: ["@Idris"], skill, difficulty: 8 });
    const answerOptions = { skill: "pilot", peripheral: false };
    expect(await callApiAndSync(context.player2, [3, 4], "answer", `#${id}`, "@Idris", answerOptions)).toEqual({
      skill: "pilot",
      attribute: "int",
      dice: [3, 4],
      modifiers: [
        { label: expect.stringMatching(/^Int/), value: 0 },
        { label: expect.stringContaining("Pilot"), value: 2 },
      ],
      total: 9,
      difficulty: 10,
      outcome: "failure",
      damage: null,
      message: getStoredReplies(context.session, id)[0]._id,
    });
  });

  test("“I need an 11 on Deft”: the player picks Reflexes, with Lockpicking adjacent", async () => {
    const { gm, player1 } = context;
    const form = await openRequestDialog(6);
    await getChip(form, "Attribute", "Deft").click();
    await getChip(form, "Difficulty", "11").click();
    await submitDialog(gm);
    const id = getLastCardId(context.session);
    await clickControl(getCard(player1, id), "choose-0");
    await getControl(getDialog(player1), "skill").selectOption({ label: "Reflexes +3" });
    await getDialog(player1).locator(".chip", { hasText: "Lockpicking" }).click();
    await submitDialog(player1, [2]);
    expect(await getSideRows(gm, id)).toEqual(["Zed 10 Failure"]);
    expect(await getCardText(gm, id, ".badges")).toMatch(/Adjacent skill: .*Lockpicking/);
  });

  test("a matching skill on the sheet answers the latest open card, and any other posts a new card", async () => {
    const { gm, player2 } = context;
    const requestId = await postRequest({ actors: ["@Idris"], skill: "exert", difficulty: 8 });
    const sides = [{ actor: "@Idris", skill: "exert" }, { actor: "@Guard" }];
    const contestId = await callApiAndSync(gm, [2, 2], "contest", { sides });
    const sheet = await openSheet(player2, "Idris");
    const rollSkill = (skill, faces) => rollWithoutDialog(getControl(sheet, `skill-${skill}`), faces);
    await rollSkill("fix", [1, 1]);
    expect(getLastCardId(context.session)).not.toBe(contestId);
    await rollSkill("exert", [3, 3]);
    await rollSkill("exert", [4, 4]);
    expect([await getSideRows(gm, contestId), await getSideRows(gm, requestId)]).toEqual([
      ["Idris 6 Won", "Guard 5 Lost"],
      ["Idris 8 Success"],
    ]);
    await rollSkill("exert", [5, 5]);
    expect(await getCardText(gm, getLastCardId(context.session), ".total")).toBe("10");
    await closeWindow(sheet);
  });

  test("the GM rolls for one, skips another and closes the card on the rest", async () => {
    const { gm, player1, player2 } = context;
    const id = await postRequest({ actors: ["@Tam", "@Mara", "@Idris"], skill: "sneak", difficulty: 8 });
    await clickControl(getCard(gm, id), "roll-0", [4, 4]);
    await clickControl(getCard(gm, id), "skip-1");
    await expect(callApi(player1, "answer", `#${id}`, "@Mara", { dialog: true })).rejects.toThrow("closed that roll");
    expect((await callApi(player2, "status", `#${id}`)).done).toBe(false);
    await clickControl(getCard(gm, id), "close");
    expect(await getSideRows(player2, id)).toEqual(["Tam 8 Success", "Mara Did not roll", "Idris Did not roll"]);
    expect(await getCardText(player2, id, ".history")).toMatch(/Gamemaster skipped Mara\s*Gamemaster closed the card/);
    expect(await getButtonKeys(player2, id)).toEqual(["reminder"]);
    expect((await callApi(player2, "status", `#${id}`)).done).toBe(true);
    await expect(callApi(player2, "answer", `#${id}`, "@Idris")).rejects.toThrow("closed that roll");
  });

  test("rolling for the rest skips those who are barred", async () => {
    const id = await postRequest({ actors: ["@Mara", "@Idris"], skill: "fix", trainedOnly: true, difficulty: 8 });
    await clickControl(getCard(context.gm, id), "rollRest", [4, 4]);
    expect(await getSideRows(context.player1, id)).toEqual(["Mara Did not roll", "Idris 9 Success"]);
  });

  test("an invalid request is rejected with its cause, and posts nothing", async () => {
    const { gm, player1 } = context;
    const messageCount = getStoredMessages(context.session).length;
    const invalidInputs = [
      [gm, { actors: [], skill: "sneak" }, "nobody to ask"],
      [gm, { actors: ["@Mara"] }, "Pick a skill"],
      [gm, { actors: ["@Mara"], skill: "juggle" }, "juggle"],
      [gm, { actors: ["@Mara", "@Mara"], skill: "sneak" }, "there twice"],
      [gm, { actors: ["@Mara", "@Zed"], skill: "sneak" }, "different games"],
      [player1, { actors: ["@Mara"], skill: "sneak" }, "Only a GM"],
    ];
    for (const [page, input, errorMessage] of invalidInputs)
      await expect(callApi(page, "request", input)).rejects.toThrow(errorMessage);
    await expect(callApi(gm, "status", "nothing")).rejects.toThrow("not a card");
    expect(getStoredMessages(context.session)).toHaveLength(messageCount);
  });
});
