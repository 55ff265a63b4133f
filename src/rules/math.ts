export const sumValues = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const clampValue = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

/** Formats with a typographic minus sign. */
export const formatInteger = (value: number): string => `${value}`.replace("-", "−");

/** Formats with a plus sign or a typographic minus sign. */
export const formatSigned = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** Returns the integers from `first` to `last`, inclusive. */
export const createRange = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** No rules value approaches this limit, and it keeps probability tables small. */
export const MAX_INTEGER_INPUT = 999;

export const hasSign = (text: string): boolean => /^\s*[+\-−–]/.test(text);

/** Parses an integer as users type it (`2`, `+2`, `−1`, `1,000`). Returns null for other `text`. */
export function parseInteger(text: string): number | null {
  const normalized = text
    .trim()
    .replace(/^[−–]/, "-")
    .replace(/^[+-]?[1-9]\d{0,2}(,\d{3})+$/, (digits) => digits.replaceAll(",", ""));
  // Adding 0 converts -0 to 0.
  return /^[+-]?\d{1,12}$/.test(normalized) ? Number(normalized) + 0 : null;
}

/** Returns `value` as a whole percentage of `max`, from 0 to 100. */
export const calculatePercent = (value: number, max: number): number =>
  max > 0 ? clampValue(Math.round((100 * value) / max), 0, 100) : 0;
