// A write can bypass a model's `_preUpdate`: through a token's delta, an actor's `items`, a module's hook or Import Data.
// Every client infers the same entries from what such a write has left, and the next writer stores them.
import { getSourceProperty } from "../foundry/documents.ts";
import {
  EDIT_TIME_STEP,
  evaluateLedger,
  getLatestTime,
  type Ledger,
  type ResourceEdit,
  type ResourceValue,
} from "../rules/ledger.ts";
import { applyOperation } from "./operation-types.ts";
import { type LedgerDocument, readWrittenValue } from "./stored-ledger.ts";

/** The time of the latest entry that this client has seen in each document's ledger. */
const latestTimesByUuid = new Map<string, number>();

/** Without a checkpoint, a ledger that was removed or replaced by an older one would be charged for the chat log again. */
function inferReset(document: LedgerDocument, ledger: Ledger): Ledger | undefined {
  const [time, previousTime] = [getLatestTime(ledger), latestTimesByUuid.get(document.uuid) ?? 0];
  if (time < previousTime)
    return { [buildKey("reset", previousTime)]: { time: previousTime, initialValues: [], isCheckpoint: true } };
  if (time) latestTimesByUuid.set(document.uuid, time);
  return undefined;
}

const buildKey = (prefix: string, time: number): string => `${prefix}-${time}`.replace(".", "-");

/** Returns the entries that make the result of `ledger` follow the stored values at `paths`. */
export function inferExternalChanges(document: LedgerDocument, ledger: Ledger, paths: readonly string[]): Ledger {
  if (!document.id || !paths.length) return {};
  const reset = inferReset(document, ledger);
  if (reset) return reset;
  const seenTime = getLatestTime(ledger);
  if (!seenTime) return {};
  const listedValues = evaluateLedger(ledger, applyOperation);
  const edits = paths.flatMap((path): ResourceEdit[] => {
    const [from, to] = [readWrittenValue(document, path), getSourceProperty(document, `system.${path}`)];
    if (!listedValues.has(path) || from === undefined || from === to) return [];
    return [{ path, from, to: to as ResourceValue, seenTime }];
  });
  if (!edits.length) return {};
  return { [buildKey("external", seenTime)]: { time: seenTime + EDIT_TIME_STEP, initialValues: [], edits } };
}
