// The part of the benchmark that runs in the page, so that timings exclude Playwright's round trips.
import type { Actor, Application, Document } from "../../client-globals.ts";
import { createCharacter, createHero, createParty } from "./fixtures.ts";
import { hasDialog, openTool, PLAIN_CHECK, scenarios } from "./scenarios.ts";
import { api, client, closeWindows, game, waitUntil } from "./timing.ts";

export { scenarios };

/** Posts plain checks by a new character, and returns the byte size of our own data in the largest. */
export async function postChecks(checkCount: number): Promise<number> {
  const actor = await createCharacter(30);
  let maxSize = 0;
  for (let index = 0; index < checkCount; index++) {
    const { system, content, flavor, flags } = (await api.check(actor, PLAIN_CHECK)).message.toObject();
    maxSize = Math.max(maxSize, new Blob([JSON.stringify({ system, content, flavor, flags })]).size);
  }
  return maxSize;
}

/** `document.sheet` is cached, so this creates a new instance, which nothing should retain. */
function openNewSheet(document: Document): Promise<unknown> {
  const Sheet = document.sheet.constructor as new (options: object) => Application;
  return new Sheet({ document }).render({ force: true });
}

/** Returns a function that opens and closes `windowCount` windows, cycling through the window types. */
export async function createWindowCycler(): Promise<(windowCount: number) => Promise<void>> {
  const [actor] = (await createParty(4)) as [Actor];
  const documents = [actor, await createHero(), ...actor.items.contents.slice(0, 2)];
  const dialogs = [
    () => void api.check(actor, { ...PLAIN_CHECK, dialog: true }),
    ...["Contest", "Request", "Party", "Import"].map((label) => () => openTool(label)),
  ];
  const openers = [
    ...documents.map((document) => () => openNewSheet(document)),
    ...dialogs.map((open) => () => (open(), waitUntil(hasDialog))),
  ];
  return async (windowCount) => {
    for (let index = 0; index < windowCount; index++) {
      await openers[index % openers.length]?.();
      await closeWindows();
    }
  };
}

/** Lists the files that this client has fetched from the system's directory. */
export function listDownloadedFiles(): string[] {
  const prefix = `/systems/${game.system.id}/`;
  return performance.getEntriesByType("resource").flatMap(({ name }) => name.split(prefix)[1] ?? []);
}

export const windowPrototype = client.foundry.applications.api.ApplicationV2.prototype;
