import axe from "axe-core";
import { expect, test } from "vitest";
import { runAndSync } from "../../../support/actions.js";
import { getControl } from "../../../support/locators.js";
import { clickControls, getStoredActor, openBuilder, SCORE_FACES, startBlankSession } from "./fixtures.js";

const VIEWPORT = { width: 1366, height: 768 };

/** An Expert/Warrior has the most foci, and each of these asks for a skill, as does the Soldier. */
const LONGEST_PATH = [
  ["scoreMethod:rollScores", SCORE_FACES],
  "fourteen:con",
  "submit",
  "background:soldier",
  "background-skill:shoot",
  "submit",
  "class:expertWarrior",
  "submit",
  "anyFocus:Close Combatant",
  "anyFocus-skill:stab",
  "generalFocus:Specialist",
  "generalFocus-skill:sneak",
  "combatFocus:Shocking Assault",
  "combatFocus-skill:punch",
  "freeSkill:notice",
  "submit",
  "equipment:soldier",
];

const WARRIOR_PATH = [
  ["scoreMethod:rollScores", SCORE_FACES],
  "fourteen:con",
  "submit",
  "background:spacer",
  "submit",
  "class:warrior",
  "submit",
  "anyFocus:Alert",
  "combatFocus:Gunslinger",
  "freeSkill:shoot",
  "submit",
  "equipment:soldier",
];

/** Runs in the page. Returns axe's violations under `element` in both themes. */
async function findViolations(element) {
  const messages = [];
  for (const theme of ["light", "dark"]) {
    document.body.classList.remove("theme-light", "theme-dark");
    document.body.classList.add(`theme-${theme}`);
    const { violations } = await globalThis.axe.run(element, { rules: { "target-size": { enabled: true } } });
    messages.push(...violations.map(({ id, nodes }) => `${theme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`));
  }
  return messages;
}

test.each([
  ["a Warrior", 14, WARRIOR_PATH],
  ["an Adventurer with three foci that ask for a skill", 19, LONGEST_PATH],
])("%s takes %i clicks and one typed field", async (_, expectedCount, controls) => {
  const { session, page, sheet } = await startBlankSession();
  await page.evaluate(() => {
    globalThis.clickCount = 0;
    addEventListener("pointerdown", () => globalThis.clickCount++, true);
  });
  const builder = await openBuilder(sheet);
  await clickControls(builder, controls.slice(0, -1));
  await runAndSync(page, () => page.keyboard.type("Ilse Voss"));
  await clickControls(builder, [controls.at(-1), "submit"]);
  await builder.waitFor({ state: "detached" });
  expect(getStoredActor(session)).toMatchObject({ name: "Ilse Voss", system: { credits: 100 } });
  expect(await page.evaluate(() => globalThis.clickCount)).toBe(expectedCount);
});

test("each step fits 1366 x 768 with its main button in view, and axe reports no violation", async () => {
  const { page, sheet } = await startBlankSession();
  await page.setViewportSize(VIEWPORT);
  await page.evaluate(axe.source);
  expect(await sheet.locator(".sheet-header").evaluate(findViolations)).toEqual([]);
  const builder = await openBuilder(sheet);
  for (const controls of [
    [LONGEST_PATH[0]],
    LONGEST_PATH.slice(1, 3),
    LONGEST_PATH.slice(3, 7),
    LONGEST_PATH.slice(7, 10),
    LONGEST_PATH.slice(10, 16),
  ]) {
    await clickControls(builder, controls);
    const { x, y, width, height } = await getControl(builder, "submit").boundingBox();
    expect([x + width <= VIEWPORT.width, y + height <= VIEWPORT.height]).toEqual([true, true]);
    const stepPanel = builder.locator(".builder-decisions");
    expect(await stepPanel.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
    expect(await builder.evaluate(findViolations)).toEqual([]);
  }
});

test("a character can be built by keyboard alone", async () => {
  const { session, page, sheet } = await startBlankSession();
  const pressKeys = async (...keys) => {
    for (const key of keys) await runAndSync(page, () => page.keyboard.press(key));
  };
  const tabToSubmit = async () => {
    while (!(await page.evaluate(() => document.activeElement.matches("[type=submit]"))))
      await page.keyboard.press("Tab");
  };
  await getControl(sheet, "buildCharacter").focus();
  await pressKeys("Enter");
  await page.locator(".mob-builder").waitFor();
  await pressKeys("Tab", "ArrowRight", "Enter");
  await tabToSubmit();
  await pressKeys("Enter", "Tab", "ArrowRight", "Enter", "Enter", "Tab", "Enter");
  await tabToSubmit();
  await pressKeys("Enter", "Tab", "Enter", "Tab", "Enter", "Tab", "Enter", "Enter");
  await runAndSync(page, () => page.keyboard.type("Oda"));
  await pressKeys("Tab", "Tab", "Enter");
  await tabToSubmit();
  await pressKeys("Enter");
  await page.locator(".mob-builder").waitFor({ state: "detached" });
  expect(getStoredActor(session)).toMatchObject({ name: "Oda", system: { background: "Clergy", class: "expert" } });
});
