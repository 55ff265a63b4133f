import { describe, expect, test } from "vitest";
import {
  callApiAndSync,
  clickControl,
  closeWindow,
  openSheet,
  startInputCounter,
  submitDialog,
} from "../../support/actions.js";
import { callApi } from "../../support/client-api.js";
import { getIdForName } from "../../support/fixtures/builders.js";
import { getCard, getChip, getControl, getDialog, getSceneTool, getToken } from "../../support/locators.js";
import { getButtonKeys, getCardText, getSideRows, getText } from "../../support/page-queries.js";
import { getLastCardId, getStoredMessages } from "../../support/server-state.js";
import { useSharedSession } from "../../support/session-fixtures.js";
import { selectTokens, targetToken } from "../../support/sidebar-actions.js";

const getSideNames = (page) => getDialog(page).locator(".contest-side > strong").allTextContents();
const getWinChances = (page) => getDialog(page).locator(".contest-side .probability").allTextContents();
const getDialogSide = (page, name) =>
  getDialog(page).locator(".contest-side", { has: page.getByText(name, { exact: true }) });
const buildSneakSide = (actor, overrides) => ({ actor, skill: "sneak", ...overrides });
const buildAthleticsSide = (actor, overrides) => ({ actor, skill: "athletics", ...overrides });

