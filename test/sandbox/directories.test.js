// The parts of the sidebar that a newcomer needs in the demo.
import { expect, test } from "vitest";
import { clickAndSync, confirmDialog } from "../support/actions.js";

import { useSession } from "../support/session-fixtures.js";
import { getUserId } from "../../tools/sandbox/node/session.ts";
import { createFixtureOptions } from "./fixture.js";

const context = useSession(createFixtureOptions(), ["Gamemaster", "Player1"]);

async function setOwnership(name, key, label) {
  const { gm } = context;
  await clickAndSync(gm.locator(`[title="Configure Ownership of ${name}"]`));
  await gm.locator(`.dialog [name="${key}"]`).selectOption({ label });
  await confirmDialog(gm, "ok");
}

async function createEntry(tabId, name) {
  const { gm } = context;
  await gm.locator(`#sidebar-tabs [data-tab=${tabId}]`).click();
  await clickAndSync(gm.locator(`#${tabId} .create-entry`));
  await gm.locator(".dialog [name=name]").fill(name);
  await confirmDialog(gm, "ok");
}

test("a GM gives a new character to a player, and takes it back", async () => {
  const isOwner = () => context.player1.evaluate(() => game.actors.getName("Nova").isOwner);
  await createEntry("actors", "Nova");
  expect(await isOwner()).toBe(false);
  await setOwnership("Nova", getUserId("Player1"), "Owner");
  expect(await isOwner()).toBe(true);
  await setOwnership("Nova", getUserId("Player1"), "Default");
  expect(await isOwner()).toBe(false);
});

test("a GM writes and edits a journal page, which an observer can only read", async () => {
  const { gm, player1 } = context;
  async function savePage(html) {
    await gm.locator(".journal-page-sheet .editor-content").evaluate((editor, html) => (editor.innerHTML = html), html);
    await clickAndSync(gm.locator(".journal-page-sheet [type=submit]"));
  }
  await createEntry("journal", "Lore");
  await clickAndSync(gm.locator(".create-page"));
  await savePage("<p>Draft</p>");
  await setOwnership("Lore", "default", "Observer");
  await player1.locator("#sidebar-tabs [data-tab=journal]").click();
  await clickAndSync(player1.locator("#journal .entry-name"));

  await clickAndSync(gm.locator(".edit-page"));
  expect(await gm.locator(".journal-page-sheet .editor-content").textContent()).toBe("Draft");
  await savePage("<p>[[/shout Hello]]</p>");
  expect(await player1.locator(".journal-page-content enriched-content").textContent()).toBe("Hello");
  expect(await player1.locator(".edit-page, .create-page").count()).toBe(0);
});
