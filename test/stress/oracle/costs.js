// Derives what each message must cost from its roll or reply, and not from its `system.costs`.
import { getIdForName } from "../../support/fixtures/builders.js";
import { replayStoredThread, replayThread } from "./thread.js";

/** Returns a `{ uuid, kind, path, amount }` change for each pool that `message` on `card` spends, damages or heals. */
export function getExpectedChanges({ type, data }, card) {
  const buildSpend = (uuid, path) => ({ uuid, kind: "spend", path });
  if (type === "card") {
    const [{ uuid, roll }] = data.sides;
    if (data.kind !== "check") return [];
    return [
      roll.check.itemName === "Carbine" && buildSpend(`${uuid}.Item.${getIdForName("Carbine")}`, "ammo.value"),
      roll.check.itemName === "Ember" && buildSpend(uuid, "mp.value"),
      roll.check.extraPools && buildSpend(uuid, "fate.value"),
    ].filter(Boolean);
  }
  if (data.type === "fate") return [buildSpend(data.participant.uuid, "fate.value")];
  if (data.type === "reroll") return [buildSpend(data.participant.uuid, "expert.used")];
  if (data.type !== "applyDamage") return [];
  return [{ uuid: data.actorUuid, kind: card.data.damage.isHealing ? "heal" : "hit", amount: data.amount }];
}

/** Returns the changes of the messages on `card` that count, each with the `cancelTime` of its undo or revert. */
export function getCountedChanges(log, card) {
  if (card.deletion?.isWithdrawal && !log.getReplies(card.id).length) return [];
  const { acceptedIds, cancellations } = replayStoredThread(log, card);
  // The deletion of a card can overtake the write of a cost or a refund. Either order is correct.
  const isRacing = ({ round }) => round === card.deletion?.round;
  return [card, ...log.getReplies(card.id)].flatMap((message) => {
    const { id, time, deletion, isOrphan, costs = [] } = message;
    if (deletion?.isWithdrawal || isOrphan || !acceptedIds.has(id)) return [];
    return getExpectedChanges(message, card).flatMap((change) => {
      const { keys } = log.getLedgerWrites(change.uuid);
      if (isRacing(message) && !keys.has(id)) return [];
      const cancellation = cancellations.get(id);
      const isCancelled = cancellation && (!isRacing(cancellation) || keys.has(`${id}-cancel`));
      const { deltas } = costs.find(({ uuid }) => uuid === change.uuid) ?? {};
      return [{ ...change, id, time, deltas, cancelTime: isCancelled ? cancellation.time : undefined }];
    });
  });
}

/** Whether an earlier reply, even one that was deleted later, kept `reply` from counting. */
export function wasDisplaced(log, reply) {
  const card = log.messages.get(reply.rootId);
  if (!card) return false;
  const replies = log.getReplies(card.id);
  const isRejectedAmong = (candidates) => !replayThread(card, candidates).acceptedIds.has(reply.id);
  const isPresentAt = (time) => (other) => other === reply || !(other.deletion?.time < time);
  return [reply.time, reply.deletion.time].some((time) => isRejectedAmong(replies.filter(isPresentAt(time))));
}
