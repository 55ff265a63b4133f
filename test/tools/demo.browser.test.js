import { expect, test } from "vitest";
import { createSampleWorld } from "../../tools/sandbox/server/index.ts";
import { SYSTEM_DIR } from "../../tools/session.ts";
import { getControl, getLastCard } from "../support/locators.js";
import { startTestSession } from "../support/session-fixtures.js";

test("the demo opens on a scene and a sheet, and a roll that the GM asks for can be made on a small screen", async () => {
  const [session, page] = await startTestSession({ world: await createSampleWorld(SYSTEM_DIR) }, "Player3");
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.goto(session.url);
  const [gm, player] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  expect(await getControl(player, "name").inputValue()).toBe("Kesh Adeyo");
  await gm.locator(".mob-link .request").first().click();
  await getLastCard(player).getByRole("button", { name: /^Roll/ }).click();
  expect(await getLastCard(gm).locator(".total").textContent()).toMatch(/\d/);
  // `waitUntilIdle` requires a page that is a single client.
  await page.goto(`${session.url}/game?user=Player3`);
  await page.waitForFunction(() => globalThis.game?.ready);
});
