// A ledger is a set of changes to a document's resources. Its values depend only on which entries it holds, not on the
// order in which they were written, and writing an entry twice changes nothing.
import { clampValue } from "./math.ts";

/** Null is the value of a pool that is full. */
export type ResourceValue = number | boolean | null;

/** By path below `system`. */
export type ResourceValues = Map<string, ResourceValue>;

/** A change that is calculated from the values before it. It holds all of its parameters. */
export interface ResourceOperation {
  type: string;
}

export type OperationApplier = (values: ResourceValues, operation: ResourceOperation) => void;

/** A value that a user or a module wrote directly. */
export interface ResourceEdit {
  path: string;
  from: ResourceValue;
  to: ResourceValue;
  /** The maximum of the pool, if it has one. */
  max?: number;
  /** The value may be negative. */
  isSigned?: boolean;
  /** The user gave an amount to add, not the new value. */
  isRelative?: boolean;
  /** The time of the latest entry that the writer had received. */
  seenTime: number;
}

export interface LedgerEntry {
  /** Orders the entries. */
  time: number;
  /** The values before any entry, for the paths that no other entry had listed. Foundry would expand a path as a key. */
  initialValues: { path: string; value: ResourceValue }[];
  operations?: ResourceOperation[];
  edits?: ResourceEdit[];
  /** The entry that it removes. If a checkpoint has replaced that entry, its `operations` reverse it instead. */
  cancels?: { key: string; time: number };
  /** Its `initialValues` replace all entries up to its `time`. */
  isCheckpoint?: boolean;
}

export type Ledger = Readonly<Record<string, LedgerEntry>>;

type KeyedEntry = LedgerEntry & { key: string };

/** A ledger with more entries is compacted to half as many. */
export const MAX_ENTRY_COUNT = 64;

/** Sorts an edit directly after the entries that its writer had seen, whose times are whole milliseconds. */
export const EDIT_TIME_STEP = 0.01;

function getSortedEntries(ledger: Ledger): KeyedEntry[] {
  const entries = Object.entries(ledger).map(([key, entry]) => ({ ...entry, key }));
  return entries.sort((a, b) => a.time - b.time || (a.key < b.key ? -1 : 1));
}

export const getLatestTime = (ledger: Ledger): number => Math.max(0, ...Object.values(ledger).map(({ time }) => time));

/** Returns 0 without a checkpoint. */
export const getCheckpointTime = (ledger: Ledger): number =>
  Math.max(0, ...Object.values(ledger).map(({ time, isCheckpoint }) => (isCheckpoint ? time : 0)));

/** Returns the values that the first entry starts from, and the entries that no checkpoint has replaced. */
function splitAtCheckpoint(ledger: Ledger): { values: ResourceValues; entries: KeyedEntry[] } {
  const checkpointTime = getCheckpointTime(ledger);
  const allEntries = getSortedEntries(ledger);
  const checkpoints = allEntries.filter(({ isCheckpoint, time }) => isCheckpoint && time === checkpointTime);
  const entries = allEntries.filter(({ time }) => time > checkpointTime);
  const values: ResourceValues = new Map();
  for (const { path, value } of [...checkpoints, ...entries].flatMap(({ initialValues }) => initialValues)) {
    if (!values.has(path)) values.set(path, value);
  }
  return { values, entries };
}

/** An edit keeps its difference, so that it erases no concurrent hit and an earlier hit can still be undone. */
function applyEdit(value: ResourceValue, { from, to, max, isSigned }: ResourceEdit): ResourceValue {
  const [current, previous] = [value ?? max, from ?? max];
  if (typeof to !== "number" || typeof current !== "number" || typeof previous !== "number") return to;
  return clampValue(current + to - previous, isSigned ? -Infinity : 0, Math.max(to, max ?? Infinity));
}

function applyEntries(
  values: ResourceValues,
  entries: readonly KeyedEntry[],
  checkpointTime: number,
  applyOperation: OperationApplier,
): ResourceValues {
  const cancelledKeys = new Set(entries.map(({ cancels }) => cancels?.key));
  const editTimesByPath = new Map<string, number>();
  for (const { key, time, operations = [], edits = [], cancels } of entries) {
    if (cancelledKeys.has(key) || (cancels && cancels.time > checkpointTime)) continue;
    for (const operation of operations) applyOperation(values, operation);
    for (const edit of edits) {
      // Two users who type the same value, or who both reload, must not add up.
      const isConcurrent = !edit.isRelative && (editTimesByPath.get(edit.path) ?? 0) > edit.seenTime;
      values.set(edit.path, isConcurrent ? edit.to : applyEdit(values.get(edit.path) ?? null, edit));
      if (!edit.isRelative) editTimesByPath.set(edit.path, time);
    }
  }
  return values;
}

/** Returns the current value of each path that `ledger` lists. */
export function evaluateLedger(ledger: Ledger, applyOperation: OperationApplier): ResourceValues {
  const { values, entries } = splitAtCheckpoint(ledger);
  return applyEntries(values, entries, getCheckpointTime(ledger), applyOperation);
}

/** Returns the values that the entry at `time` starts from. A later undo of an earlier entry counts. */
export function evaluateLedgerBefore(ledger: Ledger, time: number, applyOperation: OperationApplier): ResourceValues {
  const entries = Object.entries(ledger).map(([key, entry]) => {
    return [key, entry.time < time ? entry : { ...entry, operations: [], edits: [] }] as const;
  });
  return evaluateLedger(Object.fromEntries(entries), applyOperation);
}

/** Returns a checkpoint that replaces the older entries without changing a value, if `ledger` is too long. */
export function buildCheckpoint(ledger: Ledger, applyOperation: OperationApplier): LedgerEntry | undefined {
  const { values, entries } = splitAtCheckpoint(ledger);
  if (entries.length <= MAX_ENTRY_COUNT) return undefined;
  const checkpointTime = getCheckpointTime(ledger);
  // An entry stays on the same side of the checkpoint as the entry that it cancels, and as those that it crossed.
  const canSplitAt = (splitTime: number): boolean =>
    entries.every(({ time, edits = [], cancels }) => {
      const cancelsEarlierEntry = cancels && cancels.time > checkpointTime && cancels.time <= splitTime;
      return time <= splitTime || !(cancelsEarlierEntry || edits.some(({ seenTime }) => seenTime < splitTime));
    });
  const time = entries.slice(0, -MAX_ENTRY_COUNT / 2).findLast((entry) => canSplitAt(entry.time))?.time;
  if (time === undefined) return undefined;
  const replacedEntries = entries.filter((entry) => entry.time <= time);
  applyEntries(values, replacedEntries, checkpointTime, applyOperation);
  return { time, isCheckpoint: true, initialValues: [...values].map(([path, value]) => ({ path, value })) };
}
