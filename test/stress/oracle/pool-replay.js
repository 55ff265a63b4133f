// Calculates the pools of one actor or item from all of its changes.
import { compareEvents } from "./server-log.js";

/** Replaces each cancelled change with nothing or, if a checkpoint separates it from its cancellation, adds a reversal. */
function expandCancellations(changes, checkpointTimes) {
  return changes.flatMap((change) => {
    const { id, time, cancelTime, deltas } = change;
    if (cancelTime === undefined) return [change];
    if (!checkpointTimes.some((checkpointTime) => time <= checkpointTime && checkpointTime < cancelTime)) return [];
    return [change, { kind: "reversal", id: `${id}-cancel`, time: cancelTime, deltas }];
  });
}

/** Returns the final `values`, the `overspends`, and how many changes were reversals or were clamped. */
export function replayPools({ initialValues, maxValues, soak }, changes, checkpointTimes) {
  const values = { ...initialValues };
  const result = { values, overspends: [], reversalCount: 0, clampCount: 0 };

  /** Returns the part of `delta` that exceeds the pool's bounds. */
  function addDelta(path, delta) {
    const sum = values[path] + delta;
    values[path] = Math.min(Math.max(sum, 0), maxValues[path] ?? Infinity);
    if (path === "hp.value" && values[path] !== sum) result.clampCount++;
    return sum - values[path];
  }

  /** In OSR+, soaked hits alternate between 0 and 1 damage, AP absorbs first, and any excess is one wound. */
  function applyOsrHit(amount) {
    if (amount === 0) return;
    const damage = amount > soak ? amount - soak : values.grazed;
    if (amount <= soak) values.grazed = 1 - values.grazed;
    if (addDelta("hp.value", addDelta("ap.value", -damage))) values.wounds++;
  }

  const CHANGE_HANDLERS = {
    spend(change) {
      const isFlag = change.path === "expert.used";
      if (isFlag ? values[change.path] : addDelta(change.path, -1)) result.overspends.push(change);
      if (isFlag) values[change.path] = true;
    },
    hit: ({ amount }) => ("wounds" in values ? applyOsrHit(amount) : addDelta("hp.value", -amount)),
    heal: ({ amount }) => addDelta("hp.value", amount),
    edit: ({ path, from, to }) => (typeof to === "boolean" ? (values[path] = to) : addDelta(path, to - from)),
    reversal({ deltas }) {
      result.reversalCount++;
      for (const { path, delta } of deltas) {
        if (typeof values[path] === "boolean") values[path] = false;
        else addDelta(path, -delta);
      }
    },
  };
  for (const change of expandCancellations(changes, checkpointTimes).sort(compareEvents))
    CHANGE_HANDLERS[change.kind](change);
  return result;
}
