// A browser session (see tools/sandbox/README.md) whose pages work with actions.js.
import * as sandbox from "../../tools/session.ts";
import { registerPage } from "./session-registry.js";

export async function startSession(options) {
  const session = await sandbox.startSession(options);

  async function connectClient(...args) {
    const page = await session.connectClient(...args);
    registerPage(page, session);
    return page;
  }

  return { ...session, connectClient };
}
