// Records the operations that the server applies. No file in this directory imports the system's code.

const SYSTEM_ID = "meet-or-beat";

export const compareEvents = (a, b) => a.time - b.time || (a.id < b.id ? -1 : 1);

export class ServerLog {
  /** Every operation, for the diagnosis of a failed run. */
  operations = [];
  /** Every message that was ever created, by id. */
  messages = new Map();
  /** The current round, which each message records at its creation and its deletion. */
  round = 0;
  #repliesByRootId = new Map();
  #ledgersByUuid = new Map();

  recordOperation(operation) {
    const { name, action, entries, options } = operation;
    this.operations.push({ round: this.round, time: Date.now(), ...operation });
    for (const entry of entries) {
      if (name !== "ChatMessage") this.#recordLedgerWrite(entry);
      else if (action === "create") this.#recordMessage(entry);
      else if (action === "delete") {
        const deletion = { round: this.round, time: Date.now(), isWithdrawal: SYSTEM_ID in options };
        this.messages.get(entry._id).deletion = deletion;
      }
    }
  }

  #recordMessage({ _id: id, _stats, type, author, whisper, blind, system }) {
    const message = { id, time: _stats.createdTime, round: this.round, type, author, whisper, blind, ...system };
    if (type === "reply") {
      message.isOrphan = this.messages.get(system.rootId).deletion !== undefined;
      this.getReplies(system.rootId).push(message);
    }
    this.messages.set(id, message);
  }

  #recordLedgerWrite(changes) {
    for (const [key, entries] of Object.entries((changes.delta ?? changes).flags?.[SYSTEM_ID]?.ledger ?? {})) {
      const { keys, checkpointTimes } = this.getLedgerWrites(key.replaceAll("-", "."));
      for (const [entryKey, entry] of Object.entries(entries)) {
        keys.add(entryKey);
        if (entry?.isCheckpoint && entry.time > (checkpointTimes.at(-1) ?? 0)) checkpointTimes.push(entry.time);
      }
    }
  }

  /** Includes the deleted replies. */
  getReplies(rootId) {
    return this.#repliesByRootId.getOrInsertComputed(rootId, () => []);
  }

  /** Returns the keys that were ever written to the ledger of `uuid`, and the times of its checkpoints. */
  getLedgerWrites(uuid) {
    return this.#ledgersByUuid.getOrInsertComputed(uuid, () => ({ keys: new Set(), checkpointTimes: [] }));
  }
}
