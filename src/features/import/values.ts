import { parseInteger, sumValues } from "../../rules/math.ts";

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

export const isBlank = (value: unknown): boolean => value === undefined || value === null || value === "";

/** Formats any JSON value as one line, without its empty parts. */
export function stringifyValue(value: unknown): string {
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  if (typeof value === "string") return value.trim();
  if (!isRecord(value)) return "";
  const parts = Object.entries(value).flatMap(([key, child]) => {
    const text = child ? stringifyValue(child) : "";
    if (!text) return [];
    return Array.isArray(value) ? text : `${key} ${text}`.trim();
  });
  return parts.join(", ");
}

export const toInteger = (value: unknown): number | null => parseInteger(stringifyValue(value));

/** Sums the `values` that are not blank. If one is not an integer, returns them as text, which coercion reports. */
export function sumOrStringify(...values: unknown[]): number | string | undefined {
  const presentValues = values.filter((value) => !isBlank(value));
  if (presentValues.length === 0) return undefined;
  const integers = presentValues.map(toInteger).filter((integer) => integer !== null);
  return integers.length < presentValues.length ? stringifyValue(presentValues) : sumValues(integers);
}
