import { describe, expect, test } from "vitest";
import { clickControl, runAndSync, submitDialog } from "../support/actions.js";
import { getIdForName } from "../support/fixtures/builders.js";
import { getCard, getControl, getDialog, getSceneTool } from "../support/locators.js";
import { getCardText, getSideRows, getText } from "../support/page-queries.js";
import { getLastCardId, getStoredMessages, getStoredReplies } from "../support/server-state.js";
import { CHAT_MODES, FOUNDRY_VERSIONS, useSharedSession } from "../support/session-fixtures.js";
import { selectTokens } from "../support/sidebar-actions.js";
import { captureThread, createAnimationControls, getAnimatedDice, getThreadIds } from "./thread-output.js";

describe.each(FOUNDRY_VERSIONS)("chat modes on v%i", (foundry) => {
  const context = useSharedSession({ foundry, diceSoNice: true });
  const { private: privateMode, blind: blindMode, self: selfMode, public: publicMode } = CHAT_MODES[foundry];
  const setChatMode = (page, mode) => page.locator("#chat-mode").selectOption(mode);
  const { callAndFinishAnimations } = createAnimationControls(context);

  test("private, blind and self rolls, and the replies to them, reach only their audience", async () => {
    const { gm, player1, player2 } = context;
    for (const [mode, readers] of [
      [privateMode, [gm, player1]],
      [blindMode, [gm]],
      [selfMode, [player1]],
    ]) {
      await setChatMode(player1, mode);
      const { message: id, total } = await callAndFinishAnimations(player1, [2, 3], "check", "@Mara", {
        skill: "sneak",
        modifier: 70,
        difficulty: 8,
      });
      expect(total).toBe(readers.includes(player1) ? 77 : null);
      if (readers.includes(gm)) await callAndFinishAnimations(gm, [4, 5], "oppose", `#${id}`, "@Stalker");
      for (const page of [gm, player1, player2]) {
        const content = await captureThread(page, id);
        expect([/\b77\b/.test(content), /Stalker/.test(content)]).toEqual([
          readers.includes(page),
          readers.includes(page) && mode !== selfMode,
        ]);
        expect((await getAnimatedDice(page, id)).length > 0).toBe(readers.includes(page));
      }
    }
    await setChatMode(player1, publicMode);
  });
});

describe("hidden values", () => {
  const context = useSharedSession({ diceSoNice: true });
  const { callAndFinishAnimations, finishAnimations } = createAnimationControls(context);

  test("a blind request is answered blind", async () => {
    const { gm, player1 } = context;
    const id = await callAndFinishAnimations(gm, [], "request", {
      actors: ["@Mara"],
      skill: "notice",
      difficulty: 12,
      hide: ["result", "difficulty"],
    });
    await clickControl(getCard(player1, id), "roll-0", [6, 5]);
    expect([await getSideRows(player1, id), await getSideRows(gm, id)]).toEqual([["Mara Rolled"], ["Mara 11 Failure"]]);
    expect(await getAnimatedDice(player1, id)).toEqual([]);
    expect(await captureThread(player1, id)).not.toMatch(/\b(11|12)\b|Failure|reroll/);
    await clickControl(getCard(gm, id), "reveal-result");
    expect(await getCardText(player1, id, ".result")).toBe("11 vs a secret number Failure");
  });

  test("a secret difficulty is in no dialog, odds, ruling or result until it is revealed", async () => {
    const { gm, player1 } = context;
    const id = await callAndFinishAnimations(gm, [], "request", {
      actors: ["@Mara"],
      skill: "sneak",
      difficulty: 43,
      secret: true,
    });
    await clickControl(getCard(player1, id), "choose-0", [3, 3]);
    expect(await getText(getDialog(player1))).toContain("vs a secret number");
    expect(await getText(getDialog(player1))).not.toMatch(/43|%/);
    await submitDialog(player1);
    await finishAnimations();
    await clickControl(getCard(gm, id), "rulings");
    await getControl(getCard(gm, id), "difficulty").fill("47");
    await runAndSync(gm, () => getControl(getCard(gm, id), "difficulty").blur());
    expect(await getCardText(gm, id, ".against")).toBe("vs 47");
    expect(await captureThread(player1, id)).not.toMatch(/\b4[37]\b|set the difficulty/);
    await clickControl(getCard(gm, id), "reveal-difficulty");
    expect(await getCardText(player1, id, ".against")).toBe("vs 47");
    expect(await getCardText(player1, getStoredReplies(context.session, id)[1]._id, ".mob")).toBe(
      "Gamemaster set the difficulty to 47",
    );
  });

  test("a hidden NPC's name, id and dice are absent, whether it is a side, a helper or an opposer", async () => {
    const { gm, player1 } = context;
    const secretPattern = new RegExp(`Stalker|Guard|${getIdForName("Stalker")}|\\b(17|24)\\b|wins a tie`);
    const sides = [
      { actor: "@Mara", skill: "sneak", modifier: 5 },
      { actor: "@Stalker", modifier: -10 },
    ];
    const contestId = await callAndFinishAnimations(gm, [4, 3], "contest", { sides, hide: "npc" });
    await callAndFinishAnimations(gm, [6, 6], "aid", `#${contestId}`, "@Guard", { side: 0 });
    await clickControl(getCard(gm, contestId), `allow-0-Actor.${getIdForName("Guard")}`);
    await callAndFinishAnimations(player1, [4, 3], "answer", `#${contestId}`, "@Mara");
    expect(await getSideRows(player1, contestId)).toEqual(["Mara 14 Won", "Opponent Lost"]);
    expect(await getSideRows(gm, contestId)).toEqual(["Mara 14 Won", "Stalker 14 Lost"]);
    expect(await getCardText(gm, contestId, ".winner")).toContain("wins a tie");
    expect(await getAnimatedDice(player1, contestId)).toEqual([4, 3]);

    const { message: checkId } = await callAndFinishAnimations(gm, [3, 3], "check", "@Idris", {
      skill: "sneak",
      hide: "npc",
    });
    await callAndFinishAnimations(gm, [4, 3], "oppose", `#${checkId}`, "@Stalker");
    for (const id of [contestId, checkId]) {
      expect(await captureThread(player1, id)).not.toMatch(secretPattern);
      const coreFields = getStoredMessages(context.session)
        .filter(({ _id }) => getThreadIds(context.session, id).includes(_id))
        .map(({ speaker, content, flavor }) => [speaker, content, flavor]);
      expect(JSON.stringify(coreFields)).not.toMatch(secretPattern);
    }
    await clickControl(getCard(gm, checkId), "reveal-npc");
    expect(await getSideRows(player1, checkId)).toEqual(["Idris 6 Lost", "Stalker 24 Won"]);
  });

  test("a hidden token is hidden on the card by default", async () => {
    const { gm, player1 } = context;
    await selectTokens(gm, 0, 5);
    await gm.evaluate(() => canvas.tokens.controlled[1].document.update({ hidden: true }).then(() => {}));
    for (const tool of ["contest", "request"]) {
      await getSceneTool(gm, tool).click();
      await getDialog(gm).locator(".chip", { hasText: "Sneak" }).first().click();
      await submitDialog(gm);
      expect((await getSideRows(player1, getLastCardId(context.session)))[1]).toMatch(/^Opponent/);
    }
  });
});
