import { expect, test } from "vitest";
import { openSheet } from "../support/actions.js";
import { buildActor, buildWorld, PLAYER_OWNED } from "../support/fixtures/builders.js";
import { getControl } from "../support/locators.js";
import { getStoredSystem } from "../support/server-state.js";
import { startTestSession } from "../support/session-fixtures.js";

test("the same signed number, typed twice within one round trip, counts twice", async () => {
  const actor = buildActor("Kira", "swnCharacter", { hp: { value: 5, max: 9 } }, PLAYER_OWNED);
  const [session, page] = await startTestSession({ world: buildWorld([actor]), delay: () => 300 }, "Player1");
  const sheet = await openSheet(page, "Kira");
  await getControl(sheet, "hp.value").focus();
  for (const key of ["ControlOrMeta+a", "-", "1", "Enter", "ControlOrMeta+a", "-", "1", "Enter"])
    await page.keyboard.press(key);
  await expect.poll(() => getStoredSystem(session, "Kira").hp.value).toBe(3);
  await expect.poll(() => getControl(sheet, "hp.value").inputValue()).toBe("3");
});
