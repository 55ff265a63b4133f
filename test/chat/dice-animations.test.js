// Cards and masked messages with the Dice So Nice module.
import { expect, test } from "vitest";
import { callApiAndSync, clickControl, runAndSync } from "../support/actions.js";
import { callApi } from "../support/client-api.js";
import { getCard } from "../support/locators.js";
import { getAnnouncement, getButtonKeys, getSideRows } from "../support/page-queries.js";
import { useSharedSession } from "../support/session-fixtures.js";
import { createAnimationControls, getAnimatedDice } from "./thread-output.js";

const context = useSharedSession({ diceSoNice: true });
const { callAndFinishAnimations } = createAnimationControls(context);

const postContest = () =>
  callAndFinishAnimations(context.gm, [1, 1], "contest", {
    sides: [{ actor: "@Idris", skill: "sneak" }, { actor: "@Guard" }],
  });

test("a card shows “Rolling…” until the animation ends, however long it takes, but `status` does not wait", async () => {
  const { player2 } = context;
  const id = await postContest();
  // Every long timer expires at once, as if the throw took a long time.
  await player2.evaluate(() => {
    const originalSetTimeout = setTimeout;
    globalThis.setTimeout = (callback, delayMs, ...args) =>
      originalSetTimeout(callback, delayMs > 1000 ? 0 : delayMs, ...args);
  });
  await clickControl(getCard(player2, id), "roll-0", [4, 4]);
  expect(await getSideRows(player2, id)).toEqual(["Idris Rolling…", "Guard 3"]);
  expect(await getButtonKeys(player2, id)).toEqual([]);
  expect(await getAnnouncement(player2)).not.toMatch(/8|wins/);
  expect((await callApi(player2, "status", `#${id}`)).winners).toEqual([0]);

  await runAndSync(player2, () => player2.evaluate(() => sandbox.finishDiceAnimations()));
  expect(await getSideRows(player2, id)).toEqual(["Idris 8 Won", "Guard 3 Lost"]);
  expect(await getAnnouncement(player2)).toContain("Idris 8 Won. Guard 3 Lost. Idris wins");
});

test("dice that were entered by hand do not animate, so their result shows at once", async () => {
  const { gm, player2 } = context;
  const id = await postContest();
  await player2.evaluate(() => sandbox.setManualDice(true));
  await clickControl(getCard(player2, id), "roll-0", [4, 4]);
  expect(await getAnimatedDice(gm, id)).toEqual([1, 1]);
  expect(await getSideRows(gm, id)).toEqual(["Idris 8 Won", "Guard 3 Lost"]);
});

test("masked messages look alike whatever was rolled, and only their recipients see 3D dice", async () => {
  const { gm, player1, player2 } = context;
  await gm.evaluate(() => game.settings.set("dice-so-nice", "showGhostDice", "1"));
  await player1.locator("#chat-mode").selectOption("blind");
  const maskedViews = new Set();
  for (const faces of [[3], [1, 3, 3], [6, 6, 2]]) {
    const { message: id } = await callApiAndSync(player1, faces, "check", "@Zed", { skill: "reflexes", difficulty: 7 });
    expect(await getAnimatedDice(gm, id)).toEqual(faces);
    for (const page of [player1, player2]) {
      expect(await getAnimatedDice(page, id)).toEqual([]);
      maskedViews.add(await getCard(page, id).innerHTML());
    }
  }
  expect([...maskedViews]).toEqual([expect.stringContaining("???")]);
});
