// One user's client, and the faults that interrupt its actions.
import { setTimeout } from "node:timers/promises";
import { getUserId } from "../../tools/sandbox/node/session.ts";
import { installActions } from "./actions.js";
import { installRenderObserver } from "./observers.js";
import { GMS } from "./world.js";

const MAX_RELOAD_DELAY_MS = 60;

/** Runs in a client. Nothing reads the panels, and their elements would slow every query of the document. */
function removePanels() {
  sandbox.freezePanels();
  for (const panel of document.querySelectorAll("#tokens, #actors, #compendium, #settings, #hotbar"))
    panel.replaceChildren();
}

/** Runs in a client. Empties its chat log and stops adding to it, or renders it again. */
async function setChatLogRendered(isRendered) {
  if (isRendered) {
    delete ui.chat.postOne;
    await ui.chat.renderBatch(100);
  } else {
    ui.chat.postOne = async () => undefined;
    await sandbox.waitUntilIdle();
    document.querySelector("#chat .chat-log").replaceChildren();
  }
}

export class SimulatedUser {
  /** Undefined while the user is disconnected. */
  client;
  #session;
  #network;
  #isLogRendered = true;

  constructor(name, session, network) {
    Object.assign(this, { name, id: getUserId(name), isGM: GMS.includes(name) });
    this.#session = session;
    this.#network = network;
  }

  async connect(seed) {
    this.client = await this.#session.connectClient(this.name);
    await this.#prepareClient(seed);
  }

  async disconnect() {
    await this.#session.disconnectClient(this.client);
    this.client = undefined;
  }

  /** Unlike `session.reloadClient`, this does not wait for the other clients, which keep acting. */
  async reload(seed) {
    await this.client.load();
    await this.#prepareClient(seed);
  }

  async #prepareClient(seed) {
    await this.client.evaluate((diceSeed) => sandbox.seedDice(diceSeed), seed);
    await this.client.evaluate(removePanels);
    await this.client.evaluate(installActions);
    if (!this.#isLogRendered) await this.client.evaluate(setChatLogRendered, false);
    // The sandbox skews each client's clock, and the oracle compares renders with the server's timestamps.
    const clientTime = await this.client.evaluate(() => Date.now());
    if (!this.isGM) await this.client.evaluate(installRenderObserver, Date.now() - clientTime);
  }

  async setLogRendered(isRendered) {
    if (isRendered !== this.#isLogRendered) await this.client.evaluate(setChatLogRendered, isRendered);
    this.#isLogRendered = isRendered;
  }

  /** A click returns at once, so without `waitsForServer` the user's next action overlaps this one. */
  #performAction({ action, seed }, waitsForServer) {
    return this.client.evaluate(
      async ([actionName, actionSeed, waits]) => {
        const result = await globalThis.performAction(actionName, actionSeed);
        if (waits && result.isPerformed) await sandbox.waitUntilIdle();
        return result;
      },
      [action, seed, waitsForServer],
    );
  }

  /** Returns the result of the action, with the `fault` that occurred. A fault on a write needs the action to write. */
  async performStep(step) {
    const { fault, seed } = step;
    if (!fault) return this.#performAction(step, seed % 4 > 0);
    const hold = fault === "reload" ? undefined : this.#session.holdFrames(this.client, '"update"');
    const action = this.#performAction(step, true);
    const interruption = hold?.waitUntilHeld() ?? setTimeout(seed % MAX_RELOAD_DELAY_MS);
    const isInterrupted = await Promise.race([interruption.then(() => true), action.then(() => false)]);
    if (fault === "delayedWrite") {
      if (isInterrupted) await setTimeout(this.#network.getLongDelay());
      hold.release();
      return { ...(await action), fault: isInterrupted ? fault : undefined };
    }
    await this.reload(seed);
    return isInterrupted ? { isPerformed: true, fault } : { ...(await action), fault: "reload" };
  }
}
