/** Moves values and errors between Node's realm and the realms of the clients. */
import { types } from "node:util";

/** The constructors of the realm that receives a copy. */
export type Realm = Pick<typeof globalThis, "Object" | "Array" | "Date" | "RegExp" | "Error" | "Promise">;

/** The rejection handler of each client's realm, by its `Promise.prototype`. */
const rejectionHandlers = new WeakMap<object, (reason: unknown) => void>();

/**
 * Copies `value` into `realm` as Playwright's `evaluate` does: an instance keeps only its own enumerable properties,
 * so a Set or Map arrives empty, and a function becomes undefined.
 */
export function copyToRealm(value: unknown, realm: Realm, copies = new Map<object, object>()): unknown {
  if (typeof value === "function" || typeof value === "symbol") return undefined;
  if (typeof value !== "object" || value === null) return value;
  if (types.isDate(value)) return new realm.Date(value.getTime());
  if (types.isRegExp(value)) return new realm.RegExp(value.source, value.flags);
  if (Error.isError(value))
    return Object.assign(new realm.Error(value.message), { name: value.name, stack: value.stack });
  if (copies.has(value)) return copies.get(value);

  const copy = Array.isArray(value) ? new realm.Array() : new realm.Object();
  copies.set(value, copy);
  for (const [key, member] of Object.entries(value)) {
    if (key !== "__proto__") Reflect.set(copy, key, copyToRealm(member, realm, copies));
  }
  return copy;
}

function dispatchRejection(reason: unknown, promise: Promise<unknown>): void {
  const handleRejection = rejectionHandlers.get(Object.getPrototypeOf(promise) as object);
  // This listener disables the default handling in Node and Vitest, which a rejection outside the clients still needs.
  if (!handleRejection) throw reason;
  handleRejection(reason);
}

/** Calls `handleRejection` for each unhandled rejection of a promise that was created in `realm`. */
export function onUnhandledRejection(realm: Realm, handleRejection: (reason: unknown) => void): void {
  rejectionHandlers.set(realm.Promise.prototype, handleRejection);
  if (!process.listeners("unhandledRejection").includes(dispatchRejection)) {
    process.on("unhandledRejection", dispatchRejection);
  }
}
