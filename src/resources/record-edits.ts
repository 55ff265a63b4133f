// Turns the resource values in an ordinary update into a ledger entry in that same update.
import { getSourceProperty } from "../foundry/documents.ts";
import { cleanFieldValue } from "../foundry/fields.ts";
import {
  EDIT_TIME_STEP,
  getLatestTime,
  type LedgerEntry,
  type ResourceEdit,
  type ResourceValue,
} from "../rules/ledger.ts";
import { sumValues } from "../rules/math.ts";
import { takeRelativeMark } from "./relative-edits.ts";
import type { ResourceModel } from "./resource-model.ts";
import { buildEntryChanges, getWrittenValuePath, type LedgerDocument } from "./stored-ledger.ts";

type Model = ResourceModel<LedgerDocument>;

/** This client's latest edit of each document, which the ledger lacks until the server confirms it. */
const lastEditTimesByUuid = new Map<string, number>();

/** Includes an increase that the same `changes` make, such as that of a new level. */
function getEditMax(model: Model, changes: object, path: string): number | undefined {
  const max = model.getPoolLimit(path)?.max;
  if (max === undefined || !path.endsWith(".value")) return max;
  const increases = ["max", "bonus"].map((key) => {
    const limitPath = `system.${path.replace(/value$/, key)}`;
    return Number(foundry.utils.getProperty(changes, limitPath)) - Number(getSourceProperty(model.parent, limitPath));
  });
  return max + sumValues(increases.filter((increase) => increase > 0));
}

function findEdit(model: Model, changes: object, path: string): ResourceEdit | undefined {
  const input = foundry.utils.getProperty(changes, `system.${path}`);
  if (input === undefined) return undefined;
  const [from, to] = [model.getResourceValue(path), cleanFieldValue(model, path, input) as ResourceValue];
  if (from === to) return undefined;
  return {
    path,
    from,
    to,
    max: getEditMax(model, changes, path),
    isSigned: cleanFieldValue(model, path, -1) === -1 || undefined,
    isRelative: takeRelativeMark(model.parent, path) || undefined,
    seenTime: getLatestTime(model.ledger),
  };
}

/** Mutates `changes`. */
export function recordEdits(model: Model, changes: object): void {
  const { parent, ledger, inferredEntries, resourcePaths } = model;
  const edits = resourcePaths.flatMap((path) => findEdit(model, changes, path) ?? []);
  if (!edits.length) return;
  const time = Math.max(getLatestTime(ledger), lastEditTimesByUuid.get(parent.uuid) ?? 0) + EDIT_TIME_STEP;
  lastEditTimesByUuid.set(parent.uuid, time);
  const entry: LedgerEntry = { time, edits, initialValues: model.getInitialValues(edits.map(({ path }) => path)) };
  const flagChanges = buildEntryChanges(parent, { ...inferredEntries, [foundry.utils.randomID()]: entry });
  for (const { path, to } of [
    ...Object.values(inferredEntries).flatMap((inferred) => inferred.edits ?? []),
    ...edits,
  ]) {
    flagChanges[getWrittenValuePath(parent, path)] = to;
  }
  for (const [path, value] of Object.entries(flagChanges)) foundry.utils.setProperty(changes, path, value);
}
