// Compares the expected, stored and prepared value of every pool.
import { getCountedChanges, getExpectedChanges, wasDisplaced } from "./costs.js";
import { replayPools } from "./pool-replay.js";

const OSR_PATHS = ["hp.value", "ap.value", "wounds", "grazed"];
const PATHS_BY_TYPE = {
  swnCharacter: ["hp.value", "expert.used"],
  swnNpc: ["hp.value"],
  swnWeapon: ["ammo.value"],
  osrHero: [...OSR_PATHS, "mp.value", "fate.value"],
  osrNpc: OSR_PATHS,
};

const getProperty = (object, path) => path.split(".").reduce((value, key) => value?.[key], object);

/** Returns the `{ uuid, path, storedValue, soak }` of each pool of the characters and the unlinked tokens in `world`. */
export function listPools({ actors, scenes: [scene] }) {
  const listOwnPools = (uuid, base, delta) =>
    (PATHS_BY_TYPE[base.type] ?? []).map((path) => ({
      uuid,
      path,
      storedValue: getProperty(delta?.system, path) ?? getProperty(base.system, path) ?? 0,
      soak: base.system.soak?.base ?? 0,
    }));
  const listActorPools = (uuid, base, delta) => [
    ...listOwnPools(uuid, base, delta),
    ...base.items.flatMap((item) =>
      listOwnPools(
        `${uuid}.Item.${item._id}`,
        item,
        delta?.items?.find(({ _id }) => _id === item._id),
      ),
    ),
  ];
  return scene.tokens.flatMap(({ _id, actorId, actorLink, delta }) => {
    const actor = actors.find((candidate) => candidate._id === actorId);
    if (!actor) return [];
    if (actorLink) return listActorPools(`Actor.${actorId}`, actor);
    return listActorPools(`Scene.${scene._id}.Token.${_id}.Actor.${actorId}`, actor, delta);
  });
}

export class PoolOracle {
  #log;
  /** The initial values, maximums, direct edits and latest replay of each document, by UUID. */
  #documents = new Map();
  /** The counted changes by card id. Those of a card that was deleted before this round are final. */
  #changesByCardId = new Map();
  #reportedOverspendIds = new Set();

  constructor(log) {
    this.#log = log;
  }

  /** Starts to track the documents that are new in `pools`. `preparedPools` supplies the derived maximums. */
  addDocuments(pools, preparedPools) {
    const knownUuids = new Set(this.#documents.keys());
    for (const [index, { uuid, path, storedValue, soak }] of pools.entries()) {
      if (knownUuids.has(uuid)) continue;
      const document = this.#documents.getOrInsert(uuid, {
        initialValues: {},
        maxValues: { grazed: 1 },
        soak,
        edits: [],
      });
      document.initialValues[path] = storedValue;
      document.maxValues[path] ??= preparedPools[index].max;
    }
  }

  /** Records and returns the edits that restore each empty pool of `pools` to its initial value. */
  planRefills(pools) {
    return pools.flatMap(({ uuid, path, storedValue: from }) => {
      const { initialValues, edits } = this.#documents.get(uuid);
      const isEmpty = from === true || (from === 0 && initialValues[path] > 0);
      if (!isEmpty) return [];
      edits.push({ kind: "edit", id: "", time: Date.now(), uuid, path, from, to: initialValues[path] });
      return edits.slice(-1);
    });
  }

  #getChanges() {
    const log = this.#log;
    for (const card of log.messages.values()) {
      const isFinal = card.deletion?.round < log.round && this.#changesByCardId.has(card.id);
      if (card.type === "card" && !isFinal) this.#changesByCardId.set(card.id, getCountedChanges(log, card));
    }
    return [...this.#changesByCardId.values()].flat();
  }

  /** `pools` are those of the server's world now. */
  findValueErrors(pools) {
    const changesByUuid = Map.groupBy(this.#getChanges(), ({ uuid }) => uuid);
    return [...Map.groupBy(pools, ({ uuid }) => uuid)].flatMap(([uuid, documentPools]) => {
      const document = this.#documents.get(uuid);
      const changes = [...(changesByUuid.get(uuid) ?? []), ...document.edits];
      document.replay = replayPools(document, changes, this.#log.getLedgerWrites(uuid).checkpointTimes);
      const errors = [];
      for (const { id, path } of document.replay.overspends) {
        if (!this.#reportedOverspendIds.has(id)) errors.push(`Message ${id} overspent ${uuid} ${path}`);
        this.#reportedOverspendIds.add(id);
      }
      for (const { path, storedValue } of documentPools) {
        const expectedValue = document.replay.values[path];
        if (storedValue !== expectedValue) errors.push(`${uuid} ${path} is ${storedValue}, expected ${expectedValue}`);
      }
      return errors;
    });
  }

  /** A roll is lost if it is withdrawn although it was accepted, and `initialPools` covered all spends of this round. */
  findWithdrawalErrors(initialPools) {
    const log = this.#log;
    const messages = [...log.messages.values()].filter(({ round }) => round === log.round);
    const getChanges = (message) => getExpectedChanges(message, log.messages.get(message.rootId));
    const changes = messages.flatMap(getChanges);
    const isExhausted = (spend) => {
      const isSamePool = ({ uuid, path }) => uuid === spend.uuid && path === spend.path;
      const { storedValue = Infinity } = initialPools.find(isSamePool) ?? {};
      return (
        changes.filter(isSamePool).length > (typeof storedValue === "boolean" ? Number(!storedValue) : storedValue)
      );
    };
    return messages
      .filter((message) => message.deletion?.isWithdrawal && !log.messages.get(message.rootId)?.deletion)
      .filter((message) => !wasDisplaced(log, message) && !getChanges(message).some(isExhausted))
      .map(({ id }) => `Message ${id} was withdrawn although its cost was payable`);
  }

  getCounts() {
    const changes = this.#getChanges();
    const sumOverDocuments = (getCount) =>
      this.#documents.entries().reduce((sum, [uuid, { replay }]) => sum + (getCount(replay, uuid) ?? 0), 0);
    const spends = changes.filter(({ kind }) => kind === "spend");
    const damageChanges = changes.filter(({ kind }) => kind !== "spend");
    const countCancelled = (list) => list.filter(({ cancelTime }) => cancelTime).length;
    return {
      spends: spends.length,
      refunds: countCancelled(spends),
      hitsAndHeals: damageChanges.length,
      undos: countCancelled(damageChanges),
      withdrawals: [...this.#log.messages.values()].filter(({ deletion }) => deletion?.isWithdrawal).length,
      hpClamps: sumOverDocuments((replay) => replay?.clampCount),
      compactions: sumOverDocuments((_, uuid) => this.#log.getLedgerWrites(uuid).checkpointTimes.length),
      undosAfterCompaction: sumOverDocuments((replay) => replay?.reversalCount),
    };
  }
}
