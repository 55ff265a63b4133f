import type { PartyStat, RecoveryPeriod } from "../../../actor/base-model.ts";
import type { PostRollOption } from "../../../actor/creature-model.ts";
import {
  type ControlOption,
  createChipControl,
  createToggleOption,
  type DialogControl,
} from "../../../actor/dialog-controls.ts";
import { getAttributeLabel } from "../../../config/labels.ts";
import {
  createBooleanField,
  createChoiceField,
  createIntegerField,
  createKeyedSchemaField,
  createOverrideField,
  createRecordField,
  createSchemaField,
  createSignedIntegerField,
  createStringField,
  type DataSchema,
  resolveOverride,
} from "../../../foundry/fields.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { getItemModels } from "../../../item/model.ts";
import { PhysicalItemModel } from "../../../item/physical-model.ts";
import type { ResourceChange } from "../../../resources/resource-model.ts";
import type { CheckOptions } from "../../../rules/check-options.ts";
import type { Check } from "../../../rules/check.ts";
import type { ResourcePool } from "../../../rules/damage.ts";
import { calculateEncumbrance } from "../../../rules/inventory.ts";
import { clampValue, createRange, formatSigned, sumValues } from "../../../rules/math.ts";
import { createCustomSkill } from "../../../rules/skills.ts";
import { throwUserError } from "../../../rules/user-error.ts";
import { SwnActorModel } from "../actor-model.ts";
import { createEffortField } from "../psychic/psychic.ts";
import { calculateAttackBonus, CLASSES, type SkillPoints } from "../rules/advancement.ts";
import {
  type Attribute,
  type Attributes,
  ATTRIBUTES,
  DEFAULT_SCORE,
  getAttributeModifier,
  getMaxModifier,
  MAX_SCORE,
  MIN_SCORE,
} from "../rules/attributes.ts";
import { buildCharacterAttack, calculateArmorClass, type WeaponStats } from "../rules/combat.ts";
import { type Discipline, DISCIPLINES, EFFORT_ATTRIBUTES, type EffortTerm, getEffortTerms } from "../rules/effort.ts";
import { CARRIED_LOCATIONS, getEncumbranceBand, getEncumbranceLimits } from "../rules/encumbrance.ts";
import { SWN_RULE_CATALOG } from "../rules/rule-catalog.ts";
import { calculateCharacterSaves, SAVES } from "../rules/saves.ts";
import { buildSkillCheck } from "../rules/skill-check.ts";
import {
  ALL_SKILLS,
  MAX_SKILL_DICE,
  MAX_SKILL_LEVEL,
  MIN_SKILL_DICE,
  type Skill,
  UNSKILLED_LEVEL,
} from "../rules/skills.ts";

const LIMITED_POOLS = ["strain", "readied", "stowed"] as const;

type Limits = Record<(typeof LIMITED_POOLS)[number] | "restHealing", number>;

const UNTRAINED_SKILL = { level: UNSKILLED_LEVEL, dice: MIN_SKILL_DICE };

/** The pool sizes of a skill, with their labels. */
export const DICE_POOL_OPTIONS = createRange(MIN_SKILL_DICE, MAX_SKILL_DICE).map(
  (count) => [count, `${count}d6`] as const,
);

