// Each scenario populates the world for a given size, and returns the run to time.
import type { Check } from "../../../src/rules/check.ts";
import { calculateContestProbabilities } from "../../../src/rules/contest-probability.ts";
import type { Actor } from "../../client-globals.ts";
import {
  getRandomBonus,
  createCharacter,
  createHero,
  buildLinkPage,
  createParty,
  createWorldItems,
  buildStatLines,
  createArray,
} from "./fixtures.ts";
import {
  api,
  client,
  closeWindows,
  countElements,
  getElement,
  game,
  createWindowRun,
  createMessageRun,
  type Run,
  measureDuration,
  waitUntil,
} from "./timing.ts";

declare const sandbox: { waitUntilIdle(): Promise<number> };

export const PLAIN_CHECK = { skill: "sneak", difficulty: 8 };

const clickControl = (key: string): void => getElement(`.application [data-key="${key}"]`).click();

/** The Actors sidebar has a button for each of the GM's tools. */
export function openTool(label: string): void {
  const tool = [...getElement(".mob-tools").children].find(({ textContent }) => textContent === label);
  if (!(tool instanceof HTMLElement)) throw new Error(`The Actors sidebar has no ${label} button`);
  tool.click();
}

export const hasDialog = (): boolean => countElements(".mob-form") > 0;

const buildSides = (actors: Actor[]) => actors.map((actor) => ({ actor, skill: "sneak" }));

async function openGearTab(itemCount: number): Promise<Actor> {
  const actor = await createCharacter(itemCount);
  await actor.sheet.render({ force: true });
  clickControl("tab-gear");
  await waitUntil(() => countElements("[data-item-id]") === itemCount);
  return actor;
}

/** Creates `itemCount` world items. Returns a function that opens a sheet, whose result opens the picker on them. */
async function preparePicker(itemCount: number): Promise<() => Promise<() => void>> {
  await createWorldItems(itemCount);
  const { sheet } = await openGearTab(0);
  return async () => {
    await sheet.render({ force: true });
    await sandbox.waitUntilIdle();
    return () => clickControl("add-gear");
  };
}

const hasPickerRows = (): boolean => countElements(".picker-row") > 0;

