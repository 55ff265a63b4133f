// Valibot schemas that options and messages share.
import * as v from "valibot";
import { MAX_INTEGER_INPUT } from "../rules/math.ts";
import { CHECK_OPTIONS, type CheckOptionDescriptor } from "./check-options.ts";

/** The issue's message is the range, which `parseArgument` puts in its error. */
export const createIntegerSchema = (min = -MAX_INTEGER_INPUT, max = MAX_INTEGER_INPUT): v.GenericSchema<number> =>
  v.pipe(
    v.number(),
    v.check((value) => Number.isInteger(value) && value >= min && value <= max, `${min}…${max}`),
  );

/** A calculated value, which may exceed what a user can enter. */
export const STORED_INTEGER = createIntegerSchema(-1e9, 1e9);
export const STORED_COUNT = createIntegerSchema(0, 1e6);
export const OPTIONAL_STRING = v.optional(v.string());
export const OPTIONAL_BOOLEAN = v.optional(v.boolean());

/** Returns the schema entries of the registered options that match `predicate`, except `skill`. */
export const getOptionEntries = (
  predicate: (descriptor: CheckOptionDescriptor) => unknown = () => true,
): v.ObjectEntries =>
  Object.fromEntries(
    CHECK_OPTIONS.values
      .filter((descriptor) => descriptor.key !== "skill" && predicate(descriptor))
      .map(({ key, schema }) => [key, v.optional(schema)]),
  );

export const getSkillOptionEntries = (): v.ObjectEntries => ({
  skill: v.string(),
  ...getOptionEntries(({ isPerSkill }) => isPerSkill),
});

export function parseOrNull<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output | null {
  const result = v.safeParse(schema, input);
  return result.success ? result.output : null;
}

/** Deletes, at any depth of `input`, the keys that a strict object of `schema` rejects. */
export function deleteUnknownKeys(schema: v.GenericSchema, input: unknown): void {
  let hasDeletedKey = false;
  for (const { type, expected, path } of v.safeParse(schema, input).issues ?? []) {
    const pathItem = path?.at(-1);
    if (type !== "strict_object" || expected !== "never" || pathItem?.type !== "object") continue;
    const { input: parent, key } = pathItem;
    if (Object.hasOwn(parent, key) && Reflect.deleteProperty(parent, key)) hasDeletedKey = true;
  }
  // Valibot reports only the first unknown key of each object.
  if (hasDeletedKey) deleteUnknownKeys(schema, input);
}
