import { describe, expect, test } from "vitest";
import manifest from "../../system.json";
import { buildActors, buildItems } from "../../tools/packs/sources.ts";
import { closeWindow, openSheet } from "../support/actions.js";
import { callApi } from "../support/client-api.js";
import { buildActor, buildWorld } from "../support/fixtures/builders.js";
import { getControl, getLastCard } from "../support/locators.js";
import { getStoredMessages } from "../support/server-state.js";
import { FOUNDRY_VERSIONS, useSession } from "../support/session-fixtures.js";
import { MANUAL_PAGES, openPackJournal } from "./journals.js";

const getPackNames = (type) => manifest.packs.filter((pack) => pack.type === type).map(({ name }) => name);
const USABLE_ITEM_TYPES = ["swnWeapon", "osrWeapon", "spell", "technique"];

/** Returns the fields that loading a document must not change. */
const pickSourceFields = ({ name, type, img, system, items = [] }) => ({
  name,
  type,
  img,
  system,
  items: indexById(items),
});
const indexById = (entries) => Object.fromEntries(entries.map((entry) => [entry._id, pickSourceFields(entry)]));

describe.each(FOUNDRY_VERSIONS)("the compendiums in v%i", (foundry) => {
  const party = ["swnCharacter", "osrHero"].map((type) => buildActor(type, type, {}, { owners: ["Player1"] }));
  const context = useSession({ foundry, world: buildWorld(party) }, ["Gamemaster"]);

  const loadPack = (name) =>
    context.gm.evaluate(
      async (id) => (await game.packs.get(id).getDocuments()).map((entry) => entry.toObject()),
      `${manifest.id}.${name}`,
    );

  const createActor = (data) =>
    context.gm.evaluate(async (data) => void (await Actor.create({ ...data, _id: undefined })), data);

  test("the models preserve every value of every source document", async () => {
    const sources = [
      ...getPackNames("Actor").map((name) => [name, buildActors(name)]),
      ...getPackNames("Item").map((name) => [name, buildItems(name)]),
    ];
    for (const [name, sourceDocuments] of sources) {
      const loadedDocuments = await loadPack(name);
      expect(loadedDocuments, name).toHaveLength(sourceDocuments.length);
      expect(indexById(loadedDocuments), name).toMatchObject(indexById(sourceDocuments));
    }
  });

  test("players see neither the NPCs nor the scenes", async () => {
    const player = await context.session.connectClient("Player1");
    const hiddenPacks = await player.evaluate(() =>
      game.packs.filter(({ visible }) => !visible).map(({ metadata }) => metadata.name),
    );
    expect(hiddenPacks.sort()).toEqual(["osr-npcs", "sample-scene", "swn-npcs"]);
    await context.session.disconnectClient(player);
  });

  test.each(getPackNames("Actor"))(
    "every sheet of %s opens, and no actor starts damaged or overloaded",
    async (pack) => {
      for (const data of await loadPack(pack)) {
        await createActor(data);
        const sheet = await openSheet(context.gm, data.name);
        expect(await getControl(sheet, "name").inputValue()).toBe(data.name);
        await closeWindow(sheet);
        expect(data.prototypeToken.actorLink, data.name).toBe(pack.endsWith("characters"));
      }
      const invalidActorNames = await context.gm.evaluate(() =>
        game.actors
          .filter(
            ({ system: { hp, readied, stowed } }) =>
              hp.value < hp.max || [readied, stowed].some((load) => load?.value > load?.max),
          )
          .map(({ name }) => name),
      );
      expect(invalidActorNames).toEqual([]);
    },
  );

  test.each([
    ["swn", { type: "swnCharacter", system: { effort: { max: 99 } } }],
    ["osr", { type: "osrHero", system: { mp: { bonus: 99 } } }],
  ])("every weapon, power and consumable of %s posts its card", async (ruleset, actorData) => {
    const usableItems = (await loadPack(`${ruleset}-items`)).filter(
      ({ type, system }) => USABLE_ITEM_TYPES.includes(type) || system.consumable,
    );
    await createActor({ ...actorData, name: ruleset, items: usableItems });
    for (const { name } of usableItems) {
      await callApi(context.gm, "roll", `@${ruleset}`, { item: name, dialog: false });
      await context.session.waitUntilIdle();
      expect(await getLastCard(context.gm).textContent()).toContain(name);
    }
  });

  test("an implant changes its owner's values only while it is installed", async () => {
    const implants = (await loadPack("swn-items")).filter(({ name }) =>
      ["Stabilization Overrides", "Dermal Armor"].includes(name),
    );
    const values = await context.gm.evaluate(async (items) => {
      const actor = await Actor.create({ name: "Cyborg", type: "swnCharacter", items });
      const readValues = () => [actor.system.attributes.con.mod, actor.system.ac, actor.system.strain.max];
      const valuesBefore = readValues();
      for (const item of actor.items) await item.update({ "system.installed": true });
      return [valuesBefore, readValues()];
    }, implants);
    expect(values).toEqual([
      [0, 10, 10],
      [-1, 16, 6],
    ]);
  });

  test("a new item gets the icon of its type, unless it has an image", async () => {
    const images = await context.gm.evaluate(async () => {
      const worldItem = await Item.create({ name: "Gun", type: "swnWeapon" });
      const items = [
        { name: "Rope", type: "gear" },
        { name: "Map", type: "gear", img: "map.webp" },
      ];
      const actor = await Actor.create({ name: "Porter", type: "osrHero", items });
      return [worldItem, ...actor.items].map(({ img }) => img);
    });
    expect(images).toEqual([
      "systems/meet-or-beat/icons/types/swnWeapon.svg",
      "systems/meet-or-beat/icons/types/gear.svg",
      "map.webp",
    ]);
  });

  test("each focus without rules gives a check of its skill the dice, bonus and reroll that it lists", async () => {
    const foci = (await loadPack("swn-items")).filter(
      ({ type, system }) => type === "focus" && system.skills && !Object.keys(system.rules).length,
    );
    expect(foci).not.toEqual([]);
    for (const focus of foci) {
      const actualValues = await context.gm.evaluate(async (focus) => {
        const { system, items } = await Actor.create({ name: focus.name, type: "swnCharacter", items: [focus] });
        const skill = focus.system.skills.split(",")[0].toLowerCase();
        const check = system.buildCheck({ skill, switches: { [items.contents[0].id]: true } });
        const bonus = check.modifiers.find(({ kind }) => kind === "focus")?.value ?? 0;
        return [check.pool.count, bonus, Boolean(system.findRerollOption(check))];
      }, focus);
      expect(actualValues, focus.name).toEqual([
        focus.system.dice,
        focus.system.bonus,
        focus.system.reroll !== "never",
      ]);
    }
  });

  test("every link of the sample scenes posts a card for the party", async () => {
    const scenes = await loadPack("sample-scene");
    expect(scenes).toHaveLength(2);
    for (const { name, pages } of scenes) {
      const sheet = await openPackJournal(context.gm, "sample-scene", name);
      expect(await sheet.locator(".invalid").allTextContents()).toEqual([]);
      const askButtons = await sheet.locator(".mob-link .request").all();
      expect(askButtons).toHaveLength(pages[0].text.content.match(/\[\[\//g).length);
      const countBefore = getStoredMessages(context.session).length;
      for (const askButton of askButtons) {
        await askButton.click();
        await context.session.waitUntilIdle();
      }
      expect(await context.session.takeNotifications(context.gm)).toEqual([]);
      const newMessages = getStoredMessages(context.session).slice(countBefore);
      expect(newMessages.filter(({ type }) => type === "card")).toHaveLength(askButtons.length);
      await closeWindow(sheet);
    }
  });

  test("the guide has a page for each file of the manual, with working links and examples left as text", async () => {
    const sheet = await openPackJournal(context.gm, "guide");
    expect(await sheet.locator("article > h2").allTextContents()).toEqual(
      MANUAL_PAGES.map((text) => /^# (.*)/.exec(text)[1]),
    );
    expect(await sheet.locator(".invalid, .mob-link, .inline-roll").allTextContents()).toEqual([]);
    expect(await sheet.locator(".content-link").count()).toBeGreaterThan(0);
    await closeWindow(sheet);
  });
});
