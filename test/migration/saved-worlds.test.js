import { expect, test } from "vitest";
import { getIdForName } from "../support/fixtures/builders.js";
import { getCardText, getTexts, readCard } from "../support/page-queries.js";
import { FOUNDRY_VERSIONS, startTestSession } from "../support/session-fixtures.js";
import { clearUntypedEffort, getOrphanIds } from "./intended-changes.js";
import { loadSavedWorld, SAVED_WORLD_FILES } from "./saved-worlds.js";

const GM_ID = getIdForName("Gamemaster");

/** Returns the fields that the system stores in a document and in its items. */
const pickSystemFields = ({ _id, name, type, system, items }) => ({
  _id,
  type,
  system,
  ...(items && { name, items: items.map(pickSystemFields) }),
});

/** Returns the totals, verdicts and damage on each card, in the shape of a saved world's `cards`. */
async function readCards(page) {
  const readMessage = async (message) => {
    const { totals, verdicts } = await readCard(message);
    const damage = (await getTexts(message.locator(".damage strong"))).map((text) => parseInt(text));
    return { id: await message.getAttribute("data-message-id"), totals: totals.map(Number), verdicts, harm: damage };
  };
  return Promise.all((await page.locator("#chat .message:has(.side)").all()).map(readMessage));
}

/** Runs in the page. Opens the sheet of every actor and item, and returns the names of those that render blank. */
async function openEverySheet() {
  const actors = [...game.actors, ...canvas.tokens.placeables.map(({ actor }) => actor)];
  const documents = [...actors, ...game.items, ...actors.flatMap(({ items }) => items.contents)];
  const blankSheetNames = [];
  for (const { sheet, name } of documents) {
    await sheet.render({ force: true });
    if (sheet.element.querySelector('.mob [data-key="name"]')?.value !== name) blankSheetNames.push(name);
    await sheet.close({ animate: false });
  }
  return blankSheetNames;
}

test.each(SAVED_WORLD_FILES.flatMap((fileName) => FOUNDRY_VERSIONS.map((foundry) => [fileName, foundry])))(
  "%s loads without data loss on v%i",
  async (fileName, foundry) => {
    const { world, cards } = loadSavedWorld(fileName);
    const [session, gm] = await startTestSession({ foundry, world }, "Gamemaster");
    for (const collection of ["actors", "items"]) {
      const loadedDocuments = await gm.evaluate(
        (collection) => game[collection].map((document) => document.toObject()),
        collection,
      );
      expect(loadedDocuments.map(pickSystemFields), collection).toMatchObject(
        world[collection].map(clearUntypedEffort).map(pickSystemFields),
      );
    }
    expect(await gm.evaluate(() => game.messages.map(({ id }) => id))).toEqual(world.messages.map(({ _id }) => _id));
    const [{ delta, _id }] = world.scenes[0].tokens;
    expect(await gm.evaluate((id) => canvas.tokens.get(id).actor.toObject().system, _id)).toMatchObject(delta.system);
    const effects = await gm.evaluate(() => game.actors.map(({ appliedEffects }) => appliedEffects.length));
    expect(effects).toEqual(world.actors.map(({ effects }) => effects.length));
    for (const [key, value] of Object.entries(world.settings))
      expect(await gm.evaluate((key) => game.settings.get(...key.split(".")), key), key).toEqual(value);

    const orphanIds = getOrphanIds(world);
    expect(await readCards(gm)).toEqual(cards.filter(({ id }) => !orphanIds.includes(id)));
    for (const { id } of cards.filter((card) => orphanIds.includes(card.id)))
      expect(await getCardText(gm, id, ".mob")).toMatch(/^Idris rolled \d, \d on a card that was deleted$/);
    // Foundry masks a player's self roll for the GM.
    const visibleMessages = world.messages.filter(({ whisper }) => !whisper.length || whisper.includes(GM_ID));
    expect(await gm.locator("#chat .mob").count()).toBe(visibleMessages.length);
    expect(await gm.evaluate(openEverySheet)).toEqual([]);

    const migratedWorld = session.getWorld();
    await session.reloadClient(gm);
    expect(session.getWorld(), "loading a migrated world writes nothing").toEqual(migratedWorld);
  },
);
