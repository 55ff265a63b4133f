import { MAX_INTEGER_INPUT, parseInteger } from "../rules/math.ts";
import { throwUserError } from "../rules/user-error.ts";

/** Parses the `text` of the input labelled `name`. Throws unless it is an integer from `min` to `max`. */
export function parseIntegerInput(
  name: string,
  text: string,
  min = -MAX_INTEGER_INPUT,
  max = MAX_INTEGER_INPUT,
): number {
  if (!text.trim()) throwUserError("emptyNumber", { name });
  const value = parseInteger(text);
  if (value === null) throwUserError("notInteger", { name, text });
  // The upper limit of a price or a quantity would only be noise here.
  if (value < 0 && min === 0 && max > MAX_INTEGER_INPUT) throwUserError("negativeNumber", { name });
  if (value < min || value > max) throwUserError("outOfRange", { name, min, max });
  return value;
}
