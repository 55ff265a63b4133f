// The operations that every game uses.
import type { ResourceOperation, ResourceValue, ResourceValues } from "./ledger.ts";
import { clampValue } from "./math.ts";

export interface PoolLimit {
  max: number;
  /** A stored value above `max` counts as `max`. */
  isCapped?: boolean;
}

/** Stops at 0 unless it is signed, and an increase stops at the pool's maximum. */
export interface AddOperation extends ResourceOperation {
  type: "add";
  path: string;
  delta: number;
  limit?: PoolLimit;
  /** It is a payment, which the pool must cover in full. */
  isPayment?: boolean;
  /** The value may be negative, as money that is owed. */
  isSigned?: boolean;
}

export interface SetOperation extends ResourceOperation {
  type: "set";
  path: string;
  value: boolean;
}

/** Restores a resource. Unlike `set`, it is valid if the resource already has `value`. */
export interface ResetOperation extends ResourceOperation {
  type: "reset";
  path: string;
  value: number | boolean;
}

export function resolvePoolValue(value: ResourceValue | undefined, limit: PoolLimit | undefined): number {
  const points = Number(value ?? limit?.max ?? 0);
  return limit?.isCapped ? Math.min(points, limit.max) : points;
}

export function applyAddOperation(values: ResourceValues, operation: Omit<AddOperation, "type">): void {
  const { path, delta, limit, isSigned } = operation;
  const points = resolvePoolValue(values.get(path), limit);
  const result = clampValue(points + delta, isSigned ? -Infinity : 0, Math.max(points, limit?.max ?? Infinity));
  // A full pool that is stored as null must keep following its maximum.
  if (result !== points) values.set(path, result);
}

export function applySetOperation(values: ResourceValues, { path, value }: SetOperation | ResetOperation): void {
  values.set(path, value);
}

export const canAffordAddition = (values: ResourceValues, { path, delta, limit, isPayment }: AddOperation): boolean =>
  !isPayment || resolvePoolValue(values.get(path), limit) + delta >= 0;
