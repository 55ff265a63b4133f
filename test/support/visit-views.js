// Opens every view of a `createAllTypesWorld` world, and calls `inspectView(name, locator)` for each.
import { openSheet, runAndSync } from "./actions.js";
import { getIdForName, getTokenId } from "./fixtures/builders.js";
import { getCard, getControl, getSceneTool } from "./locators.js";

const keepName = (name) => name;

const FIXTURES_BY_RULESET = {
  swn: { pc: "Mara", ally: "Idris", npc: 2, skill: "sneak", customSkill: "juggle", weapon: "Pistol" },
  osr: { pc: "Wren", ally: "Borin", npc: 5, skill: "lore", customSkill: "locks", weapon: "Sword" },
};

/** Returns the document ids and skill keys of the fixtures of `ruleset`. */
function getFixtureIds(ruleset) {
  const { pc, ally, npc, weapon, ...skills } = FIXTURES_BY_RULESET[ruleset];
  return {
    pc: getIdForName(pc),
    ally: getIdForName(ally),
    npc: getTokenId(npc),
    weapon: getIdForName(weapon),
    ...skills,
  };
}

const getLastApplication = (page) => page.locator(".application").last();

/** Clicks the control `key`, even if a window overlaps it. */
export const dispatchClick = (container, key) => getControl(container, key).dispatchEvent("click");

const closeLastApplication = (page) =>
  runAndSync(page, () => getLastApplication(page).locator(".window-header [data-action=close]").dispatchEvent("click"));

/** Visits every tab of the PC's and the NPC's sheet, edit mode for an owner, and the sheet of each of the PC's items. */
export async function visitSheets(session, page, ruleset, inspectView) {
  const { pc, npc } = getFixtureIds(ruleset);
  const { actors, items } = await page.evaluate(
    ([pc, npc]) => ({
      actors: [game.actors.get(pc).uuid, canvas.tokens.get(npc).actor.uuid],
      items: game.actors.get(pc).items.map(({ uuid, type }) => [uuid, type]),
    }),
    [pc, npc],
  );
  for (const [index, uuid] of actors.entries()) {
    const sheet = await openSheet(page, uuid);
    const keys = await sheet
      .locator('[data-key^="tab-"], [data-key="edit"]')
      .evaluateAll((buttons) => buttons.map(({ dataset }) => dataset.key).reverse());
    for (const key of keys) {
      await dispatchClick(sheet, key);
      await session.waitUntilIdle();
      await inspectView(`${ruleset} ${index ? "NPC" : "PC"} ${key}`, sheet);
    }
    await closeLastApplication(page);
  }
  for (const [uuid, type] of items) {
    await inspectView(type, await openSheet(page, uuid));
    await closeLastApplication(page);
  }
}

