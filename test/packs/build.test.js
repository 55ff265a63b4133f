import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../../system.json";
import { buildPacks, compileEntries } from "../../tools/packs/build.ts";
import { createDocumentId } from "../../tools/packs/documents.ts";
import { buildFolders } from "../../tools/packs/folders.ts";
import { buildGuide } from "../../tools/packs/guide.ts";
import { readPackSources } from "../../tools/packs/source-files.ts";
import { buildActors, buildItems } from "../../tools/packs/sources.ts";
import { createTempDirectory } from "../tools/directories.js";

test("the guide links its pages, copies its images and leaves examples as text", () => {
  const docsDirectory = createTempDirectory({
    "players.md":
      "# Playing\n\n[The `GM`](gm.md#secrets), [home](../README.md), ![A card](images/card.png) `[[/save mental]]`",
    "gm.md": "# Running\n\n[Foundry](https://foundryvtt.com)",
    "images/card.png": "image",
  });
  const outputDirectory = createTempDirectory();
  const { _id, pages } = buildGuide(docsDirectory, outputDirectory, ["players.md", "gm.md"]);
  expect(pages.map(({ name }) => name)).toEqual(["Playing", "Running"]);
  expect(pages[0].text.content.trim()).toBe(
    `<p>@UUID[Compendium.meet-or-beat.guide.JournalEntry.${_id}.JournalEntryPage.${pages[1]._id}#secrets]{The GM}, home, ` +
      `<img src="systems/meet-or-beat/images/card.png" alt="A card"> <code><span>[</span>[/save mental]]</code></p>`,
  );
  expect(pages[1].text.content).toContain('<a href="https://foundryvtt.com">');
  expect(existsSync(join(outputDirectory, "images/card.png"))).toBe(true);
});

test("a page that is missing, or has no heading, fails the build", () => {
  expect(() => buildGuide(createTempDirectory(), createTempDirectory())).toThrow(/no such file.*players\.md/);
  expect(() => buildGuide(createTempDirectory({ "gm.md": "Text" }), createTempDirectory(), ["gm.md"])).toThrow(
    /gm\.md must begin/,
  );
});

test("an entry that the compiler skips fails the build", async () => {
  const [first, second] = buildItems("swn-items");
  await expect(compileEntries([first, { ...second, _key: undefined }], createTempDirectory())).rejects.toThrow(
    "1 of its 2",
  );
});

test("each game has four characters and its stock NPCs", () => {
  const packs = ["swn-characters", "osr-characters", "swn-npcs", "osr-npcs"];
  expect(packs.map((pack) => buildActors(pack).length)).toEqual([4, 4, 46, 12]);
});

test("a renamed entry, and an actor's copy of it, keep their ids", () => {
  const knife = buildItems("swn-items").find(({ name }) => name === "Small Primitive Weapon (Knife)");
  expect(knife._id).toBe(createDocumentId("swn-items", "Knife"));
  const tough = buildActors("swn-npcs").find(({ name }) => name === "Street Tough");
  expect(tough.items[0]).toMatchObject({ name: "Knife", _id: createDocumentId(tough._id, "Knife") });
});

test("every item is in a folder, and a nested folder names its parent", () => {
  const folders = buildFolders("swn-items", "Item", readPackSources("swn-items"));
  const foldersById = new Map(folders.map((folder) => [folder._id, folder]));
  const items = buildItems("swn-items");
  expect(items.filter(({ folder }) => !foldersById.has(folder))).toEqual([]);
  const folder = foldersById.get(items.find(({ name }) => name === "Laser Rifle").folder);
  expect(folder).toMatchObject({ name: "Energy", type: "Item", _key: `!folders!${folder._id}` });
  expect(foldersById.get(folder.folder)).toMatchObject({ name: "Weapons", folder: null });
});

test("the build writes exactly the icons of the entries and of the item types", async () => {
  const outputDirectory = createTempDirectory();
  await buildPacks(outputDirectory);
  const documents = ["swn", "osr"].flatMap((game) => [
    ...buildItems(`${game}-items`),
    ...[`${game}-characters`, `${game}-npcs`]
      .flatMap((pack) => buildActors(pack))
      .flatMap((actor) => [actor, ...actor.items]),
  ]);
  const listIcons = (directory) =>
    readdirSync(join(outputDirectory, directory)).filter((name) => name.endsWith(".svg"));
  expect(new Set(listIcons("icons").map((name) => `systems/meet-or-beat/icons/${name}`))).toEqual(
    new Set(documents.map(({ img }) => img)),
  );
  expect(listIcons("icons/types").sort()).toEqual(
    Object.keys(manifest.documentTypes.Item)
      .map((type) => `${type}.svg`)
      .sort(),
  );
  expect(readFileSync(join(outputDirectory, "icons/revolver.svg"), "utf8")).toMatch(
    /<rect [^>]*fill="#\w{6}".*<path fill="#/,
  );
});

test.each(buildActors("swn-characters"))("$name has stock for each weapon that needs it", ({ items }) => {
  const requiredKinds = items.flatMap(({ system }) => system.ammo?.kind ?? []);
  const stockKinds = items.filter(({ type }) => type === "ammunition").map(({ system }) => system.kind);
  expect(stockKinds).toEqual(requiredKinds);
});

test.each(buildActors("swn-characters"))(
  "$name has the standard array, and the skills that the foci pay for",
  ({ system, items }) => {
    const scores = Object.values(system.attributes).map(({ score }) => score);
    expect(scores.sort((a, b) => b - a)).toEqual([14, 12, 11, 10, 9, 7]);
    const picks = Object.values(system.skills).reduce((sum, { level }) => sum + level + 1, 0);
    const psychicPicks = { psychic: 2, expertPsychic: 1 }[system.class] ?? 0;
    expect(picks).toBe(4 + items.filter(({ type }) => type === "focus").length + psychicPicks);
  },
);

test.each(buildActors("osr-characters"))("$name has ten points, and the skills that Smart pays for", ({ system }) => {
  const { mighty, deft, smart } = system.attributes;
  expect(mighty.score + deft.score + smart.score).toBe(10);
  expect(Object.keys(system.skills)).toHaveLength(Math.ceil(smart.score / 2) + 1);
});