describe("contests", () => {
  const context = useSharedSession();
  const postContest = (faces, input) => callApiAndSync(context.gm, faces, "contest", input);
  const getStatus = (id) => callApi(context.player2, "status", `#${id}`);

  test("a contest takes four GM inputs and one player input, and the PC wins a tie with the NPC", async () => {
    const { gm, player1, player2 } = context;
    const [getGmInputCount, getPlayerInputCount] = [await startInputCounter(gm), await startInputCounter(player1)];
    await selectTokens(gm, 0, 2);
    const selectionInputCount = 1;
    await getSceneTool(gm, "contest").click();
    await getChip(getDialog(gm), "Skill", "Sneak").click();
    // 2d6 + 2 meets or beats 2d6 + 1 in 861 of 1,296 outcomes.
    await expect.poll(() => getWinChances(gm)).toEqual(["66.4%", "33.6%"]);
    await submitDialog(gm, [4, 3]);
    const id = getLastCardId(context.session);
    const pendingSide = { name: "Mara", total: null, outcome: null };
    expect(await getStatus(id)).toEqual({
      done: false,
      sides: [pendingSide, { name: "Guard", total: 8, outcome: null }],
      winners: [],
    });

    await clickControl(getCard(player1, id), "roll-0", [3, 3]);
    expect([selectionInputCount + (await getGmInputCount()), await getPlayerInputCount()]).toEqual([4, 1]);
    expect(await getCardText(player2, id, ".winner")).toBe("Mara wins A PC wins a tie with an NPC.");
    const sides = [
      { name: "Mara", total: 8, outcome: "won" },
      { name: "Guard", total: 8, outcome: "lost" },
    ];
    expect(await getStatus(id)).toEqual({ done: true, sides, winners: [0] });
  });

  test("Oppose takes two inputs, and a player can also oppose", async () => {
    const { gm, player1, player2 } = context;
    await selectTokens(gm);
    const { message: id } = await callApiAndSync(player1, [3, 3], "check", "@Mara", { skill: "sneak" });
    const getGmInputCount = await startInputCounter(gm);
    await getToken(gm, 2).locator(".select").click();
    await clickControl(getCard(gm, id), "oppose", [4, 4]);
    expect(await getGmInputCount()).toBe(2);
    expect(await getSideRows(player1, id)).toEqual(["Mara 8 Lost", "Guard 9 Won"]);

    await clickControl(getCard(player2, id), "oppose", [6, 6]);
    await submitDialog(player2);
    expect(await getCardText(player1, id, ".winner")).toBe("Idris wins");
    await expect(callApi(player1, "oppose", `#${id}`, "@Mara")).rejects.toThrow("already on this card");
  });

  test("the keybinding uses selected and targeted tokens, and each PC is compared with the opposition", async () => {
    const { gm, player1 } = context;
    await selectTokens(gm, 0, 1);
    await targetToken(gm, 3);
    await gm.keyboard.press("Shift+O");
    await getChip(getDialog(gm), "Skill", "Sneak").click();
    expect(await getSideNames(gm)).toEqual(["Mara", "Idris", "Guard #2"]);
    await getDialogSide(gm, "Idris").locator("select").first().selectOption({ label: "Fix +1" });
    await getDialogSide(gm, "Guard #2").getByLabel("Fits its role").uncheck();
    await expect.poll(async () => (await getWinChances(gm)).slice(0, 2)).toEqual(["76.1%", "66.4%"]);
    await clickControl(getDialog(gm), "rollAll", [3, 3, 2, 2, 4, 4]);
    expect(await getSideRows(player1, getLastCardId(context.session))).toEqual([
      "Mara 8 Won",
      "Idris 5 Lost",
      "Guard #2 8 To beat",
    ]);
    expect((await getStatus(getLastCardId(context.session))).winners).toEqual([0]);
  });

  test("a tie between PCs remains until they roll again, any number of times", async () => {
    const { gm, player1, player2 } = context;
    const id = await postContest([3, 3, 4, 4, 1, 1], {
      sides: [buildSneakSide("@Mara"), buildSneakSide("@Idris"), { name: "Drone", bonus: 2 }],
      rollAll: true,
    });
    expect(await getCardText(player1, id, ".winner")).toBe("Mara and Idris tie");
    expect(await getStatus(id)).toMatchObject({
      done: true,
      winners: [],
      sides: [{ outcome: "tied" }, { outcome: "tied" }, { outcome: "lost" }],
    });
    await clickControl(getCard(player1, id), "rollAgain-0", [2, 2]);
    expect(await getSideRows(gm, id)).toEqual(["Mara 6", "Idris Waiting", "Drone 4 Lost"]);
    await clickControl(getCard(player2, id), "rollAgain-1", [3, 3]);
    await clickControl(getCard(gm, id), "rollRest", [1, 1, 3, 2]);
    expect(await getSideRows(player1, id)).toEqual(["Mara 4 Lost", "Idris 5 Won", "Drone 4 Lost"]);
    expect(await getText(getControl(getCard(player1, id), "side-1"))).toContain("Tied on 8, 6");
  });

  test("in OSR+ the acting side wins a tie, and the dialog and the GM can switch it", async () => {
    const { gm, player2 } = context;
    await targetToken(gm, 3);
    await selectTokens(gm, 7, 8);
    await gm.keyboard.press("Shift+O");
    await getChip(getDialog(gm), "Skill", "Athletics").click();
    await expect.poll(async () => (await getWinChances(gm)).length).toBe(2);
    const initialChances = await getWinChances(gm);
    expect(await getDialogSide(gm, "Borin").getByLabel("Acting").isChecked()).toBe(true);
    await getDialogSide(gm, "Borin").getByLabel("Acting").click();
    await expect.poll(() => getWinChances(gm)).toEqual(initialChances.toReversed());
    await clickControl(getDialog(gm), "rollAll", [3, 3]);
    const id = getLastCardId(context.session);
    expect(await getCardText(player2, id, ".winner")).toBe("Troll wins The acting side wins a tie.");
    await clickControl(getCard(gm, id), "rulings");
    await clickControl(getCard(gm, id), "makeActing-0");
    expect(await getSideRows(player2, id)).toEqual(["Borin 7 Won", "Troll 7 Lost"]);
    expect(await getCardText(player2, id, ".history")).toBe("Gamemaster made Borin the acting side");

    const { message } = await callApiAndSync(player2, [3], "check", "@Borin", { skill: "athletics" });
    await callApiAndSync(gm, [3], "oppose", `#${message}`, "@Troll");
    expect(await getSideRows(player2, message)).toEqual(["Borin 7 Lost", "Troll 7 Won"]);
  });

  test("a critical failure loses whatever its total, and if all fail nobody wins", async () => {
    const sides = [buildAthleticsSide("@Borin", { modifier: 20 }), buildAthleticsSide("@Troll")];
    const id = await postContest([1, 1, 1, 2], { sides, rollAll: true });
    expect(await getSideRows(context.player2, id)).toEqual(["Borin 25 Critical failure", "Troll 6 Won"]);
    expect(await getButtonKeys(context.player2, id)).not.toContain("fate-0");
    const allFailedId = await postContest([1, 1, 1, 1, 1, 1], { sides, rollAll: true });
    expect(await getCardText(context.player2, allFailedId, ".winner")).toBe("Nobody wins");
  });

  test("the hooks run before and after a contest's automatic rolls", async () => {
    const hookValues = await context.gm.evaluateHandle(() => {
      const hookValues = [];
      Hooks.once("meetOrBeat.preCheck", (_, check) => void check.modifiers.push({ kind: "other", value: 10 }));
      Hooks.once("meetOrBeat.check", ({ name }, { total }) => hookValues.push(name, total));
      return hookValues;
    });
    await postContest([2, 2], { sides: [buildSneakSide("@Mara"), { actor: "@Guard" }] });
    expect(await hookValues.jsonValue()).toEqual(["Guard", 15]);
  });

  test("invalid input is rejected with its cause, and posts nothing", async () => {
    const { gm, player1 } = context;
    const id = await postContest([2, 2], { sides: [buildSneakSide("@Idris"), { actor: "@Guard" }] });
    const messageCount = getStoredMessages(context.session).length;
    const extraSides = Array.from({ length: 101 }, (_, index) => ({ name: `Extra ${index}`, bonus: 0 }));
    const invalidInputs = [
      [{ sides: [buildSneakSide("@Mara")] }, "at least two sides"],
      [{ sides: [buildSneakSide("@Mara"), buildSneakSide("@Idris")], mode: "each" }, "no opposition"],
      [{ sides: [buildSneakSide("@Mara"), buildSneakSide("@Mara")] }, "Mara is there twice"],
      [{ sides: [buildSneakSide("@Mara"), buildAthleticsSide("@Troll")] }, "different games"],
      [{ sides: extraSides }, "at most 100 sides"],
      [{ sides: extraSides.slice(0, 2), mode: "best" }, "mode"],
    ];
    for (const [input, errorMessage] of invalidInputs)
      await expect(callApi(gm, "contest", input)).rejects.toThrow(errorMessage);
    await expect(callApi(player1, "answer", `#${id}`, "@Idris")).rejects.toThrow("You do not own Idris");
    await expect(callApi(player1, "answer", `#${id}`, "@Mara")).rejects.toThrow("Mara was not asked");
    await expect(
      callApi(player1, "contest", { sides: [buildSneakSide("@Mara"), buildSneakSide("@Idris")], rollAll: true }),
    ).rejects.toThrow("do not own");

    await selectTokens(gm, 0, 8);
    await gm.keyboard.press("Shift+O");
    await submitDialog(gm);
    expect(await context.session.takeNotifications(gm)).toEqual(["Those actors belong to different games."]);
    await closeWindow(getDialog(gm));
    expect(getStoredMessages(context.session)).toHaveLength(messageCount);
    expect((await getStatus(await postContest([], { sides: extraSides.slice(1) }))).sides).toHaveLength(100);
  });

  test("only a GM's sheet opens the contest dialog, and Escape closes only the dialog", async () => {
    expect(await getControl(await openSheet(context.player1, "Mara"), "contest").count()).toBe(0);
    const sheet = await openSheet(context.gm, "Mara");
    await getControl(sheet, "contest").click();
    await getDialog(context.gm).press("Escape");
    await expect.poll(() => getDialog(context.gm).count()).toBe(0);
    expect(await sheet.isVisible()).toBe(true);
  });
});

