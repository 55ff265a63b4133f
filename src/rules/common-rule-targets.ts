// The targets and conditions that the system applies itself, which any game can list in its `RuleCatalog`.
import { addReminder } from "./check.ts";
import type { RuleCondition, RuleTarget } from "./item-rules.ts";

export const USE_PERIODS = ["scene", "day", "session"] as const;
export type UsePeriod = (typeof USE_PERIODS)[number];

/** The key of the target that grants uses, by period. */
export const USE_TARGET_KEYS = { scene: "sceneUses", day: "dayUses", session: "sessionUses" } as const;

export const COMMON_RULE_CONDITIONS: readonly RuleCondition[] = [
  { key: "always" },
  { key: "itemSkill", rollKind: "skill", usesItemSkill: true },
  { key: "skillCheck", rollKind: "skill" },
  { key: "save", rollKind: "save" },
  { key: "attack", rollKind: "attack" },
  { key: "attacked", rollKind: "attack", isTarget: true },
  { key: "initiative", rollKind: "initiative" },
];

/** Creates a target that takes a number and applies always, unless `properties` say otherwise. */
export const createNumberTarget = (key: string, properties: Partial<RuleTarget> = {}): RuleTarget => ({
  key,
  valueType: "number",
  conditions: ["always"],
  defaultValue: "1",
  ...properties,
});

export const INITIATIVE_TARGETS: readonly RuleTarget[] = [
  createNumberTarget("initiative", { path: "initiative" }),
  createNumberTarget("initiativeRolls", { defaultValue: "2", range: [1, 9] }),
];

export const USE_TARGETS: readonly RuleTarget[] = USE_PERIODS.map((period) =>
  createNumberTarget(USE_TARGET_KEYS[period], { range: [0, 99] }),
);

export const createReminderTarget = (conditions: readonly string[]): RuleTarget => ({
  key: "reminder",
  valueType: "text",
  conditions,
  defaultValue: "",
  applyToCheck: (check, { name, text, isSecret }) => addReminder(check, { label: name, text, isSecret }),
});
