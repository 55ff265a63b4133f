import { expect, test } from "vitest";
import { openSheet } from "../support/actions.js";
import { createAllTypesWorld } from "../support/fixtures/all-types-world.js";
import { getControl } from "../support/locators.js";
import { startTestSession } from "../support/session-fixtures.js";
import { postSampleCards, visitAllViews } from "../support/visit-views.js";

const RULESETS = ["swn", "osr"];

/** Runs in the page. Returns the first system elements whose bounds or style change when hostile.css is disabled. */
function findStyleChanges(element) {
  const STYLE_PROPERTIES = ["color", "backgroundColor", "border", "borderRadius", "font", "textAlign"];
  const systemElements = [...element.querySelectorAll(".mob *:not(.mob-notes *, option), .mob-link a")];
  const measureElement = (child) => {
    const [box, origin] = [child, child.closest(".mob-link, .mob")].map((target) => target.getBoundingClientRect());
    const style = getComputedStyle(child);
    const bounds = box.width ? [box.x - origin.x, box.y - origin.y, box.width, box.height].map(Math.round) : [];
    return [...bounds, ...STYLE_PROPERTIES.map((name) => style[name])].join(" | ");
  };
  const rules = [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules]);
  const { media } = rules.find(({ href }) => href?.endsWith("hostile.css"));
  const hostileStyles = systemElements.map(measureElement);
  media.mediaText = "not all";
  const defaultStyles = systemElements.map(measureElement);
  const unstyledBorder = getComputedStyle(document.body.appendChild(document.createElement("fieldset"))).borderStyle;
  document.body.lastChild.remove();
  media.mediaText = "all";
  if (unstyledBorder === "dashed") throw new Error("hostile.css could not be disabled");
  if (!systemElements.length) throw new Error("The element contains no .mob element");
  const changes = systemElements.map(
    (child, index) => `${child.outerHTML.slice(0, 80)}: ${defaultStyles[index]} -> ${hostileStyles[index]}`,
  );
  return changes.filter((_, index) => defaultStyles[index] !== hostileStyles[index]).slice(0, 2);
}

/** Runs in the page. Returns the elements that overflow their message horizontally. */
function findOverflowingElements(log) {
  return [...log.querySelectorAll(".mob")].flatMap((message) => {
    const messageBounds = message.getBoundingClientRect();
    const isOverflowing = (child) => {
      const { left, right, width } = child.getBoundingClientRect();
      const hasClippedText = child.matches("button") && child.scrollWidth > child.clientWidth + 1;
      return width > 0 && (left < messageBounds.left - 1 || right > messageBounds.right + 1 || hasClippedText);
    };
    // A reply's summary is truncated with an ellipsis.
    const children = [...message.querySelectorAll(":not(.reply-link, .reply-link *, .visually-hidden)")];
    return children.filter(isOverflowing).map(({ outerHTML }) => outerHTML.slice(0, 100));
  });
}

test.each(RULESETS)(
  "a hostile stylesheet changes no bounds or colour of the system's elements in %s",
  { timeout: 300_000 },
  async (ruleset) => {
    const [session, gm] = await startTestSession(
      { hostileCss: true, world: createAllTypesWorld({ ruleset }) },
      "Gamemaster",
    );
    const styleChanges = [];
    await visitAllViews(session, gm, ruleset, async (name, locator) => {
      styleChanges.push(...(await locator.evaluate(findStyleChanges)).map((change) => `${name}: ${change}`));
    });
    expect(styleChanges).toEqual([]);
  },
);

test.each([
  ["short names", (name) => name],
  ["long names", (name) => `${name}${"w".repeat(50)} of the Far Reaches and the Lesser Outer Moons`],
])("no card overflows a 300 px sidebar, with %s", async (_, formatName) => {
  const [session, gm] = await startTestSession(
    { hostileCss: true, world: createAllTypesWorld({ formatName }) },
    "Gamemaster",
  );
  for (const ruleset of RULESETS) await postSampleCards(session, gm, ruleset, formatName);
  for (const page of [gm, await session.connectClient("Player1")]) {
    const log = page.locator("#chat .chat-log");
    await log.evaluate(({ style }) => (style.width = "300px"));
    expect(await log.locator(".card").count()).toBe(12);
    expect(await log.evaluate(findOverflowingElements)).toEqual([]);
  }
});

test("a PC's first tab shows every skill without scrolling", async () => {
  const [, page] = await startTestSession({ hostileCss: true, world: createAllTypesWorld() }, "Player1");
  for (const name of ["Mara", "Wren"]) {
    const sheet = await openSheet(page, name);
    const { y, height } = await sheet.locator(".tab.active").boundingBox();
    const keys = await page.evaluate((name) => Object.keys(game.actors.getName(name).system.skills), name);
    for (const key of keys) {
      const box = await getControl(sheet, `skill-${key}`).boundingBox();
      expect(box.y + box.height, `${name}'s ${key}`).toBeLessThanOrEqual(y + height);
    }
  }
});
