import type { JsonReader } from "../../../../features/import/json-reader.ts";

/**
 * A document matches a shape if it has a value at one path of each group. The system id in an export is often missing or
 * out of date, and other systems share any single one of these paths.
 */
export type Shape = string[][];

export const matchesShape = (document: JsonReader, typePattern: RegExp, shapes: readonly Shape[]): boolean =>
  typePattern.test(document.peekText("type")) &&
  shapes.some((groups) => groups.every((paths) => document.system.hasValue(...paths)));
