// User actions in the sidebar and on the canvas.
import { clickAndSync, clickWithShift, confirmDialog, runAndSync } from "./actions.js";
import { getTokenId } from "./fixtures/builders.js";
import { getButton, getDialog, getLastWindow, getToken } from "./locators.js";

/** Shows the sidebar tab `tab`, runs `action` with its locator, and returns to the chat tab. */
export async function runInSidebarTab(page, tab, action, faces) {
  const showTab = (tab) => page.locator(`#sidebar-tabs [data-tab=${tab}]`).click();
  await showTab(tab);
  await runAndSync(page, () => action(page.locator(`#${tab}`)), faces);
  await showTab("chat");
}

/** Clicks the system's button `label` in the Actors tab, and returns the dialog. */
export async function openTool(page, label) {
  await runInSidebarTab(page, "actors", (tab) => getButton(tab.locator(".mob-tools"), label).click());
  return getDialog(page);
}

export const setSetting = (page, key, value) =>
  runInSidebarTab(page, "settings", (tab) => {
    const input = tab.locator(`[name="meet-or-beat.${key}"]`);
    return typeof value === "boolean" ? input.setChecked(value) : input.selectOption(value);
  });

/** Creates an actor through the sidebar, and returns its sheet. */
export async function createActor(page, name, type) {
  await runInSidebarTab(page, "actors", async (tab) => {
    await tab.locator(".create-entry").click();
    await page.locator(".dialog [name=name]").fill(name);
    await page.locator(".dialog [name=type]").selectOption(type);
    await confirmDialog(page, "ok");
  });
  return getLastWindow(page);
}

export const dropActorOnCanvas = (page, name) =>
  runInSidebarTab(page, "actors", (tab) =>
    tab
      .locator("[data-entry-id]")
      .filter({ hasText: name })
      .dragTo(page.locator("#board"), { targetPosition: { x: 8, y: 8 } }),
  );

/** Selects exactly the tokens at `indexes`. */
export const selectTokens = (page, ...indexes) =>
  page.evaluate((ids) => {
    canvas.tokens.releaseAll();
    for (const id of ids) canvas.tokens.get(id).control({ releaseOthers: false });
  }, indexes.map(getTokenId));

/** Targets exactly the tokens with `names`. */
export const setTargets = (page, ...names) =>
  runAndSync(page, () =>
    page.evaluate((names) => {
      for (const token of canvas.tokens.placeables) {
        token.setTarget(names.includes(token.document.name), { releaseOthers: false });
      }
    }, names),
  );

export const targetToken = (page, nameOrIndex) => clickAndSync(getToken(page, nameOrIndex).locator(".target").first());

export const clickTrackerButton = (page, label, faces) =>
  runInSidebarTab(page, "combat", (tab) => getButton(tab, label).click(), faces);

/** Selects every token and adds them to a combat. */
export async function startCombat(gm) {
  const unselectedTokens = gm.locator("#tokens .select[aria-pressed=false]");
  while (await unselectedTokens.count()) await clickWithShift(unselectedTokens.first());
  await clickTrackerButton(gm, "Add Selected Tokens");
}
