// Rejects a link whose words are each valid, but do not make a roll together.
import { createAdHocNpc } from "../../actor/check-source.ts";
import { findInapplicableOption } from "../../checks/validate-options.ts";
import { CHECK_OPTIONS, type CheckOptionDescriptor } from "../../config/check-options.ts";
import { getAttributeLabel } from "../../config/labels.ts";
import type { Ruleset } from "../../config/rulesets.ts";
import { type CheckOptions, expandSkillOptions, type RequestedCheck } from "../../rules/check-options.ts";
import { throwUserError } from "../../rules/user-error.ts";
import { findOptionKeyword } from "./keywords.ts";

/** A save takes none of the options that a link has a keyword for. */
function findUnusedOption(options: CheckOptions, ruleset: Ruleset): CheckOptionDescriptor | undefined {
  if (options.save) return CHECK_OPTIONS.values.find(({ key, neutral }) => neutral && options[key] !== undefined);
  const key = findInapplicableOption(createAdHocNpc(ruleset, 0), options, null);
  return CHECK_OPTIONS.findEntry(key ?? "");
}

/** Throws for an attribute or an option that has no meaning in `ruleset`, or for this kind of roll. */
export function validateLinkOptions(request: RequestedCheck, ruleset: Ruleset): void {
  for (const options of expandSkillOptions(request)) {
    const { attribute } = options;
    if (attribute && !ruleset.attributes.includes(attribute)) {
      throwUserError("otherGame", { name: getAttributeLabel(attribute) });
    }
    const descriptor = findUnusedOption(options, ruleset);
    if (!descriptor) continue;
    throwUserError("linkOption", { word: findOptionKeyword(descriptor, options[descriptor.key]) ?? descriptor.key });
  }
}
