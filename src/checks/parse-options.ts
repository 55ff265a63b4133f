// Validates the options of the API, of links and of macros at the boundary.
import * as v from "valibot";
import { HIDDEN_FIELDS, type HiddenField } from "../chat/schema.ts";
import { CHECK_OPTIONS, hasGmOnlyOption } from "../config/check-options.ts";
import { cacheByRegistry } from "../config/registry.ts";
import {
  createIntegerSchema,
  getOptionEntries,
  getSkillOptionEntries,
  OPTIONAL_BOOLEAN,
  OPTIONAL_STRING,
} from "../config/schemas.ts";
import { localizeKey } from "../foundry/i18n.ts";
import type { CheckOptions, RequestedCheck, SkillOption } from "../rules/check-options.ts";
import { throwUserError } from "../rules/user-error.ts";

type ApiSkillOption = string | SkillOption;

/** The options of `docs/api.md`. */
export interface ApiRollOptions extends Omit<CheckOptions, "skill" | "circumstance"> {
  skill?: ApiSkillOption | ApiSkillOption[];
  circumstance?: number | number[];
  difficulty?: number | null;
  secret?: boolean;
  hide?: HiddenField | HiddenField[];
  title?: string;
  dialog?: boolean;
  post?: boolean;
}

interface ParsedRollOptions extends Omit<ApiRollOptions, "skill" | "circumstance" | "hide"> {
  skill?: SkillOption[];
  circumstance?: number[];
  hide?: HiddenField[];
}

/** A roll's options, with the part for the rules (`request`) separate from those for the card and the dialog. */
export interface RollConfig {
  request: RequestedCheck;
  difficulty: number | null;
  hidden: HiddenField[];
  title?: string;
  dialog?: boolean;
  post?: boolean;
  /** `request` and `difficulty` are the GM's terms, which the roller cannot change, as on a request card. */
  isBinding?: boolean;
}

/** Accepts an array, or a single element. */
const createListSchema = (elementSchema: v.GenericSchema): v.GenericSchema =>
  v.optional(
    v.pipe(
      v.unknown(),
      v.transform((input): unknown[] => (Array.isArray(input) ? input : [input])),
      v.array(elementSchema),
    ),
  );

/** Results use null for absent values, so a null option counts as omitted. */
function omitNullValues(input: unknown): unknown {
  if (input?.constructor !== Object) return input;
  return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
}

const getRollOptionsSchema = cacheByRegistry([CHECK_OPTIONS], () => {
  const skillOption = v.pipe(
    v.unknown(),
    v.transform((input) => (typeof input === "string" ? { skill: input } : omitNullValues(input))),
    v.strictObject(getSkillOptionEntries()),
  );
  return v.strictObject({
    ...getOptionEntries(),
    skill: createListSchema(skillOption),
    circumstance: createListSchema(createIntegerSchema()),
    difficulty: v.nullish(createIntegerSchema()),
    secret: OPTIONAL_BOOLEAN,
    hide: createListSchema(v.picklist(HIDDEN_FIELDS)),
    title: OPTIONAL_STRING,
    dialog: OPTIONAL_BOOLEAN,
    post: OPTIONAL_BOOLEAN,
  }) as v.GenericSchema<unknown, ParsedRollOptions>;
});

function formatExpectedValue({ type, message, expected }: v.BaseIssue<unknown>): string {
  if (type === "check") return localizeKey("Expected.integer", { range: ` (${message})` });
  if (type === "number") return localizeKey("Expected.integer", { range: "" });
  return expected ?? "";
}

/** Throws a `UserError` that names the first invalid key of `input`. */
export function parseArgument<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const result = v.safeParse(schema, omitNullValues(input ?? {}));
  if (result.success) return result.output;
  const [issue] = result.issues;
  // A single value is parsed as a list, whose index would mean nothing to the caller.
  const name = v.getDotPath(issue)?.replace(/\.0$/, "") ?? "options";
  if (issue.expected === "never") throwUserError("unknownOption", { name });
  return throwUserError("invalidOption", { name, value: issue.received, expected: formatExpectedValue(issue) });
}

export function parseRollOptions(input?: unknown): RollConfig {
  const parsed = parseArgument(getRollOptionsSchema(), input);
  const { skill: skills = [], difficulty = null, secret, hide = [], title, dialog, post, ...checkOptions } = parsed;
  const request: RequestedCheck = skills.length ? { ...checkOptions, skills } : checkOptions;
  for (const options of [request, ...skills]) options.attribute &&= options.attribute.trim().toLowerCase();
  request.save &&= request.save.trim().toLowerCase();
  if (hasGmOnlyOption(request) && !game.user.isGM) throwUserError("gmOnly");
  const hidden = HIDDEN_FIELDS.filter((field) => hide.includes(field) || (secret && field === "difficulty"));
  return { request, difficulty, hidden, title, dialog, post };
}
