// A Node session (see tools/sandbox/README.md) whose clients have the locator methods of a Playwright page.
import * as sandbox from "../../../tools/sandbox/node/session.ts";
import { registerPage } from "../session-registry.js";
import { createDomDriver } from "./dom-driver.js";
import { NodeLocator } from "./locator.js";

const installDomDriver = (client) => client.evaluate(`void (globalThis.domDriver = (${createDomDriver})())`);

export async function startSession(options) {
  const session = await sandbox.startSession(options);

  async function connectClient(...args) {
    const client = await session.connectClient(...args);
    await installDomDriver(client);
    const { locator, getByText } = new NodeLocator(client);
    registerPage(client, session);
    return Object.assign(client, { locator, getByText });
  }

  async function reloadClient(client) {
    await session.reloadClient(client);
    await installDomDriver(client);
    return client;
  }

  return { ...session, connectClient, reloadClient };
}
