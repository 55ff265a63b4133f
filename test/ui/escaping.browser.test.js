import { expect, test } from "vitest";
import { disableRollDialog, openSheet } from "../support/actions.js";
import { callApi } from "../support/client-api.js";
import { createAllTypesWorld } from "../support/fixtures/all-types-world.js";
import { getIdForName } from "../support/fixtures/builders.js";
import { getControl, getDialog, getHotbarSlot, getSceneTool } from "../support/locators.js";
import { startTestSession } from "../support/session-fixtures.js";
import { dispatchClick, postSampleCards, visitAllViews } from "../support/visit-views.js";

const MARKUP = `<img src=x onerror="ran=1">"'\`\${ran=1} {{x}} {name} $& &amp; @level + 1d6 [[/r 1d6]] [[/check sneak]]`;
const appendMarkup = (name) => `${name} ${MARKUP}`;

/** Runs in the page. Counts the texts and attributes that contain `markup` intact, and lists every altered or parsed copy. */
function findMarkup(markup) {
  const FRAGMENT_PATTERN = /onerror|ran=1|\{\{x|@level|\[\[\/r |&amp;/;
  const elements = [...document.querySelectorAll("body *:not(script, style, textarea, .mob-notes, .mob-notes *)")];
  const texts = elements.flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
    ...[...element.attributes].map(({ value }) => value),
  ]);
  const injectedElements = elements.filter((element) =>
    element.matches('img[src="x"], .inline-roll, .content-link, .mob-link'),
  );
  return {
    intactCount: texts.filter((text) => text.includes(markup)).length,
    errors: [
      ...texts.filter((text) => FRAGMENT_PATTERN.test(text.replaceAll(markup, ""))),
      ...injectedElements.map(({ outerHTML }) => outerHTML),
      ...("ran" in globalThis ? ["A script ran"] : []),
    ],
  };
}

async function expectLiteral(page, name) {
  const { intactCount, errors } = await page.evaluate(findMarkup, MARKUP);
  expect.soft(errors, name).toEqual([]);
  expect.soft(intactCount, name).toBeGreaterThan(0);
}

test.each(["swn", "osr"])(
  "markup in every name is escaped in the sheets, dialogs and cards of %s",
  { timeout: 300_000 },
  async (ruleset) => {
    const [session, gm] = await startTestSession(
      { world: createAllTypesWorld({ ruleset, formatName: appendMarkup }) },
      "Gamemaster",
    );
    const inspectView = async (name, locator) => {
      expect
        .soft(await locator.evaluate((element) => element.textContent + element.querySelector("input")?.value), name)
        .toContain(MARKUP);
      await expectLiteral(gm, name);
    };
    await visitAllViews(session, gm, ruleset, inspectView, appendMarkup);
    await expectLiteral(await session.connectClient("Player1"), "a player's cards");
  },
);

test("the message fields that Foundry enriches contain nothing to enrich", async () => {
  const [session, gm] = await startTestSession(
    { world: createAllTypesWorld({ formatName: appendMarkup }) },
    "Gamemaster",
  );
  await postSampleCards(session, gm, "swn", appendMarkup);
  await callApi(gm, "roll", `Actor.${getIdForName("Mara")}`, { item: getIdForName("Stim") });
  const elements = await gm.evaluate(async () => {
    const { TextEditor } = foundry.applications.ux;
    const html = game.messages.map(({ content, flavor }) => content + flavor).join("");
    const page = new DOMParser().parseFromString(await TextEditor.implementation.enrichHTML(html), "text/html");
    return [...page.querySelectorAll("body *")].map(({ localName }) => localName);
  });
  expect([...new Set(elements)]).toEqual(["p"]);
});

test("markup is escaped when typed, and in confirmations, notifications and macros", async () => {
  const [session, gm] = await startTestSession(
    { world: createAllTypesWorld({ formatName: appendMarkup }) },
    "Gamemaster",
  );
  const sheet = await openSheet(gm, appendMarkup("Mara"));
  await dispatchClick(sheet, "edit");
  await getControl(sheet, "new-").fill(appendMarkup("Typed"));
  await getControl(sheet, "new-").blur();
  const skill = sheet.locator('[data-key^="skill-"]', { hasText: appendMarkup("Typed") });
  await skill.waitFor();

  await dispatchClick(sheet, "rest");
  await expect.poll(() => gm.locator(".dialog").textContent()).toContain(appendMarkup("Mara"));
  await expectLiteral(gm, "a question");
  await gm.locator(".dialog [data-action=yes]").click();
  await session.waitUntilIdle();
  await getControl(sheet, "new-").fill(appendMarkup("Typed"));
  await getControl(sheet, "new-").blur();
  await session.waitUntilIdle();
  await expectLiteral(gm, "notifications");
  expect(await session.takeNotifications(gm)).toEqual([
    expect.stringContaining(appendMarkup("Mara")),
    expect.stringContaining(appendMarkup("Typed")),
  ]);

  await disableRollDialog(gm);
  const dataTransfer = await gm.evaluateHandle(() => new DataTransfer());
  await skill.dispatchEvent("dragstart", { dataTransfer });
  await getHotbarSlot(gm, 1).dispatchEvent("drop", { dataTransfer });
  await session.waitUntilIdle();
  await getSceneTool(gm, "contest").dispatchEvent("click");
  await dispatchClick(getDialog(gm), "skills-0");
  await getControl(getDialog(gm), "title").fill(appendMarkup("Task"));
  await getControl(getDialog(gm), "name").fill(appendMarkup("Rival"));
  await dispatchClick(getDialog(gm), "addNpc");
  await session.waitUntilIdle();
  await dispatchClick(getDialog(gm), "macro");
  await session.waitUntilIdle();
  await gm.evaluate(async () => {
    for (const macro of game.macros) await macro.execute();
  });
  await session.waitUntilIdle();
  const [check, contest] = await gm.locator("#chat .card").allTextContents();
  expect(check).toContain(appendMarkup("Typed"));
  expect(contest).toContain(appendMarkup("Task"));
  expect(contest).toContain(appendMarkup("Rival"));
  await expectLiteral(gm, "macros");
});
