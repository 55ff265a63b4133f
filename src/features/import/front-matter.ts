import { parse, YAMLError } from "yaml";
import { throwUserError } from "../../rules/user-error.ts";
import { validateNestingDepth } from "./limits.ts";
import { splitLines } from "./text.ts";
import { isRecord } from "./values.ts";

/** The YAML parser takes quadratic time in the number of keys. */
const MAX_FRONT_MATTER_LENGTH = 50_000;

/** The YAML between two `---` lines at the top of a note. */
export interface FrontMatter {
  yaml: string;
  /** The indexes of the two `---` lines. */
  startIndex: number;
  endIndex: number;
}

export function findFrontMatter(lines: readonly string[]): FrontMatter | undefined {
  const startIndex = lines.findIndex((line) => line.trim());
  if (lines[startIndex]?.trim() !== "---") return undefined;
  const endIndex = lines.findIndex((line, index) => index > startIndex && /^(---|\.\.\.)\s*$/.test(line));
  const yaml = lines.slice(startIndex + 1, endIndex).join("\n");
  // Otherwise the first line is a horizontal rule.
  const startsWithKey = /^(#.*\n|\s){0,50}["']?[\p{L}_][^\n:]{0,60}:/u.test(yaml);
  return endIndex > 0 && startsWithKey ? { yaml, startIndex, endIndex } : undefined;
}

/** Every scalar other than null is returned as a string, so that `+4` keeps its sign. */
export function parseFrontMatter({ yaml }: FrontMatter): Record<string, unknown> {
  if (yaml.length > MAX_FRONT_MATTER_LENGTH) throwUserError("importLongFrontMatter", { max: MAX_FRONT_MATTER_LENGTH });
  let value: unknown;
  try {
    value = parse(yaml, { schema: "failsafe", customTags: ["null"], logLevel: "error" });
  } catch (error) {
    // An unresolved or excessive alias throws a `ReferenceError`.
    if (!(error instanceof YAMLError || error instanceof ReferenceError)) throw error;
    throwUserError("importFrontMatter", { cause: splitLines(error.message)[0]?.replace(/:$/, "") ?? "" });
  }
  validateNestingDepth(value);
  return isRecord(value) ? value : {};
}
