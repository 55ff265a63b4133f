// Two GMs and eight players perform random actions concurrently. After each round, the oracle checks every client.
import { startSession } from "../../tools/sandbox/node/session.ts";
import { deleteOldCards, replaceDeletedActors, setAssistantRole, writePools } from "./maintenance.js";
import { Network } from "./network.js";
import { readLog, readPools } from "./observers.js";
import { findDifference, findLogErrors } from "./oracle/cards.js";
import { listPools, PoolOracle } from "./oracle/pools.js";
import { checkSecrets } from "./oracle/secrets.js";
import { ServerLog } from "./oracle/server-log.js";
import { planRound } from "./plan.js";
import { Random } from "./random.js";
import { SimulatedUser } from "./user.js";
import { createStressWorld, GMS, PLAYERS } from "./world.js";

/** The rounds repeat in this order. */
const ROUND_KINDS = ["normal", "demoted", "noGm", "normal", "normal", "normal", "normal"];
const SLOW_ROUND_INTERVAL = 5;
const SLOW_FRAMES_PER_ROUND = 4;
/** A lower bound, so that the slow frames are sent while the users act. */
const FRAMES_PER_ACTION = 6;
const USER_ROLES = { player: 1, assistant: 3 };

function incrementCount(counts, key) {
  counts[key] = (counts[key] ?? 0) + 1;
}

class Simulation {
  log = new ServerLog();
  report = { errors: [], actionCount: 0, secretCheckCount: 0, actionCounts: {}, faultCounts: {}, reloadCounts: {} };
  #poolOracle = new PoolOracle(this.log);
  #world = createStressWorld();
  #random;
  #network;
  #session;
  #users;
  #renderedLogCount;

