// Foundry's field defaults differ by class, so these factories set `required`, `nullable` and `initial` explicitly.
import { MAX_INTEGER_INPUT } from "../rules/math.ts";

const { fields } = foundry.data;

export type DataSchema = foundry.data.fields.DataSchema;

export type DataField = foundry.data.fields.DataField.Any;

export const createIntegerField = (initial = 0, min = 0, max = MAX_INTEGER_INPUT): DataField =>
  new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });

export const createSignedIntegerField = (): DataField => createIntegerField(0, -MAX_INTEGER_INPUT);

/** Null means that the rules derive the value, or that there is none. */
export const createOverrideField = (max = MAX_INTEGER_INPUT): DataField =>
  new fields.NumberField({ required: true, nullable: true, integer: true, initial: null, min: 0, max });

/** Resolves a `createOverrideField` value, which models declare as a number but which is null before preparation. */
export const resolveOverride = (override: number | null, derivedValue: number): number => override ?? derivedValue;

export const createStringField = (initial = ""): DataField =>
  new fields.StringField({ required: true, nullable: false, blank: true, initial });

/** Each choice is labelled by `MOB.<labelPrefix>.<choice>`. Without `initial`, the field may be blank. */
export function createChoiceField(values: readonly string[], labelPrefix: string, initial = ""): DataField {
  const choices = Object.fromEntries(values.map((value) => [value, `MOB.${labelPrefix}.${value}`]));
  return new fields.StringField({ required: true, nullable: false, blank: !initial, initial, choices });
}

export const createBooleanField = (): DataField =>
  new fields.BooleanField({ required: true, nullable: false, initial: false });

export const createHtmlField = (): DataField =>
  new fields.HTMLField({ required: true, nullable: false, blank: true, initial: "" });

export const createSchemaField = (schema: DataSchema): DataField => new fields.SchemaField(schema);

/** Creates a schema with one field from `createField` for each of `keys`. */
export const createKeyedSchemaField = (keys: readonly string[], createField: () => DataField): DataField =>
  createSchemaField(Object.fromEntries(keys.map((key) => [key, createField()])));

export const createRecordField = (entrySchema: DataSchema): DataField =>
  new fields.TypedObjectField(new fields.SchemaField(entrySchema));

export const createStringArrayField = (): DataField =>
  new fields.ArrayField(new fields.StringField({ required: true, nullable: false, blank: true, initial: "" }));

/** It is not stored unless it is set. */
export const createOptionalObjectArrayField = (): DataField =>
  new fields.ArrayField(new fields.ObjectField(), { required: false, initial: undefined });

export const createObjectField = (): DataField => new fields.ObjectField({ required: true, nullable: false });

export const getSystemSchema = ({ system }: Actor | Item): foundry.data.fields.SchemaField.Any =>
  (system as foundry.abstract.DataModel.Any).schema;

/** Returns the `max` of the number field at `path` of `model`, to which cleaning clamps any larger value. */
export const getFieldMax = (model: object, path: string): number =>
  Number(cleanFieldValue(model, path, Number.MAX_SAFE_INTEGER));

/** Returns `value` as the field at `path` of `model` would store it. */
export function cleanFieldValue(model: object, path: string, value: unknown): unknown {
  const { schema } = model as { schema: { getField(path: string): { clean(value: unknown): unknown } | undefined } };
  return schema.getField(path)?.clean(value);
}
