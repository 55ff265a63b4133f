// Starts sessions and closes them after the test. A test fails if any client logs an error.
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from "vitest";
import { disableRollDialog, openSheet } from "./actions.js";
import { createPartyActors, createSharedActors, TOKEN_NAMES } from "./fixtures/actors.js";
import { buildWorld } from "./fixtures/builders.js";

/** A test runs on both only if it depends on a difference between them. Any other uses the default, 14. */
export const FOUNDRY_VERSIONS = [13, 14];

/** The option values of the chat mode menu, by Foundry version. */
export const CHAT_MODES = {
  13: { public: "publicroll", private: "gmroll", blind: "blindroll", self: "selfroll" },
  14: { public: "public", private: "gm", blind: "blind", self: "self", ic: "ic" },
};

/** Starts a browser session in a `*.browser.test.js` file, and a Node session in any other. */
async function startSession(options) {
  const isBrowserTest = expect.getState().testPath.endsWith(".browser.test.js");
  const sessionModule = await (isBrowserTest ? import("./browser-session.js") : import("./node/session.js"));
  return sessionModule.startSession(options);
}

const connectClients = (session, users) => Promise.all(users.map((user) => session.connectClient(user)));

/** Starts a session for one test and connects `users`. Returns `[session, ...pages]`. */
export async function startTestSession(options, ...users) {
  const session = await startSession(options);
  onTestFinished(() => session.close());
  return [session, ...(await connectClients(session, users))];
}

/** Connects Player1 to a world of `actor` and `otherActors`, and opens the sheet of `actor`. */
export async function startSheetSession(actor, { foundry, otherActors = [] } = {}) {
  const [session, page] = await startTestSession({ foundry, world: buildWorld([actor, ...otherActors]) }, "Player1");
  return { session, page, sheet: await openSheet(page, actor.name) };
}

/** Connects `users` to a world of the party actors, with the roll dialog disabled. */
export async function startPartySession({ foundry, tokens }, ...users) {
  const [session, ...pages] = await startTestSession(
    { foundry, world: buildWorld(createPartyActors(), { tokens }) },
    ...users,
  );
  for (const page of pages) await disableRollDialog(page);
  return [session, ...pages];
}

/** Shares one session between the tests of a suite. Returns `{ session, gm, player1, player2 }`, set before the first test. */
export function useSession(options, users) {
  const context = {};
  beforeAll(async () => {
    context.session = await startSession(options);
    [context.gm, context.player1, context.player2] = await connectClients(context.session, users);
  });
  afterEach(async () => {
    await context.session.waitUntilIdle();
    expect(context.session.takeErrors()).toEqual([]);
  });
  afterAll(() => context.session.close());
  return context;
}

/** Calls `useSession` with a world of the shared actors, the GM and two players. */
export function useSharedSession({ tokens = TOKEN_NAMES, ...options } = {}) {
  const world = buildWorld(createSharedActors(), { tokens });
  return useSession({ world, ...options }, ["Gamemaster", "Player1", "Player2"]);
}
