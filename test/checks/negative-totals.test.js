import { expect, test } from "vitest";
import { openRollDialog, runAndSync, submitDialog } from "../support/actions.js";
import { updateActor } from "../support/client-api.js";
import { createKira } from "../support/fixtures/actors.js";
import { getTexts } from "../support/page-queries.js";
import { startSheetSession } from "../support/session-fixtures.js";

test("the histogram and the card write a negative total with a minus sign", async () => {
  const { page } = await startSheetSession(createKira());
  const changes = { "system.attributes.int.score": 3 };
  await runAndSync(page, () => updateActor(page, "Kira", changes));
  const dialog = await openRollDialog(page, "Kira", "fix");
  expect((await getTexts(dialog.locator(".chart small"))).slice(0, 3)).toEqual(["−1", "0", "1"]);
  expect(await submitDialog(page, [1, 1])).toMatchObject({ totals: ["−1"] });
});
