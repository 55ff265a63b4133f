import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startSession } from "../../tools/session.ts";
import { createFixtureOptions } from "./fixture.js";

describe.each([13, 14])("the interface in v%i", (version) => {
  let session, gm, owner, observer;

  beforeAll(async () => {
    session = await startSession(createFixtureOptions({ foundry: version, delay: () => Math.random() * 3 }));
    gm = await session.connectClient("Gamemaster");
    owner = await session.connectClient("Player1");
    observer = await session.connectClient("Player2");
  });
  afterAll(() => session.close());

  test("a blind roll is masked for its author, in the log and in each copy", async () => {
    await session.queueDice(owner, [2, 6, 5]);
    await owner.fill("#chat-message", "/br 3d6kh2 + floor(3 / 2)");
    await owner.press("#chat-message", "Enter");
    await session.waitUntilIdle();
    await owner.evaluate(
      (id) => Promise.all([sandbox.popOutMessage(id), sandbox.showMessageNotification(id)]),
      session.getWorld().messages.at(-1)._id,
    );
    expect(await gm.locator(".dice-total").allTextContents()).toEqual(["12"]);
    expect(await owner.locator(".dice-total").allTextContents()).toEqual(["?", "?", "?"]);
    await owner.keyboard.press("Escape");
  });

  test("a sheet submits for its owner, and renders disabled for an observer", async () => {
    for (const page of [owner, observer])
      await page.evaluate(() => void game.actors.getName("Hero").sheet.render(true));
    await owner.click("prose-mirror .toggle");
    await owner.fill("prose-mirror [contenteditable]", "[[/shout Hey]]");
    await owner.click("prose-mirror .save");
    await session.waitUntilIdle();
    await session.takeNotifications(observer);
    await observer.click("enriched-content a");
    expect(await session.takeNotifications(observer)).toEqual(["Hey"]);
    expect(await observer.isDisabled("[name='system.hp.value']")).toBe(true);
  });

  test("the tracker orders selected tokens by initiative", async () => {
    await gm.click("#tokens .select >> nth=0");
    await gm.click("#tokens .select >> nth=1", { modifiers: ["Shift"] });
    await gm.click("[data-tab=combat]");
    await gm.click("text=Add Selected Tokens");
    await session.waitUntilIdle();
    await session.queueDice(gm, [2, 3]);
    await gm.click("text=Roll All");
    await session.waitUntilIdle();
    expect(await owner.locator(".combatant").allTextContents()).toEqual(["B6", "A5"]);
  });
});