  get #connectedUsers() {
    return this.#users.filter(({ client }) => client);
  }

  #listPools() {
    return listPools(this.#session.getWorld());
  }

  #evaluateAsGm(clientFunction, argument) {
    return this.#users[0].client.evaluate(clientFunction, argument);
  }

  async start({ seed, foundry, maxDelayMs, renderedLogCount }) {
    this.#renderedLogCount = renderedLogCount;
    this.#random = new Random(seed);
    this.#network = new Network(this.#random.getSeed(), maxDelayMs);
    this.#session = await startSession({
      foundry,
      world: this.#world,
      delay: () => this.#network.getFrameDelay(),
      onOperation: (operation) => this.log.recordOperation(operation),
    });
    this.#users = [...GMS, ...PLAYERS].map((name) => new SimulatedUser(name, this.#session, this.#network));
    await this.#connectUsers(this.#users);
  }

  #connectUsers(users) {
    return Promise.all(users.map((user) => user.connect(this.#random.getSeed())));
  }

  async close() {
    await this.#session?.close();
  }

  /** Deletes old cards, replaces deleted actors and refills about half of the empty pools. */
  async #maintainWorld() {
    await Promise.all([this.#evaluateAsGm(deleteOldCards), this.#evaluateAsGm(replaceDeletedActors, this.#world)]);
    const pools = this.#listPools();
    this.#poolOracle.addDocuments(pools, await this.#evaluateAsGm(readPools, pools));
    await this.#evaluateAsGm(writePools, this.#poolOracle.planRefills(pools.filter(() => this.#random.getInteger(2))));
    await this.#session.waitUntilIdle();
  }

  async #changeAssistantRole(role) {
    const [, assistant] = this.#users;
    const otherUsers = this.#users.filter((user) => user !== assistant);
    const readLogs = () => Promise.all(otherUsers.map(({ client }) => client.evaluate(readLog)));
    const previousLogs = await readLogs();
    await this.#evaluateAsGm(setAssistantRole, USER_ROLES[role]);
    assistant.isGM = role === "assistant";
    // A client renders the log for the role that it loaded with.
    await assistant.reload(this.#random.getSeed());
    await this.#session.waitUntilIdle();
    for (const [index, { cards }] of (await readLogs()).entries()) {
      for (const [id, { status }] of Object.entries(cards)) {
        const description = `${otherUsers[index].name}'s status of ${id} after the role change to ${role}`;
        this.report.errors.push(...findDifference(description, status, previousLogs[index].cards[id].status));
      }
    }
  }

  /** One thread runs all clients, so only some render the chat log in each round. The others render the cards that they click. */
  async #rotateRenderedLogs() {
    const users = this.#connectedUsers;
    const isRendered = (index) => (index + this.log.round * 3) % users.length < this.#renderedLogCount;
    await Promise.all(users.map((user, index) => user.setLogRendered(isRendered(index))));
  }

  /** The users take turns to reload before a write, so that each of them does. */
  #planFaults(names, isSlow) {
    const faults = [
      [names[this.log.round % names.length], "reloadBeforeWrite"],
      [this.#random.pickElement(names), "reload"],
    ];
    return isSlow ? [...faults, [this.#random.pickElement(names), "delayedWrite"]] : faults;
  }

  async #performActions(actionCount) {
    const { report, log } = this;
    const users = this.#connectedUsers;
    const names = users.map(({ name }) => name);
    const gms = users.filter(({ isGM }) => isGM).map(({ name }) => name);
    const isSlow = log.round % SLOW_ROUND_INTERVAL === 0;
    const faults = this.#planFaults(names, isSlow);
    const stepsByUser = planRound({ users: names, gms, actionCount, faults, random: this.#random });
    if (isSlow) this.#network.scheduleLongDelays(SLOW_FRAMES_PER_ROUND, actionCount * FRAMES_PER_ACTION);
    const performSteps = async (user, steps) => {
      for (const step of steps) {
        const { isPerformed, messageId, fault } = await user.performStep(step);
        if (fault) incrementCount(report.faultCounts, fault);
        if (fault?.startsWith("reload")) incrementCount(report.reloadCounts, user.name);
        if (messageId && !log.messages.has(messageId)) report.errors.push(`The server lacks message ${messageId}`);
        // An action that has no valid target, or is rejected, is not counted.
        if (!isPerformed) continue;
        report.actionCount++;
        incrementCount(report.actionCounts, step.action);
      }
    };
    await Promise.all(users.map((user) => performSteps(user, stepsByUser.get(user.name))));
    await this.#waitForQuiescence();
    // Any later payment writes a missing entry too, so only the last write of a round shows whether a reload repairs it.
    const finalStep = { action: "hitOwnActor", seed: this.#random.getSeed(), fault: "reloadBeforeWrite" };
    await performSteps(users[log.round % users.length], [finalStep]);
    await this.#waitForQuiescence();
  }

  async #waitForQuiescence() {
    await this.#network.waitForDelivery();
    await this.#session.waitUntilIdle();
  }

  async #verifyRound(initialPools) {
    const { errors } = this.report;
    const pools = this.#listPools();
    errors.push(...this.#poolOracle.findValueErrors(pools), ...this.#poolOracle.findWithdrawalErrors(initialPools));
    const views = [];
    for (const user of this.#connectedUsers) {
      views.push({ user, ...(await user.client.evaluate(readLog)) });
      for (const [index, { value }] of (await user.client.evaluate(readPools, pools)).entries()) {
        const { uuid, path, storedValue } = pools[index];
        errors.push(...findDifference(`${user.name}'s prepared ${uuid} ${path}`, value, storedValue));
      }
      if (user.isGM) continue;
      const result = checkSecrets(this.log, user, await user.client.evaluate(() => globalThis.takeRenders()));
      errors.push(...result.errors);
      this.report.secretCheckCount += result.checkCount;
    }
    errors.push(...findLogErrors(this.log, views), ...this.#session.takeErrors());
  }

  async runRound(actionCount) {
    const kind = ROUND_KINDS[this.log.round % ROUND_KINDS.length];
    const gms = this.#users.slice(0, GMS.length);
    await this.#maintainWorld();
    if (kind === "demoted") await this.#changeAssistantRole("player");
    if (kind === "noGm") for (const gm of gms) await gm.disconnect();
    if (kind !== "normal") incrementCount(this.report.faultCounts, kind);
    await this.#rotateRenderedLogs();
    const initialPools = this.#listPools();
    await this.#performActions(actionCount);
    await this.#verifyRound(initialPools);
    if (kind === "demoted") await this.#changeAssistantRole("assistant");
    if (kind === "noGm") await this.#connectUsers(gms);
    this.log.round++;
  }

  getReport() {
    const { longDelays } = this.#network;
    const delayCounts = { longDelayCount: longDelays.length, longestDelayMs: Math.max(0, ...longDelays) };
    return { ...this.report, roundCount: this.log.round, ...delayCounts, changeCounts: this.#poolOracle.getCounts() };
  }
}

/**
 * Stops after the first round with an error, because a wrong pool stays wrong.
 * `seed` determines the planned actions and faults, but not how the clients interleave.
 */
export async function runSimulation({ actionCount, actionsPerRound = 240, maxDelayMs = 10_000, onRound, ...options }) {
  const simulation = new Simulation();
  try {
    await simulation.start({ ...options, maxDelayMs });
    while (simulation.report.actionCount < actionCount && !simulation.report.errors.length) {
      await simulation.runRound(actionsPerRound);
      onRound?.(simulation);
    }
  } finally {
    await simulation.close();
  }
  return { ...simulation.getReport(), log: simulation.log };
}
