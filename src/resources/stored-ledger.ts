// Stores a ledger in the flags of an actor or an item. Foundry merges flags by key, so concurrent writes lose no entry.
import * as v from "valibot";
import { OPTIONAL_BOOLEAN, parseOrNull } from "../config/schemas.ts";
import { buildKeyDeletion } from "../foundry/compatibility.ts";
import { SYSTEM_ID } from "../foundry/constants.ts";
import { getSourceProperty, type UpdateData } from "../foundry/documents.ts";
import { omitUndefinedValues } from "../rules/json.ts";
import { buildCheckpoint, type Ledger, type LedgerEntry, type ResourceValue } from "../rules/ledger.ts";
import { applyOperation, OPERATION_SCHEMA } from "./operation-types.ts";

export type LedgerDocument = Actor | Item;

const VALUE_SCHEMA = v.nullable(v.union([v.number(), v.boolean()]));

const EDIT_SCHEMA = v.object({
  path: v.string(),
  from: VALUE_SCHEMA,
  to: VALUE_SCHEMA,
  max: v.optional(v.number()),
  isSigned: OPTIONAL_BOOLEAN,
  isRelative: OPTIONAL_BOOLEAN,
  seenTime: v.number(),
});

const ENTRY_SCHEMA: v.GenericSchema<unknown, LedgerEntry> = v.object({
  time: v.number(),
  initialValues: v.array(v.object({ path: v.string(), value: VALUE_SCHEMA })),
  operations: v.optional(v.array(OPERATION_SCHEMA)),
  edits: v.optional(v.array(EDIT_SCHEMA)),
  cancels: v.optional(v.object({ key: v.string(), time: v.number() })),
  isCheckpoint: OPTIONAL_BOOLEAN,
});

const LEDGERS_PATH = `flags.${SYSTEM_ID}.ledger`;

/** An unlinked token and a copy inherit flags. The UUID keeps them from taking another document's entries as their own. */
const getScope = ({ uuid }: LedgerDocument): string => uuid.replaceAll(".", "-");

const getLedgerPath = (document: LedgerDocument): string => `${LEDGERS_PATH}.${getScope(document)}`;

/** A copy of the value that the system last stored at `path`. A difference shows that something else has written it. */
export const getWrittenValuePath = (document: LedgerDocument, path: string): string =>
  `flags.${SYSTEM_ID}.writtenValues.${getScope(document)}.${path}`;

export const readWrittenValue = (document: LedgerDocument, path: string): ResourceValue | undefined =>
  getSourceProperty(document, getWrittenValuePath(document, path)) as ResourceValue | undefined;

/** Omits malformed entries. */
export function readLedger(document: LedgerDocument): Ledger {
  if (!document.id || !getSourceProperty(document, LEDGERS_PATH)) return {};
  const storedEntries = Object.entries(getSourceProperty(document, getLedgerPath(document)) ?? {});
  return Object.fromEntries(
    storedEntries.flatMap(([key, storedEntry]) => {
      const entry = parseOrNull(ENTRY_SCHEMA, storedEntry);
      return entry ? [[key, entry]] : [];
    }),
  );
}

const getEntryPath = (document: LedgerDocument, key: string): string => `${getLedgerPath(document)}.${key}`;

export const buildEntryChanges = (document: LedgerDocument, entries: Ledger): UpdateData =>
  Object.fromEntries(
    Object.entries(entries).map(([key, entry]) => [getEntryPath(document, key), omitUndefinedValues(entry)]),
  );

/** Builds the changes that store a checkpoint and delete the entries that it replaces, if `ledger` is too long. */
export function buildCompactionChanges(document: LedgerDocument, ledger: Ledger): UpdateData {
  const checkpoint = buildCheckpoint(ledger, applyOperation);
  if (!checkpoint) return {};
  // Its key is new, so that a delayed write cannot replace a later checkpoint.
  const changes: UpdateData = { [getEntryPath(document, foundry.utils.randomID())]: checkpoint };
  for (const [key, { time }] of Object.entries(ledger)) {
    if (time <= checkpoint.time) Object.assign(changes, buildKeyDeletion(getLedgerPath(document), key));
  }
  return changes;
}
