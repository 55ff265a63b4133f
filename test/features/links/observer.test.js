// Links in a journal that the user may read but not edit.
import { beforeAll, expect, test } from "vitest";
import { clickAndSync, disableRollDialog, openSheet, runAndSync } from "../../support/actions.js";
import { createMara } from "../../support/fixtures/actors.js";
import { buildWorld } from "../../support/fixtures/builders.js";
import { getDialog } from "../../support/locators.js";
import { getLastCardStatus, getMessageCount } from "../../support/page-queries.js";
import { useSession } from "../../support/session-fixtures.js";

const JOURNAL_ID = "Journal000000000";
const content = '<p>[[/check sneak 8]] <button type="button" form="">Other</button></p>';
const pages = [{ _id: "Page000000000000", name: "Page", type: "text", text: { content } }];
const journal = [{ _id: JOURNAL_ID, name: "Notes", pages, ownership: { default: 2 } }];
const context = useSession({ world: { ...buildWorld([createMara()]), journal } }, ["Gamemaster", "Player1"]);
let sheet, link;

beforeAll(async () => {
  await disableRollDialog(context.player1);
  sheet = await openSheet(context.player1, `JournalEntry.${JOURNAL_ID}`);
  link = sheet.locator(".mob-link [role=button]");
});

/** Returns whether the event reached the window, where Foundry's keybindings listen. */
function pressKey(eventInit, faces) {
  const dispatchKey = (element, eventInit) => {
    let hasPropagated = false;
    const onKeyDown = () => (hasPropagated = true);
    addEventListener("keydown", onKeyDown);
    element.focus();
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, ...eventInit }));
    removeEventListener("keydown", onKeyDown);
    return hasPropagated;
  };
  return runAndSync(context.player1, () => link.evaluate(dispatchKey, eventInit), faces);
}

test("a click rolls, although the journal has disabled its buttons", async () => {
  expect(await sheet.getByText("Other").getAttribute("disabled")).toBe("");
  await clickAndSync(link, [3, 4]);
  expect((await getLastCardStatus(context.gm)).sides).toMatchObject([{ name: "Mara", total: 9, outcome: "success" }]);
});

test.each(["Enter", " "])("the key '%s' rolls once while it is held, and triggers no keybinding", async (key) => {
  const initialCount = await getMessageCount(context.player1);
  expect(await pressKey({ key }, [1, 2])).toBe(false);
  await pressKey({ key, repeat: true });
  expect(await getMessageCount(context.player1)).toBe(initialCount + 1);
  expect((await getLastCardStatus(context.gm)).sides).toMatchObject([{ total: 5 }]);
});

test("Shift+Enter opens the dialog, as Shift-click does", async () => {
  await pressKey({ key: "Enter", shiftKey: true });
  expect(await getDialog(context.player1).count()).toBe(1);
});
