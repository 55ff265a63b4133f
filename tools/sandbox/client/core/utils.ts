import {
  areEqual,
  deepClone,
  expandObject,
  getProperty,
  isPlainObject,
  randomID,
  setProperty,
  type Data,
} from "../../shared/data";
import { escapeHTML } from "../../shared/html";
import { isV14 } from "./connection";
import { cleanHTML } from "./dom";
import { saveDataToFile } from "./downloads";
import { trackTask } from "./pending-tasks";
import { Semaphore } from "./semaphore";

/** A debounced call with a shorter delay counts as pending work when a test waits for idle. */
const TRACKED_DEBOUNCE_LIMIT_MS = 200;

function mergeObject(
  original: Data,
  other: Data = {},
  { inplace = true, overwrite = true, ...unsupportedOptions } = {},
): Data {
  if (Object.keys(unsupportedOptions).length > 0)
    throw new Error(
      `The sandbox does not implement the mergeObject options ${Object.keys(unsupportedOptions).join(", ")}`,
    );
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    const oldValue = target[key];
    if (isPlainObject(oldValue) && isPlainObject(value)) mergeObject(oldValue, value, { overwrite });
    else if (overwrite || oldValue === undefined) target[key] = value;
  }
  return target;
}

function debounce<Args extends unknown[]>(callback: (...args: Args) => unknown, delayMs: number) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let pendingCall: PromiseWithResolvers<undefined> | undefined;
  return (...args: Args): void => {
    clearTimeout(timer);
    if (!pendingCall) {
      pendingCall = Promise.withResolvers();
      if (delayMs < TRACKED_DEBOUNCE_LIMIT_MS) void trackTask(pendingCall.promise);
    }
    timer = setTimeout(() => {
      pendingCall?.resolve(undefined);
      pendingCall = undefined;
      callback(...args);
    }, delayMs);
  };
}

function hasProperty(object: unknown, path: string): boolean {
  const separatorIndex = path.lastIndexOf(".");
  const parent = separatorIndex < 0 ? object : getProperty(object, path.slice(0, separatorIndex));
  return typeof parent === "object" && parent !== null && path.slice(separatorIndex + 1) in parent;
}

function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (Array.isArray(value) || isPlainObject(value)) && Object.keys(value).length === 0;
}

export const utils = {
  [isV14 ? "equals" : "objectsEqual"]: areEqual,
  Semaphore,
  cleanHTML,
  debounce,
  deepClone,
  escapeHTML,
  expandObject,
  getProperty,
  hasProperty,
  isEmpty,
  mergeObject,
  randomID,
  saveDataToFile,
  setProperty,
};