export const scenarios = {
  /** The baseline for `postCheck`. */
  postBareRoll: () =>
    createMessageRun(
      () => new client.Roll("2d6 + 2").toMessage(),
      (message) => countElements(".dice-total", message) === 1,
    ),

  postCheck() {
    const [actor] = game.actors.contents as [Actor];
    return createMessageRun(
      () => api.check(actor, PLAIN_CHECK),
      (message) => countElements(".total", message) === 1,
    );
  },

  async openSheet(itemCount) {
    const { sheet } = await openGearTab(itemCount);
    await closeWindows();
    return createWindowRun(
      () => sheet.render({ force: true }),
      () => countElements("[data-item-id]") === itemCount,
    );
  },

  async rerenderSheet(itemCount) {
    const actor = await openGearTab(itemCount);
    let renameCount = 0;
    return async () => {
      const name = `Renamed ${++renameCount}`;
      await actor.items.contents[0]?.update({ name }, { render: false });
      return measureDuration(
        () => actor.sheet.render(),
        () => actor.sheet.element.textContent.includes(name),
      );
    };
  },

  async openRollDialog(itemCount) {
    const actor = await createCharacter(itemCount);
    return createWindowRun(
      () => void api.check(actor, { ...PLAIN_CHECK, dialog: true }),
      () => countElements(".probability") === 1,
    );
  },

  async postRequest(size) {
    const actors = await createParty(size);
    return createMessageRun(
      () => api.request({ actors, ...PLAIN_CHECK }),
      (message) => countElements(".side", message) === size,
    );
  },

  /** The last reply is the slowest, since the card then has the most replies to reduce and render. */
  async postReply(size) {
    const actors = await createParty(size);
    const card = await api.contest({ sides: buildSides(actors) });
    const lastActor = actors.pop() as Actor;
    for (const actor of actors) await api.answer(card, actor);
    // The chat log may have unloaded the card by now, so it is observed in a popout.
    const { element } = await new client.foundry.applications.sidebar.apps.ChatPopout({ message: card }).render({
      force: true,
    });
    document.querySelector(`#chat [data-message-id="${card.id}"]`)?.remove();
    return createMessageRun(
      () => api.answer(card, lastActor),
      () => countElements(".total", element) === size,
    );
  },

  /** The API has no call for these odds, so this one runs the rules' source. OSR+ dice explode, and cost the most. */
  async computeContestOdds(size) {
    const roller = (await createHero()).system as unknown as { buildCheck(options: object): Check };
    const sides = createArray(size, (index) => ({
      isPc: index % 2 === 0,
      hasPriority: index === 0,
      check: roller.buildCheck({ skill: "athletics", modifier: getRandomBonus() }),
    }));
    return () => measureDuration(() => calculateContestProbabilities(sides, "highest"));
  },

  async openContestDialog(size) {
    await createParty(size);
    const openAndChoose = async () => {
      openTool("Contest");
      await waitUntil(hasDialog);
      getElement(".mob-form .chip input").click();
    };
    return createWindowRun(openAndChoose, () => countElements(".contest-side .probability") === size);
  },

  async postContest(size) {
    const sides = buildSides(await createParty(size));
    return createMessageRun(
      () => api.contest({ sides, rollAll: true }),
      (message) => countElements(".total", message) === size,
    );
  },

  /** The party grows with the page, as a link may name any of its members' own skills. */
  async renderLinks(linkCount) {
    await createParty(linkCount / 4);
    const text = buildLinkPage(linkCount);
    const page = document.body.appendChild(Object.assign(document.createElement("div"), { className: "application" }));
    return () =>
      measureDuration(
        async () => (page.innerHTML = await client.foundry.applications.ux.TextEditor.implementation.enrichHTML(text)),
        () => countElements(".mob-link:not(.invalid)", page) === linkCount,
      );
  },

  async openPicker(itemCount) {
    const openSheet = await preparePicker(itemCount);
    return async () => createWindowRun(await openSheet(), hasPickerRows)();
  },

  /** Each run has a new picker, and its query matches compendium entries, so no model or row is reused. */
  async filterPicker(itemCount) {
    const openSheet = await preparePicker(itemCount);
    const typeQuery = () =>
      Object.assign(getElement("[data-key=search]"), { value: "s" }).dispatchEvent(new Event("input"));
    const isFiltered = () => getElement(".picker-name b").textContent.startsWith("S");
    return async () => {
      (await openSheet())();
      await waitUntil(hasPickerRows);
      return createWindowRun(typeQuery, isFiltered)();
    };
  },

  async openPartyView(size) {
    await createParty(size);
    return createWindowRun(
      () => openTool("Party"),
      () => countElements(".party [scope=col]") === size + 1,
    );
  },

  async awardXp(size) {
    const actors = await createParty(size);
    openTool("Party");
    await waitUntil(() => countElements(".party [scope=col]") === size + 1);
    const getXp = ({ system }: Actor): unknown => (system as { xp?: number }).xp;
    let expectedXp = 0;
    return async () => {
      expectedXp++;
      Object.assign(getElement("[data-key=xp]"), { value: "1" }).dispatchEvent(new Event("input"));
      await sandbox.waitUntilIdle();
      return measureDuration(async () => {
        clickControl("award-xp");
        await waitUntil(() => actors.every((actor) => getXp(actor) === expectedXp));
        await sandbox.waitUntilIdle();
      });
    };
  },

  async applyDamage(earlierHitCount) {
    const [attacker, target] = [await createCharacter(1), await createCharacter(0)];
    await attacker.items.contents[0]?.update({ "system.formula": "1" });
    await target.update({ "system.hp": { value: 999, max: 999 } });
    const postAttack = async () => (await api.check(attacker, { item: "Item 0" })).message;
    for (let index = 0; index < earlierHitCount; index++) await api.applyDamage(await postAttack(), target);
    return async () => {
      const card = await postAttack();
      return measureDuration(() => api.applyDamage(card, target));
    };
  },

  async startNewScene(size) {
    const actors = await createParty(size);
    openTool("Party");
    await waitUntil(() => countElements(".party [scope=col]") === size + 1);
    const getRerollUsed = ({ system }: Actor): unknown => (system as { expert?: { used: boolean } }).expert?.used;
    return async () => {
      await Promise.all(actors.map((actor) => actor.update({ "system.expert.used": true })));
      // Waiting until the client is idle includes the render of the party sheet.
      return measureDuration(async () => {
        openTool("New scene");
        await waitUntil(() => !actors.some(getRerollUsed));
        await sandbox.waitUntilIdle();
      });
    };
  },

  previewImport(size) {
    const value = buildStatLines(size);
    return async () => {
      openTool("Import");
      await waitUntil(hasDialog);
      const paste = () => Object.assign(getElement("[data-key=paste]"), { value }).dispatchEvent(new Event("input"));
      return createWindowRun(paste, () => countElements(".draft") === size)();
    };
  },

  importActors(size) {
    const text = buildStatLines(size);
    return async () => {
      const time = await measureDuration(
        () => api.importActors(text),
        () => game.actors.contents.length === size,
      );
      await client.Actor.deleteDocuments(game.actors.contents.map(({ id }) => id));
      return time;
    };
  },
} satisfies Record<string, (size: number) => Run | Promise<Run>>;