/** Visits the GM's dialogs, filled in and with every section expanded. The world's game must be `ruleset`. */
async function visitDialogs(session, gm, ruleset, inspectView, formatName = keepName) {
  const { pc, customSkill } = getFixtureIds(ruleset);
  const appWindow = getLastApplication(gm);
  const visitDialog = async (name, openDialog, fillDialog) => {
    await openDialog();
    await appWindow.locator(".mob, .form-group").first().waitFor();
    await fillDialog?.();
    await session.waitUntilIdle();
    await appWindow.locator("details").evaluateAll((sections) => sections.forEach((section) => (section.open = true)));
    await inspectView(`${ruleset} ${name} dialog`, appWindow);
    await closeLastApplication(gm);
  };
  const createToolOpener = (name) => () => getSceneTool(gm, name).dispatchEvent("click");
  const createButtonOpener = (selector, text) => () =>
    gm.locator(`${selector} button`, { hasText: text }).dispatchEvent("click");
  const showTab = (name) => gm.evaluate((name) => sandbox.changeTab(name), name);

  const options = { skill: customSkill, difficulty: 8, dialog: true };
  await visitDialog("roll", () =>
    gm.evaluate(([pc, options]) => void game.system.api.check(game.actors.get(pc), options), [pc, options]),
  );
  await visitDialog("request", createToolOpener("request"), async () => {
    await appWindow
      .locator(".chip", { hasText: ruleset === "swn" ? "Sail" : "Brew" })
      .locator("input")
      .dispatchEvent("click");
    await getControl(appWindow, "title").fill(formatName("Task"));
  });
  await visitDialog("contest", createToolOpener("contest"), async () => {
    await dispatchClick(appWindow, "skills-0");
    await getControl(appWindow, "name").fill(formatName("Rival"));
    await dispatchClick(appWindow, "addNpc");
  });
  await visitDialog("party", createToolOpener("party"));
  await showTab("actors");
  await visitDialog("import", createButtonOpener(".mob-tools", "Import"), () =>
    getControl(appWindow, "paste").fill(`Name,HD,AC,Mood\n"${formatName("Thug").replaceAll('"', '""')}",1,10,grim`),
  );
  await showTab("settings");
  await visitDialog("world skills", createButtonOpener("#settings", "skills"));
  await showTab("chat");
  // The selection dialog has only Foundry's markup and styles, so it is of interest only for the names in it.
  if (formatName === keepName) return;
  await visitDialog("pick", () => dispatchClick(gm.locator('#chat .card:has([data-key="oppose"])').first(), "oppose"));
}

/** Runs in the GM's page. */
async function postCards([{ pc, ally, npc, skill, customSkill, weapon }, title, rivalName]) {
  const { api } = game.system;
  const [character, helper, npcToken] = [game.actors.get(pc), game.actors.get(ally), canvas.tokens.get(npc)];
  const { message } = await api.check(character, { skill, difficulty: 99, title });
  await api.check(character, { skill: customSkill });
  const request = await api.request({
    actors: [character, helper],
    skill: [skill, "sail", "brew"].filter((key) => key in character.system.skills),
    difficulty: 8,
    secret: true,
  });
  await api.aid(request, helper, { side: 0 });
  await api.answer(request, character);
  const sides = [
    { actor: character, skill: customSkill },
    { actor: npcToken.actor, skill },
    { name: rivalName, bonus: 1 },
  ];
  await api.answer(await api.contest({ sides, title }), character);
  await api.contest({ sides, hide: ["npc", "result"] });
  npcToken.setTarget(true);
  await api.check(character, { item: weapon, modifier: 30 });
  npcToken.setTarget(false);
  return message.id;
}

/** Posts checks, a request, contests and applied damage for `ruleset`, and expands every rulings panel. */
export async function postSampleCards(session, gm, ruleset, formatName = (name) => name) {
  await gm.evaluate(() => sandbox.seedDice(3));
  const failedCardId = await gm.evaluate(postCards, [getFixtureIds(ruleset), formatName("Title"), formatName("Rival")]);
  await session.waitUntilIdle();
  const attackCard = gm.locator("#chat .card").last();
  await dispatchClick(attackCard, "apply");
  await session.waitUntilIdle();
  await gm
    .locator('#chat [data-key="rulings"][aria-expanded="false"]')
    .evaluateAll((toggles) => toggles.forEach((toggle) => toggle.click()));
  const failedCard = getCard(gm, failedCardId);
  await getControl(failedCard, "complication-0").fill(formatName("Trouble"));
  await getControl(failedCard, "complication-0").blur();
  await dispatchClick(failedCard, "circumstance1-0");
  await session.waitUntilIdle();
}

/** Visits the cards, dialogs and sheets of `ruleset` as the GM. */
export async function visitAllViews(session, gm, ruleset, inspectView, formatName) {
  await postSampleCards(session, gm, ruleset, formatName);
  await inspectView(`${ruleset} cards`, gm.locator("#chat"));
  await visitDialogs(session, gm, ruleset, inspectView, formatName);
  await visitSheets(session, gm, ruleset, inspectView);
}
