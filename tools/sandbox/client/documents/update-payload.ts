/** Computes the part of an update that is sent to the server, which may store older data than the client's source. */
import { areEqual, toPlainObject, computeDiff, isPlainObject, type Data } from "../../shared/data";

interface PayloadContext {
  /** The client's migrated and cleaned source, before and after the update. */
  before: Data;
  after: Data;
  /** `true` for `{ diff: false }`: a requested value is sent even if `before` already has it. */
  includeUnchanged: boolean;
}

/**
 * `changes` is the expanded update with encoded operators. Values are taken from `after`, so a key that the schema
 * lacks is never sent, not even as a deletion: only replacing its parent object removes it from the server.
 */
export function buildUpdatePayload(changes: Data, { before, after, includeUnchanged }: PayloadContext): Data {
  const payload = computeDiff(before, after);
  for (const [changeKey, change] of Object.entries(changes)) {
    const isReplacement = changeKey.startsWith("==");
    const key = isReplacement ? changeKey.slice(2) : changeKey;
    const [oldValue, newValue] = [before[key], after[key]];
    if (change === undefined || newValue === undefined) continue;
    if (!includeUnchanged && areEqual(oldValue, newValue)) continue;

    if (isReplacement) {
      Reflect.deleteProperty(payload, key);
      payload[changeKey] = newValue;
    } else if (isPlainObject(change) && isPlainObject(oldValue)) {
      payload[key] = buildUpdatePayload(change, { before: oldValue, after: toPlainObject(newValue), includeUnchanged });
    } else {
      payload[key] = newValue;
    }
  }
  return payload;
}
