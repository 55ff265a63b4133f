import { beforeAll, describe, expect, test } from "vitest";
import {
  callApiAndSync,
  clickAndSync,
  clickControl,
  closeWindow,
  openRollDialog,
  openSheet,
} from "../support/actions.js";
import { createZed } from "../support/fixtures/actors.js";
import { buildActor, buildWorld } from "../support/fixtures/builders.js";
import { getCard, getControl, getDialog } from "../support/locators.js";
import { getMessageCount, getTexts } from "../support/page-queries.js";
import { useSession } from "../support/session-fixtures.js";
import { openTool } from "../support/sidebar-actions.js";

const VIEWPORT = { width: 1366, height: 768 };
const LONG_NAME = "Hochgeschwindigkeitsraumschiffantriebswartungstechnikkunde";
const PC_NAMES = ["Ash", "Bea", "Cyr", "Dov", "Eli", "Fen", "Gus", "Hal"];

const actors = [
  ...PC_NAMES.map((name, index) => buildActor(name, "swnCharacter", {}, { owners: [index ? "Player2" : "Player1"] })),
  ...["Guard", "Sentry"].map((name) => buildActor(name, "swnNpc")),
  createZed(),
];
const houseSkills = { swn: { longName: { label: LONG_NAME } } };
const context = useSession({ world: buildWorld(actors, { settings: { houseSkills } }) }, ["Gamemaster", "Player1"]);

beforeAll(() => Promise.all([context.gm, context.player1].map((page) => page.setViewportSize(VIEWPORT))));

/** Whether a click on the top and on the bottom edge of `locator` would reach it without scrolling. */
const isInView = (locator) =>
  locator.evaluate(async (element) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const { x, width, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
  });

const hasOverflow = (locator) => locator.evaluate(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1);

describe("at 1366 x 768", () => {
  test("the Roll button of the fully expanded roll dialog is in view", async () => {
    const dialog = await openRollDialog(context.player1, "Zed", "athletics");
    await clickAndSync(dialog.locator("summary"));
    expect(await isInView(getControl(dialog, "submit"))).toBe(true);
    await closeWindow(dialog);
  });

  test("the buttons of a large contest's dialog are in view", async () => {
    const dialog = await openTool(context.gm, "Contest");
    for (const label of [...PC_NAMES.slice(1), "Guard", "Sentry"])
      await getControl(dialog, "add").selectOption({ label });
    await dialog.evaluate((form) => form.scrollTo(0, 0));
    for (const button of await dialog.locator(".footer button").all()) expect(await isInView(button)).toBe(true);
    await closeWindow(dialog);
  });

  test.each([2, 8])("a player's Roll button stays put while the others of %i PCs answer", async (pcCount) => {
    const { gm, player1 } = context;
    const references = PC_NAMES.slice(0, pcCount).map((name) => `@${name}`);
    const cardId = await callApiAndSync(gm, [], "request", { actors: references, skill: "notice", difficulty: 8 });
    const rollButton = getCard(player1, cardId).locator("[data-key^=roll-]");
    expect(await isInView(rollButton)).toBe(true);
    const initialBox = await rollButton.boundingBox();
    for (let index = 1; index < pcCount; index++) {
      await clickAndSync(getCard(gm, cardId).locator("[data-key^=roll-]").last());
      expect(await isInView(rollButton)).toBe(true);
      expect((await rollButton.boundingBox()).y).toBeCloseTo(initialBox.y, 0);
    }
    await clickAndSync(rollButton);
    expect(await player1.locator("#chat .mob-deferred").count()).toBe(0);
    expect(await isInView(getCard(player1, cardId).locator(".pinned .total"))).toBe(true);
  });

  test("a long skill name wraps on the sheet, in the party view and on a chip", async () => {
    const { gm } = context;
    const sheet = await openSheet(gm, "Ash");
    expect(await hasOverflow(getControl(sheet, "skill-longName").locator("span"))).toBe(false);
    await clickControl(sheet, "edit");
    expect(await hasOverflow(getControl(sheet, "skill-longName").locator("span"))).toBe(false);
    await closeWindow(sheet);

    const view = await openTool(gm, "Party");
    expect((await getControl(view, "skill-longName").boundingBox()).width).toBeLessThan(160);
    await closeWindow(view);
    expect(await hasOverflow(await openTool(gm, "Request"))).toBe(false);
    await closeWindow(getDialog(gm));
  });
});

describe("by keyboard", () => {
  test("arrow keys move through the contest's Add list, and Enter adds one actor", async () => {
    const { session, gm } = context;
    const dialog = await openTool(gm, "Contest");
    const names = dialog.locator(".contest-side strong");
    const initialNames = await getTexts(names);
    await getControl(dialog, "add").focus();
    for (const key of ["ArrowDown", "ArrowDown", "Enter"]) {
      await gm.keyboard.press(key);
      await session.waitUntilIdle();
    }
    expect(await getTexts(names)).toEqual([...initialNames, "Cyr"]);
    await closeWindow(dialog);
  });

  test("holding Enter in the roll dialog rolls once", async () => {
    const { session, player1 } = context;
    await clickControl(await openSheet(player1, "Ash"), "skill-sneak");
    const messageCount = await getMessageCount(player1);
    // Playwright sends each further `down` of a key as a repeat.
    for (let repeatCount = 0; repeatCount < 6; repeatCount++) {
      await player1.keyboard.down("Enter");
      await session.waitUntilIdle();
    }
    await player1.keyboard.up("Enter");
    expect(await getMessageCount(player1)).toBe(messageCount + 1);
    expect(await player1.locator(".mob-form").count()).toBe(0);
  });
});
