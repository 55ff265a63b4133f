// Sheets and chat in v14's detached windows. These tests need real focus, layout and custom elements.
import { afterEach, expect, test } from "vitest";
import { callApiAndSync, openSheet, runAndSync } from "../support/actions.js";
import { updateActor } from "../support/client-api.js";
import { getControl } from "../support/locators.js";
import { getLastCardStatus } from "../support/page-queries.js";
import { useSharedSession } from "../support/session-fixtures.js";

const context = useSharedSession();

const getDetachedWindow = (page) => page.frameLocator(".detached-window");
const clickInFrame = (locator, faces) => runAndSync(context.player1, () => locator.click(), faces);

async function detachSheet(page, name) {
  await openSheet(page, name);
  await page.evaluate(async (name) => void (await game.actors.getName(name).sheet.detachWindow()), name);
  return getDetachedWindow(page);
}

afterEach(() =>
  context.player1.evaluate(async () => {
    for (const application of [...foundry.applications.instances.values()]) await application.close();
  }),
);

test("the notes of a detached sheet and their links work after each save", async () => {
  const { gm, player1 } = context;
  const frame = await detachSheet(player1, "Mara");
  await clickInFrame(getControl(frame, "tab-biography"));
  for (const text of ["First", "[[/check sneak 8]]"]) {
    await frame.locator("prose-mirror").hover();
    await frame.locator("prose-mirror .toggle").click({ timeout: 5000 });
    await frame.locator("prose-mirror [contenteditable]").fill(text);
    await clickInFrame(frame.locator("prose-mirror .save"));
  }
  await clickInFrame(frame.locator(".mob-link [role=button]"));
  await clickInFrame(frame.locator(".mob-form [type=submit]"), [3, 4]);
  expect((await getLastCardStatus(gm)).sides).toMatchObject([{ name: "Mara", total: 9, outcome: "success" }]);
});

test("a dialog opens in the window in which the user clicked", async () => {
  const { player1 } = context;
  const frame = await detachSheet(player1, "Sable");
  await clickInFrame(getControl(frame, "skill-sneak"));
  expect([await frame.locator(".mob-form").count(), await player1.locator(".mob-form").count()]).toEqual([1, 0]);
  await runAndSync(player1, () => player1.keyboard.press("Escape"));
  expect(await frame.locator(":focus").getAttribute("data-key")).toBe("skill-sneak");

  await clickInFrame(getControl(frame, "rest"));
  expect([await frame.locator(".dialog").count(), await player1.locator(".dialog").count()]).toEqual([1, 0]);
  await clickInFrame(frame.locator(".dialog [data-action=no]"));

  await player1.locator("#chat-message").click();
  await player1.evaluate(
    () => void game.system.api.check(game.actors.getName("Mara"), { skill: "sneak", dialog: true }),
  );
  await player1.locator(".mob-form").waitFor();
  expect(await frame.locator(".mob-form").count()).toBe(0);
});

test("a detached chat log updates its buttons, and follows a card that grows", async () => {
  const { gm, player1 } = context;
  await runAndSync(gm, () =>
    gm.evaluate(async () => void (await ChatMessage.create(Array.from({ length: 12 }, () => ({ content: "Text" }))))),
  );
  const { message: id } = await callApiAndSync(player1, [3], "check", "@Zed", { skill: "reflexes", difficulty: 20 });
  await runAndSync(player1, () => player1.evaluate(() => sandbox.popOutChatLog({ detached: true })));
  // The main window must not be the one that finds the card.
  await player1.locator(`#chat [data-message-id="${id}"]`).evaluate((element) => element.remove());
  const frame = getDetachedWindow(player1);
  const card = frame.locator(`[data-message-id="${id}"]`);

  const getScrollGap = () =>
    frame.locator(".chat-scroll").evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight);
  await expect.poll(() => card.evaluate((element) => getComputedStyle(element).borderTopWidth)).toBe("2px");
  await runAndSync(player1, () => player1.evaluate(() => ui.sidebar.popouts.chat.scrollBottom()));
  await expect.poll(getScrollGap).toBeLessThan(2);
  const { height } = await card.boundingBox();
  await clickInFrame(getControl(card, "reminder"));
  expect((await card.boundingBox()).height).toBeGreaterThan(height + 10);
  await expect.poll(getScrollGap).toBeLessThan(2);

  expect(await getControl(card, "fate-0").count()).toBe(1);
  await runAndSync(gm, () => updateActor(gm, "Zed", { "system.fate.value": 0 }));
  expect(await getControl(card, "fate-0").count()).toBe(0);
});
