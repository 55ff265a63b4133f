import { readFileSync } from "node:fs";
import manifest from "../../system.json";
import { getWindowById } from "../support/locators.js";

export const MANUAL_PAGES = ["players", "gm", "equipment", "rulings", "links", "import", "api"].map((name) =>
  readFileSync(`docs/${name}.md`, "utf8"),
);

/** Opens the journal entry `name`, or by default the first entry, of the compendium `packName`. */
export async function openPackJournal(page, packName, name) {
  const id = await page.evaluate(
    async ([packId, name]) => {
      const [entry] = await game.packs.get(packId).getDocuments(name ? { name } : {});
      return (await entry.sheet.render({ force: true })).id;
    },
    [`${manifest.id}.${packName}`, name],
  );
  return getWindowById(page, id);
}
