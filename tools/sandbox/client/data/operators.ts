import { deepClone, isPlainObject, type Data } from "../../shared/data";
import { isV14 } from "../core/connection";

/** v14's operator that deletes a key. It is encoded as v13's `-=` key. */
export class ForcedDeletion {
  readonly operator = "delete";
}

export const _del = new ForcedDeletion();

/** v14's operator that replaces an object instead of merging into it. It is encoded as v13's `==` key. */
export class ForcedReplacement {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

export const _replace = ForcedReplacement.create;

function rewriteEntries(
  changes: Data,
  rewriteEntry: (key: string, value: unknown) => [string, unknown] | undefined,
): Data {
  const entries = Object.entries(changes).map(
    ([key, value]): [string, unknown] =>
      rewriteEntry(key, value) ?? [key, isPlainObject(value) ? rewriteEntries(value, rewriteEntry) : value],
  );
  return Object.fromEntries(entries);
}

export function checkOperators(changes: Data): void {
  for (const [key, value] of Object.entries(changes)) {
    if (isV14 && /^(-=|==)/.test(key)) throw new Error(`The update key "${key}" is deprecated in v14`);
    if (key.startsWith("-=") && value !== null) throw new Error(`The update key "${key}" needs the value null`);
    if (isPlainObject(value)) checkOperators(value);
  }
}

export function encodeOperators(changes: Data): Data {
  checkOperators(changes);
  return rewriteEntries(changes, (key, value) => {
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    return value instanceof ForcedReplacement ? [`==${key}`, value.value] : undefined;
  });
}

export function decodeOperators(changes: Data): Data {
  if (!isV14) return deepClone(changes);
  return rewriteEntries(changes, (key, value) => {
    if (key.startsWith("-=")) return [key.slice(2), _del];
    return key.startsWith("==") ? [key.slice(2), _replace(value)] : undefined;
  });
}
