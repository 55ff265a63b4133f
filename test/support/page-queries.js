// Reads what a page displays: text, cards, sheets and the combat tracker.
import { getCard } from "./locators.js";

const normalizeWhitespace = (text) => text.replace(/\s+/g, " ").trim();

/** Returns the text of `locator`, with whitespace collapsed. */
export const getText = async (locator) => normalizeWhitespace(await locator.textContent());

export const getTexts = async (locator) => (await locator.allTextContents()).map(normalizeWhitespace);

/** Returns the displayed content of `card`. Each array is in side order. */
export async function readCard(card) {
  const readTexts = (selector) => getTexts(card.locator(selector));
  const lists = [".side-name", ".badge", ".total", ".against", ".outcome", ".face", ".title", ".damage strong"].map(
    readTexts,
  );
  const [names, terms, totals, difficulties, verdicts, faces, [heading], [damage]] = await Promise.all(lists);
  return { heading, names, faces: faces.map(Number), terms, totals, difficulties, verdicts, damage };
}

/** Returns the name, total and verdict of each side of card `id`, such as `Mara 8 Won`. */
export const getSideRows = (page, id) =>
  getCard(page, id)
    .locator(".side")
    .evaluateAll((sides) =>
      sides.map((side) =>
        [".side-name strong", ".total", ".outcome"]
          .flatMap((selector) => side.querySelector(selector)?.textContent ?? [])
          .join(" "),
      ),
    );

export const getCardText = (page, id, selector) => getText(getCard(page, id).locator(selector));

/** Returns the `data-key` of each button on card `id`. */
export const getButtonKeys = (page, id) =>
  getCard(page, id)
    .locator(".mob button")
    .evaluateAll((buttons) => buttons.map(({ dataset }) => dataset.key));

/** Returns `api.status` of the last card, as this page's user. */
export const getLastCardStatus = (page) =>
  page.evaluate(() => game.system.api.status(game.messages.contents.findLast(({ type }) => type === "card")));

export const getMessageCount = (page) => page.evaluate(() => game.messages.size);

/** Returns the text of the live region, after the delay that precedes each announcement. */
export async function getAnnouncement(page) {
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
  return getText(page.locator('.mob-live-region[role="status"]'));
}

/** Returns the values of a sheet's stat boxes by label, such as `{ HP: "5/8", AC: "13" }`. */
export const getSheetStats = (sheet) =>
  sheet.locator(".stat, .bar").evaluateAll((stats) => {
    const readValues = (stat) =>
      [...stat.querySelectorAll("input, :scope > b")].map((element) => element.value ?? element.textContent);
    return Object.fromEntries(
      stats.map((stat) => [stat.querySelector("small").textContent, readValues(stat).join("/")]),
    );
  });

/** Returns the name and initiative of each combatant, such as `["Kira", "7"]`. */
export const getTurnOrder = (page) =>
  page
    .locator("#combat .combatant")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));
