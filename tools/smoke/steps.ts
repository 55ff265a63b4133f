// What the smoke test does in a world. It uses only Foundry's public API and our own markup.
import { deepEqual, ok } from "node:assert/strict";
import type { JSHandle, Page } from "playwright-core";
import type { Actor, ClientGlobals } from "../client-globals.ts";

export interface SmokeContext {
  page: Page;
  client: JSHandle<ClientGlobals>;
  /** Unique prefix of the name of every document that this run creates. */
  namePrefix: string;
}

type DocumentName = "Actor" | "Item";

export const getDocumentTypes = ({ client }: SmokeContext, documentName: DocumentName): Promise<string[]> =>
  client.evaluate(({ game }, documentName) => Object.keys(game.system.documentTypes[documentName]), documentName);

const getActor = ({ client, namePrefix }: SmokeContext, type: string): Promise<JSHandle<Actor>> =>
  client.evaluateHandle(({ game }, actorName) => {
    const actor = game.actors.contents.find(({ name }) => name === actorName);
    if (!actor) throw new Error(`${actorName} was not created.`);
    return actor;
  }, `${namePrefix} ${type}`);

/** Creates a document, opens its sheet and activates each tab. */
export async function openSheet(
  { page, client, namePrefix }: SmokeContext,
  documentName: DocumentName,
  type: string,
): Promise<void> {
  const data = { name: `${namePrefix} ${type}`, type };
  const sheet = await client.evaluateHandle(
    async (client, { documentName, data }) => (await client[documentName].create(data)).sheet.render({ force: true }),
    { documentName, data },
  );
  const locator = page.locator(`[id="${await sheet.evaluate(({ id }) => id)}"] .mob`);
  deepEqual(await locator.locator("[data-key=name]").inputValue(), data.name);
  for (const tab of await locator.locator("[data-key^=tab-]").all()) {
    await tab.click();
    await tab.and(page.locator("[aria-pressed=true]")).waitFor();
  }
  await sheet.evaluateHandle((sheet) => sheet.close());
}

/** The sidebar may be collapsed, so the card need not be in view. */
async function expectTotals({ page }: SmokeContext, id: string, totals: number[]): Promise<void> {
  const locator = page.locator(`[data-message-id="${id}"] .mob .card`).first().locator(".total");
  await locator.nth(totals.length - 1).waitFor({ state: "attached" });
  deepEqual(
    (await locator.allTextContents()).map(Number).sort(),
    totals.toSorted(),
    "The card's totals differ from the API's.",
  );
}

/** Rolls the actor's first skill through the dialog, and reads the card. */
export async function rollCheck(context: SmokeContext, type: string): Promise<{ blind: boolean }> {
  const { page, client } = context;
  const pendingResult = client.evaluate(
    async ({ game }, actor) => {
      const [skill] = Object.keys(actor.system.skills);
      const { total, message } = await game.system.api.check(actor, { skill, difficulty: 8, dialog: true });
      return { total, id: message.id, blind: message.blind && message.whisper.length > 0 };
    },
    await getActor(context, type),
  );
  const [{ id, total, blind }] = await Promise.all([
    pendingResult,
    page.locator(".mob-form [data-key=submit]").click(),
  ]);
  await expectTotals(context, id, [total]);
  return { blind };
}

/** The NPC rolls at once, and the character answers. */
export async function rollContest(context: SmokeContext, pcType: string, npcType: string): Promise<void> {
  const { id, totals } = await context.client.evaluate(
    async ({ game: { system } }, { pc, npc }) => {
      const [skill] = Object.keys(pc.system.skills);
      const message = await system.api.contest({ sides: [{ actor: pc, skill }, { actor: npc }] });
      await system.api.answer(message, pc);
      return { id: message.id, totals: system.api.status(message).sides.map(({ total }) => total) };
    },
    { pc: await getActor(context, pcType), npc: await getActor(context, npcType) },
  );
  await expectTotals(context, id, totals);
}

export async function rollBlindCheck(context: SmokeContext, type: string): Promise<void> {
  const { client } = context;
  const isV14 = await client.evaluate(({ game }) => game.release.generation >= 14);
  const [key, blind] = isV14 ? ["messageMode", "blind"] : ["rollMode", "blindroll"];
  const setMode = (mode: unknown) =>
    client.evaluateHandle(({ game }, setting) => game.settings.set("core", setting.key, setting.mode), { key, mode });
  const originalMode = await client.evaluate(({ game }, key) => game.settings.get("core", key), key);
  try {
    await setMode(blind);
    ok((await rollCheck(context, type)).blind, "The message is not blind.");
  } finally {
    await setMode(originalMode);
  }
}

/** Matches on `namePrefix`, so it also finds the documents of a failed step. A message holds its rollers' names. */
export function deleteTestDocuments({ client, namePrefix }: SmokeContext): Promise<void> {
  return client.evaluate(async ({ game: { messages, actors, items } }, namePrefix) => {
    const cards = messages.contents.filter(
      (message) => message.isAuthor && JSON.stringify(message.toObject().system).includes(namePrefix),
    );
    const documents = [...actors.contents, ...items.contents].filter(({ name }) => name.startsWith(namePrefix));
    for (const document of [...cards.reverse(), ...documents]) await document.delete();
  }, namePrefix);
}
