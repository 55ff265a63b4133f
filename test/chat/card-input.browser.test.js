import { expect, test } from "vitest";
import { callApiAndSync, clickControl } from "../support/actions.js";
import { getCard, getControl } from "../support/locators.js";
import { getCardText, getSideRows, getText } from "../support/page-queries.js";
import { getStoredReplies } from "../support/server-state.js";
import { useSharedSession } from "../support/session-fixtures.js";

const context = useSharedSession();

const postRequest = (actors, overrides) =>
  callApiAndSync(context.gm, [], "request", { actors, skill: "sneak", difficulty: 8, ...overrides });

test("a double click rolls once", async () => {
  const { session, player1 } = context;
  const requestId = await postRequest(["@Mara"]);
  await getControl(getCard(player1, requestId), "roll-0").dblclick();
  await session.waitUntilIdle();
  expect(getStoredReplies(session, requestId)).toHaveLength(1);
});

test("a card keeps its expanded state and focus when it updates, and no other card is rendered", async () => {
  const { gm, player1, player2 } = context;
  const [otherId, id] = [
    await postRequest(["@Mara", "@Idris"]),
    await postRequest(["@Mara", "@Idris"], { secret: true }),
  ];
  await player1.evaluate((id) => sandbox.popOutMessage(id), id);
  await getControl(getCard(player1, id), "reminder").click();
  await getControl(getCard(player1, id), "roll-0").focus();
  // A render of the other card would overwrite this text.
  await getCard(player1, otherId)
    .locator(".title")
    .evaluate((heading) => (heading.textContent = "Untouched"));
  await clickControl(getCard(player2, id), "roll-1", [4, 4]);
  await clickControl(getCard(gm, id), "reveal-difficulty");
  expect(await getSideRows(player1, id)).toEqual(["Mara Waiting", "Idris 8 Success"]);
  expect(await getText(player1.locator(".chat-popout .against"))).toBe("vs 8");
  expect(await getText(getCard(player1, id))).toContain("nothing is at stake");
  expect(await player1.evaluate(() => document.activeElement.dataset.key)).toBe("roll-0");
  expect(await getCardText(player1, otherId, ".title")).toBe("Untouched");
  await player1.locator(".chat-popout [data-action=close]").click();
});
