import {
  createBooleanField,
  createChoiceField,
  createIntegerField,
  createKeyedSchemaField,
  createOverrideField,
  createSchemaField,
  createStringField,
  type DataSchema,
} from "../../../foundry/fields.ts";
import { DISCIPLINES, TIMED_PERIODS } from "../rules/effort.ts";
import { SAVES } from "../rules/saves.ts";
import { MAX_SKILL_LEVEL } from "../rules/skills.ts";
import { COMMIT_PERIODS, REPLACEMENT_PERIODS, SAVE_MULTIPLIERS, TIER_KEYS } from "../rules/techniques.ts";

export const defineTechniqueSchema = (): DataSchema => ({
  discipline: createChoiceField(DISCIPLINES, "Skill"),
  level: createIntegerField(0, 0, MAX_SKILL_LEVEL),
  isCore: createBooleanField(),
  isDependent: createBooleanField(),
  requiredSkills: createStringField(),

  commit: createChoiceField(COMMIT_PERIODS, "Period", "scene"),
  coversScene: createBooleanField(),
  isSurcharge: createBooleanField(),
  coreCommit: createChoiceField(REPLACEMENT_PERIODS, "Period"),
  alternative: createSchemaField({
    label: createStringField(),
    commit: createChoiceField(REPLACEMENT_PERIODS, "Period", "scene"),
  }),

  target: createStringField(),
  formula: createStringField(),
  heals: createBooleanField(),
  strain: createIntegerField(),
  mortalStrain: createOverrideField(),
  tiers: createKeyedSchemaField(TIER_KEYS, () =>
    createSchemaField({ effect: createStringField(), formula: createStringField() }),
  ),

  armor: createSchemaField({
    ac: createOverrideField(),
    addsSkill: createBooleanField(),
    isFixed: createBooleanField(),
  }),

  save: createChoiceField(SAVES, "Save"),
  saveLevel: createIntegerField(0, 0, MAX_SKILL_LEVEL),
  saveEffect: createChoiceField(Object.keys(SAVE_MULTIPLIERS), "SaveEffect"),
  hasSavePenalty: createBooleanField(),

  active: createBooleanField(),
  committed: createKeyedSchemaField(TIMED_PERIODS, () => createIntegerField()),
  isSceneCovered: createBooleanField(),
});
