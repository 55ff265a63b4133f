import { describe, expect, test } from "vitest";
import {
  callApiAndSync,
  clickControl,
  clickWithShift,
  closeWindow,
  openSheet,
  submitDialog,
} from "../../support/actions.js";
import { callApi } from "../../support/client-api.js";
import { getIdForName } from "../../support/fixtures/builders.js";
import { getCard, getChip, getControl, getDialog } from "../../support/locators.js";
import { getCardText, getSideRows } from "../../support/page-queries.js";
import { getLastCardId } from "../../support/server-state.js";
import { useSharedSession } from "../../support/session-fixtures.js";
import { selectTokens } from "../../support/sidebar-actions.js";

const getAidTexts = (page, id) => getCard(page, id).locator(".aid > span").allTextContents();

describe("aid", () => {
  const context = useSharedSession();

  test("a player asks for aid from the dialog, and another aids with a skill of their own", async () => {
    const { gm, player1, player2 } = context;
    const sheet = await openSheet(player1, "Mara");
    await getControl(sheet, "skill-sneak").click();
    await getChip(getDialog(player1), "Difficulty", "8").click();
    await clickControl(getDialog(player1), "aid");
    await closeWindow(sheet);
    const id = getLastCardId(context.session);
    expect(await getSideRows(player2, id)).toEqual(["Mara Waiting"]);

    await clickControl(getCard(player2, id), "aid-0");
    await getControl(getDialog(player2), "skill").selectOption({ label: "Fix +1" });
    await submitDialog(player2, [3, 4]);
    await clickControl(getCard(player1, id), "roll-0", [2, 3]);
    expect(await getAidTexts(gm, id)).toEqual([expect.stringMatching(/^Idris helps · .*Fix 8 \(3, 4\) · Success$/)]);
    expect(await getSideRows(gm, id)).toEqual(["Mara 8 Success"]);

    await clickControl(getCard(gm, id), `allow-0-Actor.${getIdForName("Idris")}`);
    expect(await getSideRows(player1, id)).toEqual(["Mara 7 Failure"]);
    expect(await getCardText(player1, id, ".history")).toBe("Gamemaster disallowed help from Idris");
  });

  test("two helpers give +1 in total, which is outside the limit on circumstances", async () => {
    const { gm, player1, player2 } = context;
    const id = await callApiAndSync(gm, [], "request", {
      actors: ["@Idris"],
      skill: "exert",
      circumstance: [2, 1],
      difficulty: 10,
    });
    const aidResult = await callApiAndSync(player1, [4, 4], "aid", `#${id}`, "@Mara", { skill: "sneak" });
    expect(aidResult).toMatchObject({ skill: "sneak", dice: [4, 4], total: 10, difficulty: 10, outcome: "success" });
    await callApiAndSync(player1, [5, 5], "aid", `#${id}`, "@Sable");
    await expect(callApi(player1, "aid", `#${id}`, "@Mara")).rejects.toThrow("already been done");
    await expect(callApi(player2, "aid", `#${id}`, "@Idris")).rejects.toThrow("their own roll");
    await expect(callApi(player2, "aid", `#${id}`, "@Borin")).rejects.toThrow("different games");
    await expect(callApi(player2, "aid", `#${id}`, "@Tam")).rejects.toThrow("do not own Tam");
    const { total, outcome, modifiers } = await callApiAndSync(player2, [3, 4], "answer", `#${id}`, "@Idris");
    expect([total, outcome]).toEqual([10, "success"]);
    expect(modifiers.filter(({ value }) => value)).toEqual([
      { label: "Aid", value: 1 },
      { label: "Circumstances", value: 2 },
    ]);
  });

  test("a failed helper costs nothing, and late aid counts once the GM accepts it", async () => {
    const { gm, player1, player2 } = context;
    const id = await callApiAndSync(gm, [], "request", {
      actors: ["@Idris"],
      skill: "exert",
      peripheral: true,
      difficulty: 6,
    });
    expect(await callApiAndSync(player1, [1, 1], "aid", `#${id}`, "@Sable")).toMatchObject({
      difficulty: 6,
      outcome: "failure",
    });
    await clickControl(getCard(player2, id), "roll-0", [3, 4]);
    await callApiAndSync(player1, [6, 6], "aid", `#${id}`, "@Mara");
    expect((await getAidTexts(player2, id))[1]).toMatch(/Success · late · not counted$/);
    expect(await getSideRows(player2, id)).toEqual(["Idris 7 Failure"]);
    await clickControl(getCard(gm, id), `allow-0-Actor.${getIdForName("Mara")}`);
    expect(await getSideRows(player2, id)).toEqual(["Idris 8 Success"]);
  });

  test("in a contest, the aid difficulty is 8 unless the GM sets another", async () => {
    const { gm, player1, player2 } = context;
    const id = await callApiAndSync(gm, [4, 4], "contest", {
      sides: [{ actor: "@Mara", skill: "sneak" }, { actor: "@Guard" }],
    });
    expect(await callApiAndSync(player2, [4, 4], "aid", `#${id}`, "@Idris")).toMatchObject({
      difficulty: 8,
      outcome: "success",
    });
    await clickControl(getCard(player1, id), "roll-0", [3, 3]);
    expect(await getSideRows(player2, id)).toEqual(["Mara 9 Won", "Guard 9 Lost"]);
    await clickControl(getCard(gm, id), "rulings");
    await clickControl(getCard(gm, id), "difficulty-10");
    expect(await getSideRows(player2, id)).toEqual(["Mara 8 Lost", "Guard 9 Won"]);
  });

  test("an opponent never aids, and a helper never opposes", async () => {
    const { gm, player2 } = context;
    const guardUuid = await gm.evaluate(() => canvas.scene.tokens.getName("Guard").actor.uuid);
    const sides = [{ actor: "@Mara", skill: "sneak" }, { actor: "@Idris", skill: "sneak" }, { actor: guardUuid }];
    const id = await callApiAndSync(gm, [4, 4], "contest", { sides, mode: "each" });
    await expect(callApi(gm, "aid", `#${id}`, guardUuid, { side: 0 })).rejects.toThrow("both aid and oppose");
    await selectTokens(gm, 0, 1, 2);
    await clickWithShift(getControl(getCard(gm, id), "aid-0"), [4, 4]);
    expect(await getAidTexts(gm, id)).toEqual([expect.stringMatching(/^Idris helps/)]);
    await selectTokens(gm);

    const rivalsId = await callApiAndSync(gm, [], "contest", { sides: sides.slice(0, 2) });
    await expect(callApi(player2, "aid", `#${rivalsId}`, "@Idris")).rejects.toThrow("both aid and oppose");

    const { message: checkId } = await callApiAndSync(gm, [3, 3], "check", "@Mara", { skill: "sneak" });
    await callApiAndSync(player2, [4, 4], "aid", `#${checkId}`, "@Idris");
    await expect(callApi(player2, "oppose", `#${checkId}`, "@Idris")).rejects.toThrow("both aid and oppose");
  });

  test("a save cannot be aided, and aid on a card with several sides requires `side`", async () => {
    const { gm, player1 } = context;
    const saveCardId = await callApiAndSync(gm, [], "request", { actors: ["@Idris"], save: "mental" });
    await expect(callApi(player1, "aid", `#${saveCardId}`, "@Mara")).rejects.toThrow("cannot be aided");
    const id = await callApiAndSync(gm, [], "request", { actors: ["@Idris", "@Tam"], skill: "sneak", difficulty: 8 });
    await expect(callApi(player1, "aid", `#${id}`, "@Mara")).rejects.toThrow("which side");
    await callApiAndSync(player1, [4, 4], "aid", `#${id}`, "@Mara", { side: "@Tam" });
    expect(await getControl(getCard(gm, id), "side-1").locator(".aid").count()).toBe(1);
  });

  test("OSR+ helpers do not roll: each gives +1, unless help already gave advantage", async () => {
    const { gm, player1, player2 } = context;
    for (const [answerOptions, faces, total] of [
      [{}, [2], 7],
      [{ help: 1 }, [2], 7],
      [{ help: "advantage" }, [2, 3], 6],
    ]) {
      const id = await callApiAndSync(gm, [], "request", { actors: ["@Zed"], skill: "reflexes", difficulty: 7 });
      await clickControl(getCard(player2, id), "aid-0");
      await callApiAndSync(gm, [], "aid", `#${id}`, "@Troll");
      expect(await getAidTexts(player1, id)).toEqual(["Borin helps", "Troll helps"]);
      expect((await callApiAndSync(player1, faces, "answer", `#${id}`, "@Zed", answerOptions)).total).toBe(total);
    }
  });
});
