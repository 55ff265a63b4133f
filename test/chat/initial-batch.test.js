// The messages that a client renders when it loads. Foundry's batch is the last 100.
import { expect, test } from "vitest";
import { callApiAndSync } from "../support/actions.js";
import { getCard } from "../support/locators.js";
import { getSideRows } from "../support/page-queries.js";
import { startPartySession, startTestSession } from "../support/session-fixtures.js";

const repeatMessage = (message, idPrefix, length) =>
  Array.from({ length }, (_, index) => ({ ...message, _id: idPrefix + `${index}`.padStart(15, "0") }));

test("the card of the latest replies is rendered, unless many other messages lie between them", async () => {
  const [session, gm] = await startPartySession({}, "Gamemaster");
  const id = await callApiAndSync(gm, [], "request", { actors: ["@Mara"], skill: "sneak", difficulty: 8 });
  await callApiAndSync(gm, [3, 4], "answer", `#${id}`, "@Mara");
  const world = session.getWorld();
  const [card, answer] = world.messages.slice(-2);
  const textMessage = { author: card.author, content: "Text" };
  const loadClient = async (messages) => (await startTestSession({ world: { ...world, messages } }, "Player1"))[1];

  const page = await loadClient([...repeatMessage(textMessage, "T", 5), card, ...repeatMessage(answer, "R", 105)]);
  expect(await getSideRows(page, id)).toEqual(["Mara 9 Success"]);
  expect(await page.locator("#chat .message").count()).toBe(106);

  const otherPage = await loadClient([card, ...repeatMessage(textMessage, "T", 200), answer]);
  expect(await getCard(otherPage, id).count()).toBe(0);
  expect(await otherPage.locator("#chat .message").count()).toBe(100);
});