export class SwnCharacterModel extends SwnActorModel {
  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "MOB.Model.SwnCharacter"];
  static override RESOURCE_PATHS = [
    ...super.RESOURCE_PATHS,
    // Torching lowers a score.
    ...ATTRIBUTES.map((key) => `attributes.${key}.score`),
    "expert.used",
    "strain.value",
    "credits",
    "xp",
  ];
  static override COUNTER_PATHS = ["xp", "credits"];

  /** `bonus` is added to the modifier, not to the score. */
  declare attributes: { [Key in Attribute]: Attributes[Key] & { bonus: number } };
  declare skills: Record<string, Skill>;
  declare class: string;
  declare background: string;
  declare goal: string;
  declare level: number;
  declare points: SkillPoints;
  declare boosts: number;
  declare expert: { enabled: boolean; used: boolean };
  declare strain: ResourcePool;
  declare readied: ResourcePool;
  declare stowed: ResourcePool;
  declare restHealing: number;
  declare xp: number;
  declare credits: number;
  /** In meters, as the load allows. */
  declare move: number;

  static override defineSchema(): DataSchema {
    return {
      attributes: createKeyedSchemaField(ATTRIBUTES, () =>
        createSchemaField({
          score: createIntegerField(DEFAULT_SCORE, MIN_SCORE, MAX_SCORE),
          bonus: createSignedIntegerField(),
        }),
      ),
      skills: createRecordField({
        level: createIntegerField(UNSKILLED_LEVEL, UNSKILLED_LEVEL, MAX_SKILL_LEVEL),
        dice: createIntegerField(MIN_SKILL_DICE, MIN_SKILL_DICE, MAX_SKILL_DICE),
        attribute: createChoiceField(ATTRIBUTES, "Attribute"),
        label: createStringField(),
        base: createStringField(),
      }),
      hp: createSchemaField({ value: createIntegerField(), max: createIntegerField() }),
      class: createChoiceField(CLASSES, "Class"),
      background: createStringField(),
      homeworld: createStringField(),
      species: createStringField(),
      languages: createStringField(),
      goal: createStringField(),
      level: createIntegerField(1, 1, 99),
      xp: createIntegerField(0, 0, 1e9),
      points: createSchemaField({ any: createIntegerField(), expert: createIntegerField() }),
      boosts: createIntegerField(0, 0, 5),
      expert: createSchemaField({ enabled: createBooleanField(), used: createBooleanField() }),
      strain: createSchemaField({ value: createIntegerField(), max: createOverrideField() }),
      effort: createEffortField(),
      readied: createSchemaField({ max: createOverrideField() }),
      stowed: createSchemaField({ max: createOverrideField() }),
      restHealing: createOverrideField(),
      credits: createIntegerField(0, -1e12, 1e12),
      ...super.defineSchema(),
    };
  }

  override get isPlayerCharacter(): boolean {
    return true;
  }

  override get moneyPath(): string {
    return "credits";
  }

  override get partyStats(): PartyStat[] {
    const { hp, ac, strain, effort, xp, credits } = this;
    return [
      { label: localizeKey("PartyStat.hp"), ...hp, isCritical: this.isOutOfHitPoints },
      { label: localizeKey("PartyStat.ac"), value: ac },
      { label: localizeKey("PartyStat.strain"), ...strain, isCritical: strain.value >= strain.max },
      { label: localizeKey("PartyStat.effort"), value: effort.value, max: effort.max },
      { label: localizeKey("PartyStat.xp"), value: xp },
      { label: localizeKey("PartyStat.credits"), value: credits, isCritical: credits < 0 },
    ];
  }

  override get derivedConditions(): string[] {
    const { key } = getEncumbranceBand(this);
    return [
      ...(this.isOutOfHitPoints ? [localizeKey("Sheet.down")] : []),
      ...(key === "unencumbered" ? [] : [localizeKey(`Encumbrance.${key}`)]),
    ];
  }

  protected override get untrainedSkill(): object {
    return UNTRAINED_SKILL;
  }

  get hasExpertReroll(): boolean {
    return this.expert.enabled || this.class === "expert";
  }

  get effortTerms(): EffortTerm[] {
    return getEffortTerms({
      highestLevel: this.getDisciplineLevel(""),
      metapsionicsLevel: this.getDisciplineLevel("metapsionics"),
      attributeModifier: getMaxModifier(this.attributes, EFFORT_ATTRIBUTES),
    });
  }

  /** A wild talent has no psychic skill, and cannot torch. */
  get canTorch(): boolean {
    return this.getDisciplineLevel("") > UNSKILLED_LEVEL;
  }

  getDisciplineLevel(discipline: Discipline | ""): number {
    const keys = discipline ? [discipline] : DISCIPLINES;
    return Math.max(...keys.map((key) => this.skills[key]?.level ?? UNSKILLED_LEVEL));
  }

  override get initiativeBonus(): number {
    return this.attributes.dex.mod + super.initiativeBonus;
  }

  override get ruleTags(): string[] {
    const hasDiscipline = Object.values(this.skills).some(
      ({ group, level }) => group === "psychic" && level > UNSKILLED_LEVEL,
    );
    return [hasDiscipline || /psychic/i.test(this.class) ? "psychic" : "nonPsychic"];
  }

  override getRuleVariable(path: string): number | undefined {
    if (!SWN_RULE_CATALOG.getVariablePaths(Object.keys(this.skills)).includes(path)) return undefined;
    return foundry.utils.getProperty(this, path) as number;
  }

  /** Derives the limits from the current scores and level, unless the user has overridden them. */
  private calculateLimits(): Limits {
    const strengthBonus = Math.max(0, ...this.wornArmor.map((armor) => armor.strengthBonus));
    const { readied, stowed } = getEncumbranceLimits(this.attributes.str.score + strengthBonus);
    const permanentStrain = sumValues(this.installedCyberware.map(({ strain }) => strain));
    return {
      strain: resolveOverride(this.getSourceValue("strain.max"), this.attributes.con.score) - permanentStrain,
      readied: resolveOverride(this.getSourceValue("readied.max"), readied),
      stowed: resolveOverride(this.getSourceValue("stowed.max"), stowed),
      restHealing: resolveOverride(this.getSourceValue("restHealing"), this.level),
    };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.skills = this.prepareSkills(UNTRAINED_SKILL, (key) => ALL_SKILLS[key] ?? createCustomSkill("int"));
    // Foundry's effects need a target, although `prepareDerivedData` replaces these values.
    this.ac = 0;
    this.attackBonus = 0;
    this.move = 0;
    this.saves = { physical: 0, evasion: 0, mental: 0 };
  }

  override prepareDerivedData(): void {
    for (const [key, attribute] of Object.entries(this.attributes)) {
      attribute.mod = this.applyEffects(
        `attributes.${key}.mod`,
        getAttributeModifier(attribute.score) + attribute.bonus,
      );
    }
    for (const skill of Object.values(this.skills)) {
      skill.level = clampValue(skill.level, UNSKILLED_LEVEL, MAX_SKILL_LEVEL);
      skill.dice = clampValue(skill.dice, MIN_SKILL_DICE, MAX_SKILL_DICE);
    }
    this.prepareHitPoints();
    this.prepareCombatData();
    this.preparePools();
  }

  private prepareCombatData(): void {
    const baseAc = this.applyFixedArmor(calculateArmorClass(this.armorSources, this.attributes.dex.mod));
    this.ac = this.applyEffects("ac", baseAc) + this.getBonus("ac");
    this.attackBonus = this.applyEffects("attackBonus", calculateAttackBonus(this.class, this.level));
    const saves = calculateCharacterSaves(this.level, this.attributes);
    for (const save of SAVES) this.saves[save] = this.applyEffects(`saves.${save}`, saves[save]);
  }

  private preparePools(): void {
    const items = getItemModels(this.parent, PhysicalItemModel);
    for (const location of CARRIED_LOCATIONS) {
      this[location].value = calculateEncumbrance(items.filter((item) => item.location === location));
    }
    const limits = this.calculateLimits();
    for (const key of LIMITED_POOLS) this[key].max = Math.max(0, this.applyEffects(`${key}.max`, limits[key]));
    this.restHealing = Math.max(0, this.applyEffects("restHealing", limits.restHealing));
    this.move = Math.max(0, this.applyEffects("move", getEncumbranceBand(this).move));
    this.prepareEffort();
  }

  protected buildSkillCheck(options: CheckOptions): Check {
    return buildSkillCheck(this, options);
  }

  buildAttack(weapon: WeaponStats, options: CheckOptions): Check {
    return buildCharacterAttack(this, weapon, options);
  }

  getDamageBonus(attack: Check | undefined): number {
    return attack?.modifiers.find(({ kind }) => kind === "attribute")?.value ?? 0;
  }

  protected override getGameControls(options: CheckOptions, check: Check): (DialogControl | ControlOption)[] {
    const attributes = ATTRIBUTES.map(
      (key) => [key, `${getAttributeLabel(key)} ${formatSigned(this.attributes[key].mod)}`] as const,
    );
    const attributeControls = check.attribute ? [createChipControl("attribute", check.attribute, attributes)] : [];
    const sharedControls = super.getGameControls(options, check);
    if (check.kind !== "skill") return [...attributeControls, ...sharedControls];

    const diceControl = {
      ...createChipControl("dice", check.pool.count, DICE_POOL_OPTIONS),
      isCollapsed: check.pool.count === MIN_SKILL_DICE && !options.dice,
    };
    return [...attributeControls, createToggleOption("peripheral", options.peripheral), ...sharedControls, diceControl];
  }

  /** A focus's reroll is spent first, because the Expert's applies to any skill. */
  override findRerollOption(check: Check): PostRollOption | undefined {
    const focusOption = super.findRerollOption(check);
    if (focusOption) return focusOption;
    if (check.kind !== "skill" || !this.hasExpertReroll || this.expert.used) return undefined;
    return { label: localizeKey("Class.expert"), cost: this.buildAssignment("expert.used", true) };
  }

  override buildRecipientCost(amount: number): ResourceChange[] {
    const { value, max } = this.strain;
    if (value + amount > max) throwUserError("strainExceeded", { name: this.parent.name, amount, value, max });
    return [this.buildAddition("strain.value", amount)];
  }

  override getRecoveryChanges(period: RecoveryPeriod): ResourceChange[] {
    const sceneChanges = [this.buildReset("expert.used", false), ...super.getRecoveryChanges(period)];
    if (period === "scene") return sceneChanges;
    return [
      this.buildAddition("hp.value", Math.floor(this.restHealing)),
      this.buildAddition("strain.value", -1),
      ...sceneChanges,
    ];
  }
}
