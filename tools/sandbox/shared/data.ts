/** Utilities that read, merge and compare plain JSON data with Foundry's semantics. */
export type Data = Record<string, unknown>;

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const toPlainObject = (value: unknown): Data => (isPlainObject(value) ? value : {});
export const toObjectArray = (value: unknown): Data[] => (Array.isArray(value) ? (value as Data[]) : []);
export const toStringOrEmpty = (value: unknown): string => (typeof value === "string" ? value : "");
export const getErrorMessage = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const ALPHANUMERICS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function randomID(length = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ALPHANUMERICS.charAt(byte % ALPHANUMERICS.length)).join("");
}

/** Copies arrays, dates and plain objects. Instances of other classes are shared. */
export function deepClone<T>(value: T): T {
  if (value instanceof Date) return new Date(value) as T;
  if (Array.isArray(value)) return value.map(deepClone) as T;
  return isPlainObject(value) ? (mapValues(value, deepClone) as T) : value;
}

/** Compares arrays and plain objects by value, ignoring key order, and anything else by identity. */
export function areEqual(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((element, index) => areEqual(element, b[index]));
  }
  if (!isPlainObject(a) || !isPlainObject(b)) return a === b;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && areEqual(a[key], b[key]))
  );
}

export function mapValues(data: Data, transform: (value: unknown, key: string) => unknown): Data {
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, transform(value, key)]));
}

export function getProperty(object: unknown, path: string): unknown {
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null) return undefined;
    value = (value as Data)[key];
  }
  return value;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const lastKey = keys.pop() ?? "";
  const container = keys.reduce((parent, key) => (parent[key] ??= {}) as Data, object as Data);
  const hasChanged = container[lastKey] !== value;
  container[lastKey] = value;
  return hasChanged;
}

export function expandObject(flatObject: Data): Data {
  const expandValue = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(expandValue) : isPlainObject(value) ? expandObject(value) : value;
  const expanded = {};
  for (const [path, value] of Object.entries(flatObject)) setProperty(expanded, path, expandValue(value));
  return expanded;
}

/** Merges in place. `-=key` deletes, `==key` replaces, and an array is always replaced whole. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (key.endsWith("__proto__") || value === undefined) continue;
    if (key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else target[key] = isPlainObject(value) ? applyChanges(toPlainObject(target[key]), value) : deepClone(value);
  }
  return target;
}

/** Returns the changes that `applyChanges` needs to turn `before` into `after`. */
export function computeDiff(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const key of Object.keys(before)) if (!Object.hasOwn(after, key)) changes[`-=${key}`] = null;
  for (const [key, value] of Object.entries(after)) {
    const oldValue = before[key];
    if (isPlainObject(oldValue) && isPlainObject(value)) {
      const nestedChanges = computeDiff(oldValue, value);
      if (Object.keys(nestedChanges).length > 0) changes[key] = nestedChanges;
    } else if (JSON.stringify(oldValue) !== JSON.stringify(value)) changes[key] = value;
  }
  return changes;
}

/** Returns `base` with each entry of `overlay` replacing the entry of the same `_id`, or appended. */
export function mergeById(base: Data[], overlay: Data[]): Data[] {
  return [...new Map([...base, ...overlay].map((entry) => [entry._id ?? entry, entry])).values()];
}
