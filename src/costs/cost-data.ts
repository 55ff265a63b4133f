// The costs that a message stores. Damage and healing are costs too.
import * as v from "valibot";
import { CostMessageModel } from "../chat/message-models.ts";
import { parseOrNull, STORED_INTEGER } from "../config/schemas.ts";
import type { DocumentUpdate, UpdateData } from "../foundry/documents.ts";
import { applyOperation, getOperationPaths, OPERATION_SCHEMA } from "../resources/operation-types.ts";
import { findResourceModel, type ResourceChange, type ResourceModel } from "../resources/resource-model.ts";
import type { LedgerDocument } from "../resources/stored-ledger.ts";
import type { ResourceDelta } from "../rules/damage.ts";
import {
  evaluateLedgerBefore,
  getCheckpointTime,
  type ResourceOperation,
  type ResourceValues,
} from "../rules/ledger.ts";
import { resolvePoolValue } from "../rules/resource-operations.ts";

const COST_SCHEMA = v.strictObject({
  /** The actor or item that pays. */
  uuid: v.string(),
  operations: v.array(OPERATION_SCHEMA),
  /** What `operations` changed at the time of posting. A flag counts as 0 or 1. */
  deltas: v.array(v.strictObject({ path: v.string(), delta: STORED_INTEGER })),
});

export type CostData = v.InferOutput<typeof COST_SCHEMA>;

/** Each paying document reads all costs of a message. Foundry replaces an array when it changes. */
const parsedCostsBySource = new WeakMap<object, CostData[]>();

export function getMessageCosts({ system }: ChatMessage): readonly CostData[] {
  if (!(system instanceof CostMessageModel && system.costs)) return [];
  const costs =
    parsedCostsBySource.get(system.costs) ?? system.costs.flatMap((cost) => parseOrNull(COST_SCHEMA, cost) ?? []);
  parsedCostsBySource.set(system.costs, costs);
  return costs;
}

type Model = ResourceModel<LedgerDocument>;

const getCurrentValues = (model: Model, operations: ResourceOperation[]): ResourceValues =>
  new Map(getOperationPaths(operations).map((path) => [path, model.getResourceValue(path)]));

/** Returns the values that `operations` would leave. */
export function previewOperations(
  model: Model,
  operations: ResourceOperation[],
  initialValues = getCurrentValues(model, operations),
): ResourceValues {
  const values = new Map(initialValues);
  for (const operation of operations) applyOperation(values, operation);
  return values;
}

function calculateDeltas(
  model: Model,
  operations: ResourceOperation[],
  initialValues = getCurrentValues(model, operations),
): ResourceDelta[] {
  return [...previewOperations(model, operations, initialValues)].flatMap(([path, value]) => {
    const limit = model.getPoolLimit(path);
    const delta = resolvePoolValue(value, limit) - resolvePoolValue(initialValues.get(path), limit);
    return delta ? [{ path, delta }] : [];
  });
}

/** Returns the values that the cost of the message with `messageId` starts from, if the ledger holds its entry. */
export function getValuesBeforeCost({ ledger }: Model, messageId: string): ResourceValues | undefined {
  const entry = ledger[messageId];
  if (!entry || entry.time <= getCheckpointTime(ledger)) return undefined;
  return evaluateLedgerBefore(ledger, entry.time, applyOperation);
}

/** Returns what the `cost` of the message with `messageId` changes now, which an undo of an earlier hit can alter. */
export function getCurrentDeltas(
  model: Model,
  messageId: string,
  { operations, deltas }: CostData,
  initialValues = getValuesBeforeCost(model, messageId),
): ResourceDelta[] {
  return initialValues ? calculateDeltas(model, operations, initialValues) : deltas;
}

/** Returns one cost for each document of `changes`. */
export function buildCostData(changes: readonly ResourceChange[]): CostData[] {
  return [...Map.groupBy(changes, ({ document }) => document)].flatMap(([document, documentChanges]) => {
    const model = findResourceModel(document);
    const operations = documentChanges.flatMap((change) => change.operations);
    if (!model || !operations.length) return [];
    return [{ uuid: document.uuid, operations, deltas: calculateDeltas(model, operations) }];
  });
}

/** Returns one ordinary update for each document of `resourceChanges`, for a change that has no message. */
export function buildDirectUpdates(resourceChanges: readonly ResourceChange[]): DocumentUpdate[] {
  return [...Map.groupBy(resourceChanges, ({ document }) => document)].map(([document, documentChanges]) => {
    const model = findResourceModel(document);
    const operations = documentChanges.flatMap((change) => change.operations);
    const changes: UpdateData = {};
    for (const change of documentChanges) Object.assign(changes, change.changes);
    for (const [path, value] of model ? previewOperations(model, operations) : []) changes[`system.${path}`] = value;
    return { document, changes };
  });
}
