import type { RecoveryPeriod } from "../../../actor/base-model.ts";
import { formatDicePool } from "../../../config/labels.ts";
import type { Ruleset } from "../../../config/rulesets.ts";
import {
  createBooleanField,
  createChoiceField,
  createIntegerField,
  createSignedIntegerField,
  createStringField,
  type DataSchema,
} from "../../../foundry/fields.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { ItemModel, type ItemRowAction, type SkillFields } from "../../../item/model.ts";
import { createRuleSchema } from "../../../item/rule-schema.ts";
import type { ResourceChange } from "../../../resources/resource-model.ts";
import type { ResourcePool } from "../../../rules/damage.ts";
import type { ItemRule } from "../../../rules/item-rules.ts";
import { formatSigned } from "../../../rules/math.ts";
import type { SkillMap } from "../../../rules/skills.ts";
import { includesSkill } from "../rules/foci.ts";
import { createBestTwoPool } from "../rules/skill-check.ts";
import { MAX_SKILL_DICE, MIN_SKILL_DICE } from "../rules/skills.ts";
import { SWN_RULESET } from "../ruleset.ts";

const REROLL_PERIODS = ["never", "scene", "day"] as const;
const SKILL_GROUPS = ["combat", "general", "psychic"] as const;
const MAX_FOCUS_LEVEL = 2;

export class FocusModel extends ItemModel {
  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "MOB.Model.Focus"];
  static override RESOURCE_PATHS = [...super.RESOURCE_PATHS, "used"];

  declare level: number;
  /** Which class's extra focus it can be. Blank if the GM decides. */
  declare category: (typeof SKILL_GROUPS)[number] | "";
  /** Its first level grants one skill: any of these names, or any of `grantedSkillGroup`. */
  declare grantedSkills: string;
  declare grantedSkillGroup: (typeof SKILL_GROUPS)[number] | "";
  /** A character can take it more than once. */
  declare repeatable: boolean;
  /** It comes from another game, so the builder does not offer it. */
  declare isSupplemental: boolean;
  declare skills: string;
  declare dice: number;
  declare bonus: number;
  /** It applies only to some uses of the skill, so its switch starts off. */
  declare optional: boolean;
  /** It allows one reroll of a failed check in this period. */
  declare reroll: (typeof REROLL_PERIODS)[number];
  declare used: boolean;

  static override defineSchema(): DataSchema {
    return {
      level: createIntegerField(1, 1, MAX_FOCUS_LEVEL),
      category: createChoiceField(SKILL_GROUPS, "SkillGroup"),
      grantedSkills: createStringField(),
      grantedSkillGroup: createChoiceField(SKILL_GROUPS, "SkillGroup"),
      repeatable: createBooleanField(),
      isSupplemental: createBooleanField(),
      skills: createStringField(),
      dice: createIntegerField(MIN_SKILL_DICE, MIN_SKILL_DICE, MAX_SKILL_DICE),
      bonus: createSignedIntegerField(),
      optional: createBooleanField(),
      reroll: createChoiceField(REROLL_PERIODS, "Period", "never"),
      used: createBooleanField(),
      ...createRuleSchema(),
      ...super.defineSchema(),
    };
  }

  get ruleset(): Ruleset {
    return SWN_RULESET;
  }

  override get skillFields(): SkillFields {
    return { skills: "names", grantedSkills: "names" };
  }

  override get ruleLevel(): ResourcePool {
    return { value: this.level, max: MAX_FOCUS_LEVEL };
  }

  /** The fields `dice` and `bonus` are a short form of two rules on the listed skills. */
  override get currentRules(): ItemRule[] {
    const { dice, bonus, optional } = this;
    const sharedFields = { condition: "itemSkill", level: 1, optional };
    return [
      ...(bonus ? [{ ...sharedFields, target: "bonus", value: `${bonus}` }] : []),
      ...(dice > MIN_SKILL_DICE ? [{ ...sharedFields, target: "dice", value: `${dice}` }] : []),
      ...super.currentRules,
    ];
  }

  override coversSkill(skills: SkillMap, key: string | undefined): boolean {
    return includesSkill(this, skills, key);
  }

  get summaryParts(): (string | false)[] {
    return [
      localizeKey("Item.level", { level: this.level }),
      this.skills,
      this.dice > MIN_SKILL_DICE && formatDicePool(createBestTwoPool(this.dice)),
      this.bonus !== 0 && formatSigned(this.bonus),
    ];
  }

  override get rowActions(): ItemRowAction[] {
    if (this.reroll === "never") return super.rowActions;
    const label = localizeKey(this.used ? "Item.rerollUsed" : "Item.rerollReady");
    return [this.buildToggle("used", label, false), ...super.rowActions];
  }

  canRerollSkill(skills: SkillMap, key: string | undefined): boolean {
    return this.reroll !== "never" && !this.used && this.coversSkill(skills, key);
  }

  override getRecoveryChanges(period: RecoveryPeriod): ResourceChange[] {
    const isRestored = this.used && (period === "day" || this.reroll === period);
    return [...(isRestored ? [this.buildReset("used", false)] : []), ...super.getRecoveryChanges(period)];
  }
}
