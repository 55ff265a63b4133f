import { expect, test } from "vitest";
import { callApiAndSync, clickAndSync, clickControl, openRollDialog, submitDialog } from "../../support/actions.js";
import { getCard, getChip } from "../../support/locators.js";
import { getSideRows } from "../../support/page-queries.js";
import { getLastCardId } from "../../support/server-state.js";
import { useSharedSession } from "../../support/session-fixtures.js";

const context = useSharedSession();

test("a peripheral skill without a difficulty reaches the difficulty that it would meet", async () => {
  const { message } = await callApiAndSync(context.gm, [3, 4], "check", "@Mara", { skill: "sneak", peripheral: true });
  expect(await getSideRows(context.gm, message)).toEqual(["Mara 9 Reaches 6, simple"]);
});

test("restoring the limit lowers the selected circumstance, so a later ruling adds to the value shown", async () => {
  const { gm, session } = context;
  const dialog = await openRollDialog(gm, "Mara", "sneak");
  const limitSwitch = dialog.locator("label", { hasText: /limit/i });
  await clickAndSync(limitSwitch);
  await clickAndSync(getChip(dialog, "Circumstance", "+4"));
  await clickAndSync(limitSwitch);
  expect(await submitDialog(gm, [3, 3])).toMatchObject({ totals: ["10"] });
  const id = getLastCardId(session);
  for (const key of ["rulings", "circumstance-2-0"]) await clickControl(getCard(gm, id), key);
  expect(await getSideRows(gm, id)).toEqual(["Mara 8 Reaches 8, significant"]);
});
