import { type ControlOption, createToggleOption, type DialogControl } from "../../../actor/dialog-controls.ts";
import { getWorldSkills } from "../../../config/settings.ts";
import { updateDocument } from "../../../foundry/documents.ts";
import {
  createIntegerField,
  createKeyedSchemaField,
  createOverrideField,
  createSchemaField,
  createSignedIntegerField,
  createStringField,
  type DataSchema,
  resolveOverride,
} from "../../../foundry/fields.ts";
import { rollFormula, validateFormula, validateFormulaUpdate } from "../../../foundry/formulas.ts";
import type { CheckOptions } from "../../../rules/check-options.ts";
import type { Check } from "../../../rules/check.ts";
import { sumRuleAmounts } from "../../../rules/item-rules.ts";
import { clampValue } from "../../../rules/math.ts";
import { SwnActorModel } from "../actor-model.ts";
import { createEffortField } from "../psychic/psychic.ts";
import { NPC_HIT_DIE_SIDES } from "../rules/advancement.ts";
import { buildNpcAttack, calculateArmorClass, UNARMORED_AC, type WeaponStats } from "../rules/combat.ts";
import { type Discipline, type EffortTerm, getNpcEffortTerms } from "../rules/effort.ts";
import { SWN_RULE_CATALOG } from "../rules/rule-catalog.ts";
import { buildMoraleCheck, buildReactionCheck, calculateNpcSave, SAVES } from "../rules/saves.ts";
import { buildNpcCheck } from "../rules/skill-check.ts";
import { ALL_SKILLS, MAX_SKILL_LEVEL, UNSKILLED_LEVEL } from "../rules/skills.ts";

export class SwnNpcModel extends SwnActorModel {
  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "MOB.Model.SwnNpc"];

  declare skillBonus: number;
  declare hitDice: number;
  /** If not blank, it replaces the hit dice when a token's hit points are rolled. */
  declare hpFormula: string;
  declare damageBonus: number;
  declare attacks: number;
  declare morale: number;
  declare move: string;
  /** Its skill level in the disciplines of its techniques. */
  declare psychicLevel: number;

  static override defineSchema(): DataSchema {
    return {
      skillBonus: createIntegerField(1, -20, 20),
      hitDice: createIntegerField(1, 0, 99),
      hpFormula: createStringField(),
      hp: createSchemaField({ value: createIntegerField(), max: createIntegerField() }),
      ac: createOverrideField(),
      attackBonus: createSignedIntegerField(),
      damageBonus: createSignedIntegerField(),
      attacks: createIntegerField(1),
      saves: createKeyedSchemaField(SAVES, createOverrideField),
      morale: createIntegerField(7, 2, 12),
      move: createStringField(),
      effort: createEffortField(),
      psychicLevel: createOverrideField(MAX_SKILL_LEVEL),
      ...super.defineSchema(),
    };
  }

  override get usesFlatBonus(): boolean {
    return true;
  }

  /** An NPC has no class, so it meets both conditions. */
  override get ruleTags(): string[] {
    return ["psychic", "nonPsychic"];
  }

  /** Its hit dice stand for the level, and its skill bonus for each skill's level. It has no attribute modifiers. */
  override getRuleVariable(path: string): number | undefined {
    if (!SWN_RULE_CATALOG.getVariablePaths(Object.keys(this.skills)).includes(path)) return undefined;
    if (path === "level") return this.hitDice;
    return path.startsWith("skills.") ? this.skillLevel : 0;
  }

  private get skillLevel(): number {
    return clampValue(this.skillBonus, 0, MAX_SKILL_LEVEL);
  }

  get effortTerms(): EffortTerm[] {
    return this.techniques.length ? getNpcEffortTerms(this.hitDice) : [];
  }

  /** It has no scores to lose. */
  get canTorch(): boolean {
    return false;
  }

  getDisciplineLevel(discipline: Discipline | ""): number {
    const isKnown = this.techniques.some((technique) => !discipline || technique.discipline === discipline);
    return isKnown ? this.psychicLevel : UNSKILLED_LEVEL;
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    // Each skill is copied, so that an effect on it does not change the shared definition.
    const skills = Object.entries({ ...ALL_SKILLS, ...getWorldSkills(this.ruleset) });
    this.skills = Object.fromEntries(skills.map(([key, skill]) => [key, { ...skill, bonus: 0 }]));
    for (const save of SAVES) this.saves[save] = resolveOverride(this.saves[save], calculateNpcSave(this.hitDice));
    this.psychicLevel = resolveOverride(this.psychicLevel, this.skillLevel);
    // Foundry's effects need a number, although `prepareDerivedData` replaces it.
    this.ac = resolveOverride(this.ac, UNARMORED_AC);
  }

  override prepareDerivedData(): void {
    // An item's formula can read `@skills.<key>.level`, whoever uses the item.
    for (const skill of Object.values(this.skills)) Object.assign(skill, { level: this.skillLevel });
    this.prepareHitPoints();
    const derivedAc = this.applyFixedArmor(calculateArmorClass(this.armorSources, 0));
    const baseAc = resolveOverride(this.getSourceValue("ac"), derivedAc);
    this.ac = this.applyEffects("ac", baseAc) + this.getBonus("ac");
    this.prepareEffort();
  }

  protected override buildIntrinsicCheck(options: CheckOptions): Check {
    if (options.roll === "morale") return buildMoraleCheck(this.morale, options);
    if (options.roll === "reaction") return buildReactionCheck(options);
    return super.buildIntrinsicCheck(options);
  }

  protected buildSkillCheck(options: CheckOptions): Check {
    return buildNpcCheck(this.skillBonus, this.skills, options);
  }

  buildAttack(weapon: WeaponStats, options: CheckOptions): Check {
    return buildNpcAttack(this.attackBonus, weapon, options);
  }

  getDamageBonus(): number {
    return this.damageBonus;
  }

  protected override getGameControls(options: CheckOptions, check: Check): (DialogControl | ControlOption)[] {
    const sharedControls = super.getGameControls(options, check);
    if (check.kind !== "skill") return sharedControls;
    return [{ ...createToggleOption("fitsRole", options.fitsRole ?? true), isPrimary: true }, ...sharedControls];
  }

  protected override async _preUpdate(changes: object, options: object): Promise<boolean> {
    return validateFormulaUpdate(changes, "system.hpFormula", this.parent) && super._preUpdate(changes, options);
  }

  async rollHitPoints(): Promise<void> {
    validateFormula(this.hpFormula, this.parent);
    const formula = this.hpFormula || (this.hitDice ? `${this.hitDice}d${NPC_HIT_DIE_SIDES}` : "1");
    const { total } = await rollFormula(formula, this.parent.getRollData(), false);
    const max = Math.max(1, total);
    const value = Math.max(1, max + sumRuleAmounts(this.getPathRules("hp.max")));
    await updateDocument(this.parent, { "system.hp": { value, max } });
  }
}
