// Results that a card withholds. This test depends on the stylesheet.
import { expect, test } from "vitest";
import { clickControl } from "../support/actions.js";
import { getCard } from "../support/locators.js";
import { getSideRows } from "../support/page-queries.js";
import { getLastCardId, getStoredReplies } from "../support/server-state.js";
import { useSharedSession } from "../support/session-fixtures.js";
import { captureThread, createAnimationControls } from "./thread-output.js";

const context = useSharedSession({ diceSoNice: true });
const { callAndFinishAnimations } = createAnimationControls(context);

test("with the result hidden, a win, a loss and a tie have identical markup", async () => {
  const { gm, player1, player2 } = context;
  const sides = ["@Mara", "@Idris"].map((actor) => ({ actor, skill: "sneak" }));
  const views = [];
  for (const faces of [
    [6, 6],
    [1, 1],
    [2, 2],
  ]) {
    const id = await callAndFinishAnimations(gm, [], "contest", { sides, hide: "result" });
    const answer = await callAndFinishAnimations(player1, faces, "answer", `#${id}`, "@Mara");
    expect(answer).toMatchObject({ dice: [], modifiers: [], total: null, outcome: null });
    await clickControl(getCard(player2, id), "roll-1", [3, 3]);
    if (faces[0] === 2) await clickControl(getCard(gm, id), "rollAgain-0", [5, 5]);
    if (faces[0] === 1) await clickControl(getCard(gm, id), "reroll-0", [1, 2]);
    expect(getStoredReplies(context.session, id).flatMap(({ rolls }) => rolls)).toEqual([]);
    views.push(await captureThread(player1, id));
  }
  expect(new Set(views).size).toBe(1);
  await clickControl(getCard(gm, getLastCardId(context.session)), "rollRest", [1, 1]);
  await clickControl(getCard(gm, getLastCardId(context.session)), "reveal-result");
  expect(await getSideRows(player1, getLastCardId(context.session))).toEqual(["Mara 12 Won", "Idris 2 Lost"]);
});
