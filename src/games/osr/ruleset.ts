import * as v from "valibot";
import { getAttributeLabel, getModifierLabel, getSkillLabel } from "../../config/labels.ts";
import type { Ruleset } from "../../config/rulesets.ts";
import { createIntegerSchema, OPTIONAL_BOOLEAN, OPTIONAL_STRING, STORED_INTEGER } from "../../config/schemas.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { type Check, createNonZeroModifiers, type Modifier } from "../../rules/check.ts";
import { describeCost } from "./damage-operation.ts";
import { buildD6Check, SPECIALIZED_EXPLOSION_FACE } from "./rules/base-check.ts";
import { INITIATIVE_DIE } from "./rules/combat.ts";
import { DIFFICULTIES, getAidModifiers, getOpposition, getResultBands } from "./rules/outcomes.ts";
import { ACT_COUNT } from "./rules/scene-check.ts";
import type { AttributeSubstitution } from "./rules/skill-check.ts";
import { ATTRIBUTES, SKILLS, SPECIALTY_SKILLS } from "./rules/skills.ts";
import { getOptionalRules, registerOsrSettings } from "./settings.ts";

const SUBSTITUTION_SCHEMA = v.strictObject({
  defaultAttribute: v.string(),
  defaultScore: STORED_INTEGER,
  defaultSource: OPTIONAL_STRING,
  adjacentSkill: OPTIONAL_STRING,
  adjacentLabel: OPTIONAL_STRING,
});

/** An effect is shown by its name. Advantage is shown with its source, if it has one. */
function formatPoolModifier(check: Check, modifier: Modifier): string {
  const label = getModifierLabel(check, modifier);
  if (modifier.kind === "effect") return label;
  const direction = localizeKey(modifier.value > 0 ? "Control.advantage" : "Control.disadvantage");
  return modifier.kind === "other" ? direction : `${direction} (${label})`;
}

function formatSubstitution({ defaultAttribute, adjacentSkill, adjacentLabel }: AttributeSubstitution): string {
  if (adjacentSkill)
    return localizeKey("Tag.adjacent", { skill: getSkillLabel(adjacentSkill, { label: adjacentLabel }) });
  return localizeKey("Tag.unrelated", { attribute: getAttributeLabel(defaultAttribute) });
}

function getCheckTags(check: Check): string[] {
  const { pool, poolModifiers = [], substitution, extraPools, isRaised } = check;
  const tags = poolModifiers.map((modifier) => formatPoolModifier(check, modifier));
  if (pool.explodesOn === SPECIALIZED_EXPLOSION_FACE) tags.push(localizeKey("Tag.specialized"));
  if (substitution) tags.push(formatSubstitution(substitution));
  if (extraPools?.length) tags.push(localizeKey("Tag.fate", { count: extraPools.length }));
  if (isRaised) tags.push(localizeKey("Control.raised"));
  return tags;
}

export const OSR_RULESET: Ruleset = {
  id: "osr",
  defaultActorType: "osrHero",
  attributes: ATTRIBUTES,
  allSkills: SKILLS,
  specialtySkills: SPECIALTY_SKILLS,
  customSkillAttribute: "smart",
  saves: [],
  difficulties: DIFFICULTIES,
  initiativeDie: INITIATIVE_DIE,
  skillConstraints: ["trainedOnly"],
  modifierKinds: ["help", "wounds", "tag", "standing"],
  checkFields: {
    substitution: v.optional(SUBSTITUTION_SCHEMA),
    act: v.optional(createIntegerSchema(1, ACT_COUNT)),
    isRaised: OPTIONAL_BOOLEAN,
  },
  awardTypes: [{ path: "gold", isSplit: true }],
  tieRule: "acting",
  aidRequiresRoll: false,
  contestAidDifficulty: null,
  getBaseSkills: () => SKILLS,
  getResultBands,
  getAidModifiers,
  getOpposition,
  buildAdHocCheck: (bonus, options) =>
    buildD6Check({ modifiers: createNonZeroModifiers("role", bonus) }, options, getOptionalRules()),
  getCheckTags,
  describeCost,
  registerSettings: registerOsrSettings,
};
