import { throwUserError } from "../../rules/user-error.ts";
import { MAX_LIST_LENGTH } from "./limits.ts";
import { truncateText } from "./text.ts";
import { isBlank, isRecord, stringifyValue } from "./values.ts";

/** Selects the unread values that are not worth listing. A path is dotted, relative, and has no array indexes. */
export interface UnreadFilter {
  /** Matches the paths of ids, caches and interface state. */
  ignoredPaths?: RegExp;
  /** By path, the text of the value that the source system stores if the user enters none. */
  defaults?: Record<string, string>;
}

/** For each parsed object or array, the keys whose whole value was read. */
const readKeysByParent = new WeakMap<object, Set<string>>();

function markAsRead(parent: object, key: string): void {
  const keys = readKeysByParent.get(parent) ?? new Set();
  readKeysByParent.set(parent, keys.add(key));
}

/** Returns a copy of `value` without its read, empty and filtered parts, or undefined if none remains. */
function collectUnread(value: unknown, filter: UnreadFilter, path: string): unknown {
  if (!value || value === "0" || filter.ignoredPaths?.test(path)) return undefined;
  const defaultText = filter.defaults?.[path];
  if (defaultText !== undefined && stringifyValue(value) === defaultText) return undefined;
  if (!isRecord(value)) return value;

  const isArray = Array.isArray(value);
  const entries = Object.entries(value).flatMap(([key, child]) => {
    if (readKeysByParent.get(value)?.has(key)) return [];
    const childPath = isArray ? path : [path, truncateText(key)].filter(Boolean).join(".");
    const unread = collectUnread(child, filter, childPath);
    return unread === undefined ? [] : [[key, unread] as const];
  });
  if (entries.length === 0) return undefined;
  return isArray ? entries.map(([, child]) => child) : Object.fromEntries(entries);
}

/**
 * Reads JSON of unknown shape, and records what it reads, so that `takeUnread` can list everything else.
 * Several dotted `paths` are the names of one field in different formats: the first that is not blank is used.
 */
export class JsonReader {
  readonly value: unknown;
  readonly #location: { parent: object; key: string } | undefined;

  constructor(value: unknown, location?: { parent: object; key: string }) {
    this.value = value;
    this.#location = location;
  }

  /** A document's type data, which was under `data` before Foundry 10. */
  get system(): JsonReader {
    return this.getChild("system", "data");
  }

  /** Does not mark the child as read, so its `value` can be tested and still be listed. */
  getChild(...paths: string[]): JsonReader {
    for (const path of paths) {
      let parent: unknown;
      let value = this.value;
      let key = "";
      for (key of path.split(".")) {
        parent = value;
        value = isRecord(parent) ? parent[key] : undefined;
      }
      if (!isBlank(value)) return new JsonReader(value, { parent: parent as object, key });
    }
    return new JsonReader(undefined);
  }

  hasValue(...paths: string[]): boolean {
    return this.getChild(...paths).value !== undefined;
  }

  /** Returns `value` and marks all of it as read. The caller must store or list it. */
  takeValue(): unknown {
    if (this.#location) markAsRead(this.#location.parent, this.#location.key);
    return this.value;
  }

  getValue(...paths: string[]): unknown {
    return this.getChild(...paths).takeValue();
  }

  getText(...paths: string[]): string {
    return stringifyValue(this.getValue(...paths));
  }

  /** A value that is not a boolean is false, and stays unread. */
  getFlag(...paths: string[]): boolean {
    const child = this.getChild(...paths);
    return typeof child.value === "boolean" && child.takeValue() === true;
  }

  /** As `getText`, but the value is still listed as unread. */
  peekText(...paths: string[]): string {
    return stringifyValue(this.getChild(...paths).value);
  }

  /** A single value counts as a list of one. */
  getList(path: string): JsonReader[] {
    const child = this.getChild(path);
    const list = child.value;
    if (!Array.isArray(list)) return list ? [child] : [];
    if (list.length > MAX_LIST_LENGTH) throwUserError("importLongList", { path, max: MAX_LIST_LENGTH });
    return list.flatMap((entry, index) => (entry ? new JsonReader(entry, { parent: list, key: `${index}` }) : []));
  }

  /** Returns the properties of an object with only their unread parts, and marks the object as read. */
  takeUnread(filter: UnreadFilter = {}): Record<string, unknown> {
    if (!isRecord(this.value)) return {};
    const unread = collectUnread(this.value, filter, "") as Record<string, unknown> | undefined;
    this.takeValue();
    return unread ?? {};
  }
}
