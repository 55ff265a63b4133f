// The registry of the operations that change resources.
import * as v from "valibot";
import { cacheByRegistry, Registry } from "../config/registry.ts";
import { OPTIONAL_BOOLEAN, STORED_INTEGER } from "../config/schemas.ts";
import type { ResourceOperation, ResourceValues } from "../rules/ledger.ts";
import {
  type AddOperation,
  applyAddOperation,
  applySetOperation,
  canAffordAddition,
  type ResetOperation,
  type SetOperation,
} from "../rules/resource-operations.ts";

export interface OperationType<Operation extends ResourceOperation = ResourceOperation> {
  key: Operation["type"];
  /** The schemas of the operation's keys, except `type`. */
  schema: { [Key in keyof Omit<Operation, "type">]: v.GenericSchema<unknown, Operation[Key]> };
  /** Returns the paths that it reads or changes. */
  getPaths(operation: Operation): string[];
  /** Returns false if it spends more than `values` hold. The default is true. */
  canAfford?(values: ResourceValues, operation: Operation): boolean;
  /** Must not read a document: every client evaluates it again, also after the document has changed. */
  applyOperation(values: ResourceValues, operation: Operation): void;
}

const OPERATION_TYPES = new Registry<OperationType>("resource operation");

export function registerOperationType<Operation extends ResourceOperation>(type: OperationType<Operation>): void {
  OPERATION_TYPES.addEntry(type.key, type);
}

const getOperationSchema = cacheByRegistry([OPERATION_TYPES], () =>
  v.variant(
    "type",
    OPERATION_TYPES.values.map(({ key, schema }) =>
      v.strictObject({ ...(schema as v.ObjectEntries), type: v.literal(key) }),
    ),
  ),
);

export const OPERATION_SCHEMA = v.lazy(getOperationSchema) as v.GenericSchema<unknown, ResourceOperation>;

export const POOL_LIMIT_SCHEMA = v.strictObject({ max: STORED_INTEGER, isCapped: OPTIONAL_BOOLEAN });

export function applyOperation(values: ResourceValues, operation: ResourceOperation): void {
  OPERATION_TYPES.getEntry(operation.type).applyOperation(values, operation);
}

export const canAffordOperations = (values: ResourceValues, operations: readonly ResourceOperation[]): boolean =>
  operations.every((operation) => OPERATION_TYPES.getEntry(operation.type).canAfford?.(values, operation) ?? true);

export const getOperationPaths = (operations: readonly ResourceOperation[]): string[] => [
  ...new Set(operations.flatMap((operation) => OPERATION_TYPES.getEntry(operation.type).getPaths(operation))),
];

export function registerCommonOperations(): void {
  registerOperationType<AddOperation>({
    key: "add",
    schema: {
      path: v.string(),
      delta: STORED_INTEGER,
      limit: v.optional(POOL_LIMIT_SCHEMA),
      isPayment: OPTIONAL_BOOLEAN,
      isSigned: OPTIONAL_BOOLEAN,
    },
    canAfford: canAffordAddition,
    getPaths: ({ path }) => [path],
    applyOperation: applyAddOperation,
  });
  registerOperationType<SetOperation>({
    key: "set",
    schema: { path: v.string(), value: v.boolean() },
    canAfford: (values, { path, value }) => values.get(path) !== value,
    getPaths: ({ path }) => [path],
    applyOperation: applySetOperation,
  });
  registerOperationType<ResetOperation>({
    key: "reset",
    schema: { path: v.string(), value: v.union([STORED_INTEGER, v.boolean()]) },
    getPaths: ({ path }) => [path],
    applyOperation: applySetOperation,
  });
}
