// What the rules of an item can change in Stars Without Number, and when.
import {
  COMMON_RULE_CONDITIONS,
  createNumberTarget,
  createReminderTarget,
  INITIATIVE_TARGETS,
  USE_TARGETS,
} from "../../../rules/common-rule-targets.ts";
import type { RuleCatalog, RuleCondition, RuleTarget } from "../../../rules/item-rules.ts";
import { MAX_INTEGER_INPUT } from "../../../rules/math.ts";
import { ATTRIBUTES } from "./attributes.ts";
import { applyFocus } from "./foci.ts";
import { MAX_SKILL_DICE, MIN_SKILL_DICE } from "./skills.ts";

const WEAPON_TAGS_BY_SKILL = new Map([
  ["stab", "meleeWeapon"],
  ["exert", "thrown"],
  ["punch", "unarmed"],
  ["shoot", "ranged"],
]);

/** The weapon's own skill classifies it, so no weapon is both melee and ranged. */
export function getWeaponTags(skillKey: string): string[] {
  const tag = WEAPON_TAGS_BY_SKILL.get(skillKey);
  return tag ? [tag] : [];
}

const MELEE_TAGS = ["meleeWeapon", "unarmed"];

const CONDITIONS: readonly RuleCondition[] = [
  ...COMMON_RULE_CONDITIONS,
  { key: "melee", rollKind: "attack", tags: MELEE_TAGS },
  { key: "meleeWeapon", rollKind: "attack", tags: ["meleeWeapon"] },
  { key: "meleeOrThrown", rollKind: "attack", tags: ["meleeWeapon", "thrown"] },
  { key: "unarmed", rollKind: "attack", tags: ["unarmed"] },
  { key: "ranged", rollKind: "attack", tags: ["ranged"] },
  { key: "attackedInMelee", rollKind: "attack", isTarget: true, tags: MELEE_TAGS },
  { key: "morale", rollKind: "morale" },
  { key: "reaction", rollKind: "reaction" },
  { key: "psychic", tags: ["psychic"] },
  { key: "nonPsychic", tags: ["nonPsychic"] },
];

const SKILL_CONDITIONS = ["itemSkill", "skillCheck"];
const ATTACK_CONDITIONS = ["attack", "melee", "meleeWeapon", "meleeOrThrown", "unarmed", "ranged"];
const ROLL_CONDITIONS = [...SKILL_CONDITIONS, ...ATTACK_CONDITIONS, "save", "morale", "reaction"];
const DEFENSE_CONDITIONS = ["attackedInMelee", "attacked"];

const POSITIVE_RANGE = [0, MAX_INTEGER_INPUT] as const;

const CHECK_TARGETS: readonly RuleTarget[] = [
  createNumberTarget("bonus", {
    conditions: ROLL_CONDITIONS,
    applyToCheck: (check, { name, amount }, options) => applyFocus(check, { name, bonus: amount, dice: 0 }, options),
  }),
  createNumberTarget("dice", {
    conditions: SKILL_CONDITIONS,
    defaultValue: "3",
    range: [MIN_SKILL_DICE, MAX_SKILL_DICE],
    applyToCheck: (check, { name, amount }, options) => applyFocus(check, { name, bonus: 0, dice: amount }, options),
  }),
];

/** `calculateWeaponDamage` applies these. */
const DAMAGE_TARGETS: readonly RuleTarget[] = [
  createNumberTarget("damage", { conditions: ATTACK_CONDITIONS }),
  { key: "damageDice", valueType: "dice", conditions: ATTACK_CONDITIONS, defaultValue: "1d6" },
  { key: "missDamage", valueType: "dice", conditions: ATTACK_CONDITIONS, defaultValue: "1d4" },
  createNumberTarget("shock", { conditions: ATTACK_CONDITIONS }),
  createNumberTarget("baseShock", { conditions: ATTACK_CONDITIONS, range: POSITIVE_RANGE }),
  createNumberTarget("shockLimit", { conditions: ATTACK_CONDITIONS, defaultValue: "15", range: POSITIVE_RANGE }),
  createNumberTarget("shockTargetAc", { conditions: ATTACK_CONDITIONS, defaultValue: "10", range: POSITIVE_RANGE }),
  { key: "shockImmunity", valueType: "none", conditions: DEFENSE_CONDITIONS, defaultValue: "" },
];

const DERIVED_TARGETS: readonly RuleTarget[] = [
  createNumberTarget("hp", { path: "hp.max" }),
  createNumberTarget("ac", { path: "ac" }),
  createNumberTarget("baseAc", { defaultValue: "13", range: POSITIVE_RANGE }),
  createNumberTarget("effort", { path: "effort.max", conditions: ["always", "psychic", "nonPsychic"] }),
];

export const SWN_RULE_CATALOG: RuleCatalog = {
  targets: [
    ...CHECK_TARGETS,
    ...DAMAGE_TARGETS,
    ...DERIVED_TARGETS,
    ...INITIATIVE_TARGETS,
    ...USE_TARGETS,
    createReminderTarget([...ROLL_CONDITIONS, ...DEFENSE_CONDITIONS, "initiative"]),
  ],
  conditions: CONDITIONS,
  getVariablePaths: (skillKeys) => [
    "level",
    ...ATTRIBUTES.map((key) => `attributes.${key}.mod`),
    ...skillKeys.map((key) => `skills.${key}.level`),
  ],
};
