import type { JSHandle, Page } from "playwright-core";
import type { ClientGlobals } from "../client-globals.ts";
import { SYSTEM_ID } from "../system-directory.ts";

export interface Login {
  url: string;
  user: string;
  password?: string;
}

/** A large world on a distant server is slow to load. */
const LOAD_TIMEOUT_MS = 120_000;

/** Keeps a route prefix, and accepts the URL of the join page or of the game as well. */
function getJoinUrl(url: string): string {
  const { origin, pathname } = new URL(url);
  return `${origin}${pathname.replace(/\/(join|game)?\/?$/, "")}/join`;
}

/** The user field is a drop-down before Foundry 14.366, and a text box from then on. */
async function selectUser(page: Page, user: string): Promise<void> {
  const [select, input] = [page.locator("select[name=userid]"), page.locator("input[name=username]")];
  await select.or(input).first().waitFor();
  if (await input.isVisible()) return input.fill(user);
  const availableUsers = (await select.locator("option:enabled").allTextContents())
    .map((name) => name.trim())
    .filter(Boolean);
  if (!availableUsers.includes(user))
    throw new Error(`${user} is unknown or already connected. Available users: ${availableUsers.join(", ")}.`);
  await select.selectOption({ label: user });
}

/** Joins as a GM, and returns the page's globals once the game is ready. */
export async function joinWorld(page: Page, { url, user, password }: Login): Promise<JSHandle<ClientGlobals>> {
  await page.goto(getJoinUrl(url));
  await selectUser(page, user);
  if (password) await page.locator("input[name=password]").fill(password);
  await page.locator("button[name=join]").click();
  await page.waitForURL(/\/game\b/, { waitUntil: "commit" }).catch((cause: unknown) => {
    throw new Error(`Could not join as ${user}. Check the name and the password.`, { cause });
  });
  await page.waitForFunction("globalThis.game?.ready", undefined, { timeout: LOAD_TIMEOUT_MS });

  const client = await page.evaluateHandle<ClientGlobals>("globalThis");
  const { system, isGM } = await client.evaluate(({ game }) => ({ system: game.system.id, isGM: game.user.isGM }));
  if (system !== SYSTEM_ID) throw new Error(`This world runs ${system}, not ${SYSTEM_ID}.`);
  if (!isGM) throw new Error(`${user} is not a GM.`);
  return client;
}
