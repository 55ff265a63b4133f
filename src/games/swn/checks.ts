// The check kinds, options and rulings of Stars Without Number.
import * as v from "valibot";
import {
  addCheckRuling,
  CHECK_RULING_ENTRIES,
  type CheckRulingReply,
  registerReplyType,
} from "../../chat/reply-types.ts";
import { registerCheckKind } from "../../config/check-kinds.ts";
import { registerCheckOption } from "../../config/check-options.ts";
import { registerRuleset } from "../../config/rulesets.ts";
import { createIntegerSchema } from "../../config/schemas.ts";
import type { Check } from "../../rules/check.ts";
import { MAX_SKILL_DICE, MIN_SKILL_DICE } from "./rules/skills.ts";
import { SWN_RULESET } from "./ruleset.ts";

/** Lifts the limit on a side's circumstances. */
export interface UncapReply extends CheckRulingReply {
  type: "uncap";
}

const removeCircumstanceLimit = (check: Check): Check => ({ ...check, circumstanceLimit: undefined });

export function registerSwnChecks(): void {
  registerRuleset(SWN_RULESET);
  registerCheckKind({ key: "morale", isNamedRoll: true });
  registerCheckKind({ key: "reaction", isNamedRoll: true });

  registerCheckOption({
    key: "peripheral",
    schema: v.boolean(),
    merge: "either",
    neutral: { value: false },
    isPerSkill: true,
    linkKeywords: { peripheral: true },
  });
  registerCheckOption({ key: "uncapped", schema: v.boolean(), merge: "gmFirst", requiresGm: (uncapped) => uncapped });
  registerCheckOption({
    key: "dice",
    schema: createIntegerSchema(MIN_SKILL_DICE, MAX_SKILL_DICE),
    merge: "gmFirst",
    neutral: { value: MIN_SKILL_DICE },
    resetsWithSkill: true,
  });
  registerCheckOption({ key: "fitsRole", schema: v.boolean(), merge: "gmFirst", neutral: { value: true } });

  registerReplyType<UncapReply>({
    key: "uncap",
    schema: CHECK_RULING_ENTRIES,
    role: "gm",
    applyReply: (context) => addCheckRuling(context, removeCircumstanceLimit),
  });
}
