// Collects everything that a client outputs for a card and its replies, in a session with Dice So Nice.
import { callApiAndSync } from "../support/actions.js";
import { callApi } from "../support/client-api.js";
import { getAnnouncement } from "../support/page-queries.js";
import { getStoredReplies } from "../support/server-state.js";
import { getSession } from "../support/session-registry.js";

/** Returns functions that end the dice animations on every client of a `useSharedSession` context. */
export function createAnimationControls(context) {
  async function finishAnimations() {
    const { session, gm, player1, player2 } = context;
    await session.waitUntilIdle();
    for (const page of [gm, player1, player2]) await page.evaluate(() => sandbox.finishDiceAnimations());
  }

  async function callAndFinishAnimations(page, faces, ...args) {
    const result = await callApiAndSync(page, faces, ...args);
    await finishAnimations();
    return result;
  }

  return { finishAnimations, callAndFinishAnimations };
}

export const getThreadIds = (session, cardId) => [cardId, ...getStoredReplies(session, cardId).map(({ _id }) => _id)];

/** Returns the faces that Dice So Nice has animated in `page` for the thread of `cardId`. */
export const getAnimatedDice = (page, cardId) =>
  page.evaluate(
    (ids) => sandbox.diceAnimations.filter(({ messageId }) => ids.includes(messageId)).flatMap(({ dice }) => dice),
    getThreadIds(getSession(page), cardId),
  );

/** Returns every rendered copy of the thread of `cardId`, the announcement and the status, without message ids. */
export async function captureThread(page, cardId) {
  const session = getSession(page);
  const threadIds = getThreadIds(session, cardId);
  await page.evaluate(async (id) => {
    await Promise.all([sandbox.popOutMessage(id), sandbox.showMessageNotification(id)]);
  }, cardId);
  await session.waitUntilIdle();

  const copies = page.locator(threadIds.map((id) => `[data-message-id="${id}"]`).join());
  const renderedHtml = await copies.evaluateAll((elements) =>
    elements.filter((copy) => copy.checkVisibility()).map(({ outerHTML }) => outerHTML),
  );
  const otherOutput = [await getAnnouncement(page), JSON.stringify(await callApi(page, "status", `#${cardId}`))];

  await page.locator(".chat-popout [data-action=close]").click();
  await page
    .locator("#chat-notifications .chat-log, .mob-live-region")
    .evaluateAll((elements) => elements.forEach((element) => element.replaceChildren()));
  return [...renderedHtml, ...otherOutput].join("\n").replaceAll(new RegExp(threadIds.join("|"), "g"), "ID");
}
