import type { DataField, DataSchema } from "../../foundry/fields.ts";
import { isBlank, isRecord, stringifyValue, toInteger } from "./values.ts";

/** The options that `foundry/fields.ts` sets on a field. */
interface FieldOptions {
  min: number;
  max: number;
  choices?: Record<string, string>;
  fields?: DataSchema;
  element?: DataField;
}

export type InvalidValueCallback = (path: string[], value: unknown) => void;

/** Foundry's parser is very slow on deeply nested parentheses, and no real formula is this long. */
const MAX_FORMULA_LENGTH = 100;

export const isValidFormula = (text: string): boolean => text.length <= MAX_FORMULA_LENGTH && Roll.validate(text);

export function findChildField(field: DataField | undefined, key: string): DataField | undefined {
  if (key in Object.prototype) return undefined;
  const { element, fields } = (field ?? {}) as FieldOptions;
  return element ?? fields?.[key];
}

/**
 * Returns the parts of `value` that `field` can store. Foundry would silently round, clamp or drop the other parts,
 * so they are passed to `onInvalid` instead.
 */
export function coerceToField(
  field: DataField | undefined,
  value: unknown,
  onInvalid: InvalidValueCallback,
  path: string[] = [],
): unknown {
  if (value === undefined || value === null) return undefined;
  const { NumberField, HTMLField, StringField, BooleanField, ArrayField } = foundry.data.fields;
  const { min, max, choices, fields, element } = (field ?? {}) as FieldOptions;

  if (field instanceof NumberField) {
    const integer = toInteger(value);
    if (integer !== null && integer >= min && integer <= max) return integer;
  } else if (field instanceof HTMLField) {
    return isBlank(value) ? "" : foundry.utils.cleanHTML(stringifyValue(value)).trim();
  } else if (field instanceof StringField) {
    const text = stringifyValue(value);
    if (text && path[0] === "formula" && !isValidFormula(text)) {
      onInvalid(path, text);
      // An omitted formula would become the field's initial value.
      return "";
    }
    if (!choices || Object.hasOwn(choices, text)) return text;
  } else if (field instanceof BooleanField) {
    if (typeof value === "boolean") return value;
  } else if (field instanceof ArrayField) {
    if (Array.isArray(value)) return value.map((entry) => stringifyValue(entry));
  } else if ((fields ?? element) && isRecord(value)) {
    const entries = Object.entries(value).map(([key, child]) => [
      key,
      coerceToField(findChildField(field, key), child, onInvalid, [...path, key]),
    ]);
    return Object.fromEntries(entries.filter(([, child]) => child !== undefined));
  }
  if (!isBlank(value)) onInvalid(path, value);
  return undefined;
}
