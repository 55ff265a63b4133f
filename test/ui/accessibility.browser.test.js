import axe from "axe-core";
import { expect, test } from "vitest";
import { createAllTypesWorld } from "../support/fixtures/all-types-world.js";
import { startTestSession } from "../support/session-fixtures.js";
import { visitAllViews, visitSheets } from "../support/visit-views.js";

/** Runs in the page. Returns axe's violations in the system's elements under `element`, for both themes. */
async function findViolations(element) {
  const messages = [];
  const [log, { body }] = [element.querySelector(".chat-log"), document];
  // Foundry's chat log is always light, but a module can make it dark. Only a card has its own background.
  const themedElements = log ? [...log.querySelectorAll(".mob-message:has(.card)")] : [body];
  const include = [...element.querySelectorAll(".mob")];
  if (!include.length) throw new Error("The element contains no .mob element");
  // axe indexes the whole document on each run. A window is opaque and has its own h1, so the panels do not affect it.
  const detachedPanels = log ? [] : [...document.querySelectorAll("#workspace, #sidebar")];
  for (const panel of detachedPanels) panel.remove();
  for (const [theme, otherTheme] of [
    ["light", "dark"],
    ["dark", "light"],
  ]) {
    for (const { classList } of themedElements) {
      classList.remove(`theme-${otherTheme}`);
      classList.add(`theme-${theme}`);
    }
    // The theme changes only colours.
    const rules = theme === "dark" ? { runOnly: ["color-contrast"] } : { rules: { "target-size": { enabled: true } } };
    const { violations } = await globalThis.axe.run({ include }, { ...rules, resultTypes: ["violations"] });
    for (const { id, nodes } of violations)
      messages.push(`${theme} ${id} (${nodes.length}): ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`);
  }
  body.prepend(...detachedPanels);
  return messages;
}

test.each(["swn", "osr"])(
  "axe reports no violation in any %s sheet, dialog, card or link, in either theme",
  { timeout: 300_000 },
  async (ruleset) => {
    const world = createAllTypesWorld({ ruleset });
    world.settings["meet-or-beat.welcomed"] = false;
    const [session, gm] = await startTestSession({ world }, "Gamemaster");
    const messages = [];
    const inspectView = async (name, locator) =>
      messages.push(...(await locator.evaluate(findViolations)).map((violation) => `${name}: ${violation}`));
    await gm.evaluate(axe.source);
    await visitAllViews(session, gm, ruleset, inspectView);
    await session.disconnectClient(gm);

    const observer = await session.connectClient("Player2");
    await observer.evaluate(axe.source);
    await inspectView("a player's cards", observer.locator("#chat"));
    await visitSheets(session, observer, ruleset, (name, sheet) => inspectView(`observed ${name}`, sheet));
    expect(messages).toEqual([]);
  },
);