describe("a contest with no scene", () => {
  const context = useSharedSession({ tokens: [] });

  test("the dialog opens from a sheet, and accepts sides by drag and drop, from the menu and by name", async () => {
    const { session, gm, player1 } = context;
    await getControl(await openSheet(gm, "Mara"), "contest").click();
    await expect.poll(() => getText(getDialog(gm))).toContain("at least two sides");
    await getChip(getDialog(gm), "Skill", "Sneak").click();

    await gm.evaluate(() => sandbox.changeTab("actors"));
    const dragIdris = () =>
      gm.locator(`#actors [data-entry-id="${getIdForName("Idris")}"]`).dragTo(getDialog(gm).locator(".contest-sides"));
    await dragIdris();
    await dragIdris();
    await expect.poll(() => session.takeNotifications(gm)).toEqual(["Idris is there twice."]);
    await getControl(getDialog(gm), "add").selectOption({ label: "Guard" });
    await getControl(getDialog(gm), "name").fill("<b>Camera</b>");
    await getControl(getDialog(gm), "bonus").fill("+3");
    await gm.keyboard.press("Enter");
    await expect.poll(() => getSideNames(gm)).toEqual(["Mara", "Idris", "Guard", "<b>Camera</b>"]);
    await getDialog(gm).getByLabel("Remove Guard").click();
    await getChip(getDialog(gm), "Mode", "One winner").click();
    await expect.poll(() => getText(getDialogSide(gm, "Mara").locator(".contest-odds"))).toMatch(/%\s*tie [\d.]+%/);
    await submitDialog(gm, [5, 5]);
    expect(await getSideRows(player1, getLastCardId(session))).toEqual([
      "Mara Waiting",
      "Idris Waiting",
      "<b>Camera</b> 13",
    ]);
  });
});
