// The visibility of a check in each chat mode: in the log, a pop-out, a notification and the API.
import { describe, expect, test } from "vitest";
import { openRollDialog, submitDialog } from "../support/actions.js";
import { callApi } from "../support/client-api.js";
import { createGuard, createKira } from "../support/fixtures/actors.js";
import { buildWorld } from "../support/fixtures/builders.js";
import { getCard, getControl, getDialog } from "../support/locators.js";
import { getAnnouncement, readCard } from "../support/page-queries.js";
import { getStoredMessages } from "../support/server-state.js";
import { CHAT_MODES, FOUNDRY_VERSIONS, startTestSession } from "../support/session-fixtures.js";

const USERS = ["Gamemaster", "Player1", "Player2"];

/** The users who can read the card when Player1 rolls. */
const READERS_BY_MODE = {
  public: USERS,
  ic: USERS,
  private: ["Gamemaster", "Player1"],
  blind: ["Gamemaster"],
  self: ["Player1"],
};

/** Also renders message `id` as a pop-out and a notification, and returns the HTML of every copy. */
async function renderAllCopies(session, page, id) {
  await page.evaluate(
    (id) => Promise.all([sandbox.popOutMessage(id), sandbox.showMessageNotification(id)]).then(Boolean),
    id,
  );
  await session.waitUntilIdle();
  return page
    .locator(`.message[data-message-id="${id}"]`)
    .evaluateAll((elements) => elements.map((copy) => copy.outerHTML));
}

describe.each(FOUNDRY_VERSIONS)("v%i", (foundry) => {
  test("each chat mode shows the card to its readers only", async () => {
    const [session, ...pages] = await startTestSession({ foundry, world: buildWorld([createKira()]) }, ...USERS);
    const [, rollingPage] = pages;
    // Each roll has a unique total, so that an assertion cannot match another roll.
    for (const [index, [mode, value]] of Object.entries(CHAT_MODES[foundry]).entries()) {
      const total = 708 + index;
      await rollingPage.locator("#chat-mode").selectOption(value);
      await session.queueDice(rollingPage, [3, 3]);
      const result = await callApi(rollingPage, "check", "@Kira", {
        skill: "sneak",
        modifier: 700 + index,
        difficulty: 8,
      });
      await session.waitUntilIdle();
      expect(result, mode).toMatchObject(
        mode === "blind" ? { dice: [], modifiers: [], total: null, outcome: null } : { total, outcome: "success" },
      );

      const expectVisibility = async (page, userIndex) => {
        const canRead = READERS_BY_MODE[mode].includes(USERS[userIndex]);
        const label = `${mode}, ${USERS[userIndex]}`;
        const copies = await renderAllCopies(session, page, result.message);
        expect(copies.length, label).toBeGreaterThanOrEqual(3);
        for (const html of copies) {
          const htmlWithoutId = html.replace(result.message, "");
          if (canRead) expect(htmlWithoutId, label).toContain(`>${total}<`);
          else expect(htmlWithoutId, label).not.toMatch(/\b70\d|\b71\d|success|sneak|good|data-key/i);
        }
        expect((await getAnnouncement(page)).includes(`${total}`), label).toBe(canRead);
        const { done, sides } = await callApi(page, "status", `#${result.message}`);
        expect([done, sides[0].total, sides[0].outcome], label).toEqual(
          canRead ? [true, total, "success"] : [true, null, null],
        );
        await page.locator(".chat-popout .window-header [data-action=close]").click();
      };
      await Promise.all(pages.map(expectVisibility));
    }
  });

  test("the GM's secrets: a private roll, a secret difficulty, a hidden result", async () => {
    const [session, gm, player] = await startTestSession(
      { foundry, world: buildWorld([createKira(), createGuard()]) },
      "Gamemaster",
      "Player1",
    );
    await gm.locator("#chat-mode").selectOption(CHAT_MODES[foundry].private);
    const privateResult = await callApi(gm, "check", "@Guard", { difficulty: 8 });
    await session.waitUntilIdle();
    expect(await getCard(player, privateResult.message).innerHTML()).not.toMatch(/Guard|class="total|verdict/);

    await gm.locator("#chat-mode").selectOption(CHAT_MODES[foundry].public);
    await getControl(await openRollDialog(gm, "Kira", "sneak"), "difficulty").fill("777");
    await getControl(getDialog(gm), "secret").setChecked(true);
    await submitDialog(gm, [3, 3]);
    const { _id: id } = getStoredMessages(session).at(-1);
    expect(await readCard(getCard(gm, id))).toMatchObject({ totals: ["8"], difficulties: ["vs 777"] });
    expect(await readCard(getCard(player, id))).toMatchObject({
      difficulties: ["vs a secret number"],
      verdicts: ["Failure"],
    });
    for (const html of await renderAllCopies(session, player, id)) expect(html).not.toMatch(/777|impossible/i);

    // Foundry and Dice So Nice display the `rolls` of a public message, so it must have none.
    const hiddenResult = await callApi(gm, "check", "@Kira", {
      skill: "sneak",
      modifier: 500,
      difficulty: 8,
      hide: "result",
    });
    await session.waitUntilIdle();
    expect(getStoredMessages(session).at(-1)).toMatchObject({ whisper: [], rolls: [] });
    for (const html of await renderAllCopies(session, player, hiddenResult.message))
      expect(html).not.toMatch(new RegExp(`>${hiddenResult.total}<|success|good|class="face`, "i"));

    // A secret difficulty from a player's macro is also absent from the dialog's odds and chart.
    const pendingResult = callApi(player, "check", "@Kira", {
      skill: "sneak",
      difficulty: 9,
      secret: true,
      dialog: true,
    });
    await getDialog(player).waitFor();
    expect(await getDialog(player).locator('.probability, .success, .threshold, [data-key="difficulty"]').count()).toBe(
      0,
    );
    await submitDialog(player, [3, 4]);
    expect(await pendingResult).toMatchObject({ total: 9, difficulty: null, outcome: "success" });
  });
});
