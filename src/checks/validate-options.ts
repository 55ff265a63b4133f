import type { CheckSource } from "../actor/check-source.ts";
import { CHECK_OPTIONS } from "../config/check-options.ts";
import type { CheckOptions } from "../rules/check-options.ts";
import { normalizeName } from "../rules/skills.ts";
import { catchUserError } from "../rules/user-error.ts";

/** Returns the name of the first option that would have no effect, such as a `difficulty` for a save. */
export function findInapplicableOption(
  source: CheckSource,
  options: CheckOptions,
  difficulty: number | null,
): string | undefined {
  const check = source.buildCheck(options);
  if (check.targetNumber !== undefined && difficulty !== null) return "difficulty";
  // Another option may have replaced the skill's own attribute, which is still valid to name.
  const validAttributes = [check.attribute, source.skills[check.skill ?? ""]?.attribute];
  if (check.attribute && options.attribute && !validAttributes.includes(normalizeName(options.attribute))) {
    return "attribute";
  }

  return CHECK_OPTIONS.values.find(({ key, neutral }) => {
    if (!neutral || options[key] === undefined || options[key] === neutral.value) return false;
    if (key === "skill" && check.kind === "skill") return false;
    const neutralCheck = catchUserError(() => source.buildCheck({ ...options, [key]: neutral.value }));
    // Serializing omits undefined values, which a deep comparison would count.
    return JSON.stringify(neutralCheck) === JSON.stringify(check);
  })?.key;
}
