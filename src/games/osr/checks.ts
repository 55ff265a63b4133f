// The check kinds, options and rulings of OSR+.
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
import { localizeKey } from "../../foundry/i18n.ts";
import { registerFateReply } from "./fate/reply-type.ts";
import { TAG_VALUE } from "./rules/base-check.ts";
import { ACT_COUNT } from "./rules/scene-check.ts";
import { revertSubstitution } from "./rules/skill-check.ts";
import { OSR_RULESET } from "./ruleset.ts";

/** Restores the skill's own attribute in place of an adjacent or unrelated one. */
export interface DisallowAttributeReply extends CheckRulingReply {
  type: "disallowAttribute";
}

function registerCheckKinds(): void {
  registerCheckKind({ key: "spell", bonusKey: "spell", difficulty: "named" });
  registerCheckKind({ key: "defense", bonusKey: "defense", difficulty: "named", isNamedRoll: true });
  registerCheckKind({
    key: "scene",
    bonusKey: "check",
    isNamedRoll: true,
    borrowsSkill: true,
    formatLabel: ({ act = 1 }) => localizeKey("CheckKind.scene.withAct", { act }),
  });
}

function registerCheckOptions(): void {
  registerCheckOption({
    key: "adjacent",
    schema: v.string(),
    merge: "gmFirst",
    neutral: { value: undefined },
    resetsWithSkill: true,
  });
  registerCheckOption({
    key: "advantage",
    schema: createIntegerSchema(),
    merge: "sum",
    neutral: { value: 0 },
    linkKeywords: { advantage: 1, disadvantage: -1 },
  });
  registerCheckOption({
    key: "help",
    schema: v.union([createIntegerSchema(0), v.literal("advantage")]),
    merge: "gmFirst",
    neutral: { value: 0 },
  });
  registerCheckOption({
    key: "tag",
    schema: v.union([v.picklist([TAG_VALUE, -TAG_VALUE]), v.string()]),
    merge: "gmFirst",
    neutral: { value: undefined },
    spendsResource: (tag) => typeof tag === "string",
  });
  registerCheckOption({
    key: "fate",
    schema: v.boolean(),
    merge: "playerOnly",
    neutral: { value: false },
    spendsResource: (fate) => fate,
  });
  registerCheckOption({
    key: "act",
    schema: createIntegerSchema(1, ACT_COUNT),
    merge: "gmFirst",
    neutral: { value: 1 },
  });
  registerCheckOption({ key: "raised", schema: v.boolean(), merge: "gmFirst", neutral: { value: false } });
  registerCheckOption({ key: "attributeFrom", schema: v.string(), merge: "gmFirst" });
  registerCheckOption({ key: "skillFrom", schema: v.string(), merge: "gmFirst" });
}

export function registerOsrChecks(): void {
  registerRuleset(OSR_RULESET);
  registerCheckKinds();
  registerCheckOptions();
  registerFateReply();
  registerReplyType<DisallowAttributeReply>({
    key: "disallowAttribute",
    schema: CHECK_RULING_ENTRIES,
    role: "gm",
    applyReply: (context) => addCheckRuling(context, revertSubstitution),
  });
}
