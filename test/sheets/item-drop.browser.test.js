import { describe, expect, test } from "vitest";
import { clickControl, openSheet } from "../support/actions.js";
import { createKira } from "../support/fixtures/actors.js";
import { buildItem, buildWorld, getIdForName } from "../support/fixtures/builders.js";
import { getItemRow } from "../support/locators.js";
import { getTexts } from "../support/page-queries.js";
import { FOUNDRY_VERSIONS, startTestSession } from "../support/session-fixtures.js";
import { runInSidebarTab } from "../support/sidebar-actions.js";

describe.each(FOUNDRY_VERSIONS)("on v%i", (foundry) => {
  test("items are dropped on a sheet and sorted there, unless they belong to the other game", async () => {
    const items = [buildItem("Rifle", "swnWeapon"), buildItem("Scorch", "spell")].map((data) => ({
      ...data,
      _id: getIdForName(data.name),
      ownership: { default: 2 },
    }));
    const world = { ...buildWorld([createKira({}, { items: [buildItem("Knife", "swnWeapon")] })]), items };
    const [session, page] = await startTestSession({ foundry, world }, "Player1");
    const sheet = await openSheet(page, "Kira");
    await clickControl(sheet, "tab-gear");
    for (const { _id } of items)
      await runInSidebarTab(page, "items", (list) =>
        list.locator(`[data-entry-id="${_id}"]`).dragTo(sheet.locator(".tabs")),
      );
    expect(await session.takeNotifications(page)).toEqual(["Scorch belongs to the other game."]);
    const getItemNames = () =>
      getTexts(sheet.locator(".row [data-key^=item-]")).then((texts) => texts.map((text) => text.split(" ")[0]));
    expect(await getItemNames()).toEqual(["Knife", "Rifle"]);
    await getItemRow(sheet, "Rifle").locator(".price").dragTo(getItemRow(sheet, "Knife"));
    await session.waitUntilIdle();
    expect(await getItemNames()).toEqual(["Rifle", "Knife"]);
  });
});
