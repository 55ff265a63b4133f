// What a user learns while the chat tab is not displayed.
import { beforeEach, describe, expect, test } from "vitest";
import { callApiAndSync, clickControl, enterText, runAndSync } from "../support/actions.js";
import { getCard } from "../support/locators.js";
import { getCardText, getTexts } from "../support/page-queries.js";
import { getStoredReplies } from "../support/server-state.js";
import { useSharedSession } from "../support/session-fixtures.js";

const context = useSharedSession({ diceSoNice: true });

const getNotifications = (page) => getTexts(page.locator("#chat-notifications .mob-message > *"));
const hasUnreadPip = async (page) => (await page.locator("#sidebar-tabs .unread").count()) === 1;
const finishAnimations = (page) => runAndSync(page, () => page.evaluate(() => sandbox.finishDiceAnimations()));

/** Marks the chat as read and displays another tab. Notifications no longer expire. */
const leaveChatTab = (page) =>
  page.evaluate(() => {
    globalThis.originalSetTimeout ??= setTimeout;
    globalThis.setTimeout = (callback, delayMs, ...args) =>
      !(delayMs >= 2000) && globalThis.originalSetTimeout(callback, delayMs, ...args);
    sandbox.changeTab("chat");
    sandbox.changeTab("actors");
    document.querySelector("#chat-notifications .chat-log").replaceChildren();
  });

beforeEach(() => context.gm.evaluate(() => sandbox.changeTab("chat")));

describe("the notification of an answer", () => {
  test.each([
    [[], "Mara 9 vs 8 Success"],
    [["difficulty"], "Mara 9 vs a secret number Success"],
    [["result"], "Mara Rolled"],
  ])("with %j hidden, a player reads '%s'", async (hide, expected) => {
    const { gm, player1, player2, session } = context;
    const id = await callApiAndSync(gm, [], "request", { actors: ["@Mara"], skill: "sneak", difficulty: 8, hide });
    for (const page of [gm, player2]) await leaveChatTab(page);
    await callApiAndSync(player1, [3, 4], "answer", `#${id}`, "@Mara");
    for (const page of [gm, player2]) await finishAnimations(page);
    expect(await getNotifications(gm)).toEqual(["Mara rolled", "Mara 9 vs 8 Success"]);
    expect(await getNotifications(player2)).toEqual(["Mara rolled", expected]);
    expect(await hasUnreadPip(player2)).toBe(true);
    expect(await getCardText(gm, getStoredReplies(session, id)[0]._id, ".mob")).toBe("Mara rolled");
  });

  test("it names the winner of a contest, but not before the dice animation ends", async () => {
    const { gm, player1, player2 } = context;
    const sides = [{ actor: "@Mara", skill: "sneak" }, { actor: "@Guard" }];
    const id = await callApiAndSync(gm, [1, 1], "contest", { sides });
    await leaveChatTab(player2);
    await callApiAndSync(player1, [3, 4], "answer", `#${id}`, "@Mara");
    expect(await getNotifications(player2)).toEqual(["Mara rolled", "Mara Rolling…"]);
    await finishAnimations(player2);
    expect(await getNotifications(player2)).toEqual(["Mara rolled", "Mara 9 Won. Mara wins"]);
  });
});

describe("a reply that a player may not know of", () => {
  async function expectNoSignal(page) {
    expect(await hasUnreadPip(page)).toBe(false);
    expect(await page.locator("#chat-notifications .message").count()).toBe(0);
  }

  test("a helper for a hidden NPC, or a new secret difficulty, causes no pip and no notification", async () => {
    const { gm, player2, session } = context;
    const sides = [{ actor: "@Mara", skill: "sneak" }, { actor: "@Stalker" }];
    const contestId = await callApiAndSync(gm, [1, 1], "contest", { sides, hide: "npc" });
    const requestOptions = { actors: ["@Mara"], skill: "sneak", difficulty: 8, secret: true };
    const requestId = await callApiAndSync(gm, [], "request", requestOptions);
    await leaveChatTab(player2);

    await callApiAndSync(gm, [6, 6], "aid", `#${contestId}`, "@Guard", { side: 1 });
    await clickControl(getCard(gm, requestId), "rulings");
    await enterText(getCard(gm, requestId), "difficulty", 12);
    expect([contestId, requestId].map((id) => getStoredReplies(session, id).length)).toEqual([1, 1]);
    await expectNoSignal(player2);
  });

  test("a ruling on a hidden NPC causes none, but the same ruling on a PC does", async () => {
    const { gm, player1, player2 } = context;
    const sides = [{ actor: "@Mara", skill: "sneak" }, { actor: "@Stalker" }];
    const id = await callApiAndSync(gm, [1, 1], "contest", { sides, hide: "npc" });
    await callApiAndSync(player1, [3, 4], "answer", `#${id}`, "@Mara");
    await finishAnimations(gm);
    await clickControl(getCard(gm, id), "rulings");
    await leaveChatTab(player2);
    await clickControl(getCard(gm, id), "circumstance1-1");
    await expectNoSignal(player2);
    await clickControl(getCard(gm, id), "circumstance1-0");
    expect(await hasUnreadPip(player2)).toBe(true);
  });

  test("a reroll of a blind check is neither displayed nor signalled", async () => {
    const { gm, player1, player2, session } = context;
    await player1.locator("#chat-mode").selectOption("blind");
    const { message: id } = await callApiAndSync(player1, [1, 1], "check", "@Mara", { skill: "sneak", difficulty: 8 });
    await finishAnimations(gm);
    await leaveChatTab(player2);
    await clickControl(getCard(gm, id), "reroll-0", [2, 2]);
    await expectNoSignal(player2);
    const [{ _id: replyId }] = getStoredReplies(session, id);
    expect(await getCard(player2, replyId).evaluate(({ style }) => style.display)).toBe("none");
  });
});
