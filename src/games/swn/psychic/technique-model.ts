import type { RecoveryPeriod } from "../../../actor/base-model.ts";
import type { CheckContext } from "../../../actor/check-context.ts";
import type { Ruleset } from "../../../config/rulesets.ts";
import type { DataSchema } from "../../../foundry/fields.ts";
import { validateFormulaUpdate } from "../../../foundry/formulas.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import {
  getItemModels,
  ItemModel,
  type ItemRowAction,
  type SkillFields,
  type UseDetails,
  type UseVariant,
} from "../../../item/model.ts";
import type { ResourceChange } from "../../../resources/resource-model.ts";
import { type CheckOptions, isSwitchEnabled, type SaveRequest } from "../../../rules/check-options.ts";
import type { DamageSpec } from "../../../rules/damage.ts";
import { formatSigned } from "../../../rules/math.ts";
import { throwUserError } from "../../../rules/user-error.ts";
import type { Discipline, TimedPeriod } from "../rules/effort.ts";
import {
  type CommitPeriod,
  type ReplacementPeriod,
  resolveCorePeriod,
  resolveTierValue,
  SAVE_MULTIPLIERS,
  TIER_KEYS,
  type Tiers,
} from "../rules/techniques.ts";
import { SWN_RULESET } from "../ruleset.ts";
import { buildCommitChanges, type Commitment, getEndedPeriods } from "./commitments.ts";
import { PSIONIC_SAVE_SWITCH } from "./psionic-save.ts";
import { findPsychic } from "./psychic.ts";
import { defineTechniqueSchema } from "./technique-schema.ts";

/** The key in the `switches` option that selects a technique's alternative use. */
const ALTERNATIVE_SWITCH = "alternative";

export class TechniqueModel extends ItemModel {
  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "MOB.Model.Technique"];
  static override RESOURCE_PATHS = [
    ...super.RESOURCE_PATHS,
    "active",
    "committed.scene",
    "committed.day",
    "isSceneCovered",
  ];

  declare discipline: Discipline | "";
  /** The skill level that is required to learn it. */
  declare level: number;
  declare isCore: boolean;
  /** It works only with another power, so it cannot be a wild talent. `isSurcharge` and `coreCommit` imply that. */
  declare isDependent: boolean;
  /** The names of skills, of which learning it requires one. */
  declare requiredSkills: string;
  /** How long a use commits one point of Effort. `held` lasts while `active` is true. */
  declare commit: CommitPeriod;
  /** One commitment pays for all uses in a scene, while `isSceneCovered` is true. */
  declare coversScene: boolean;
  /** A use is also one of the discipline's core power, and pays for both. */
  declare isSurcharge: boolean;
  /** Replaces `commit` of the owner's core power in this discipline. */
  declare coreCommit: ReplacementPeriod | "";
  /** A second use, unless `label` is blank. It has its own commitment, and does not roll this technique's formula. */
  declare alternative: { label: string; commit: ReplacementPeriod };
  /** The System Strain of the recipient. `mortalStrain` replaces it at 0 HP. */
  declare strain: number;
  declare mortalStrain: number | null;
  declare tiers: Tiers;
  /** The owner's AC while it is active. Neither Dex nor a shield modifies a fixed one. */
  declare armor: { ac: number | null; addsSkill: boolean; isFixed: boolean };
  /** The lowest skill level at which the target may save. */
  declare saveLevel: number;
  declare saveEffect: keyof typeof SAVE_MULTIPLIERS | "";
  /** The target subtracts the user's skill level from the save. */
  declare hasSavePenalty: boolean;
  declare active: boolean;
  /** How many of the owner's committed points it holds. */
  declare committed: Record<TimedPeriod, number>;
  declare isSceneCovered: boolean;

  static override defineSchema(): DataSchema {
    return { ...defineTechniqueSchema(), ...super.defineSchema() };
  }

  get ruleset(): Ruleset {
    return SWN_RULESET;
  }

  override get skillFields(): SkillFields {
    return { requiredSkills: "names" };
  }

  /** The level at which it works. That is at least its own, so that it also works without the skill or an owner. */
  get skillLevel(): number {
    return Math.max(this.level, findPsychic(this.parent.actor)?.getDisciplineLevel(this.discipline) ?? 0);
  }

  /** Null unless it is active and sets an AC. */
  get activeAc(): number | null {
    const { ac, addsSkill } = this.armor;
    return this.active && ac !== null ? ac + (addsSkill ? this.skillLevel : 0) : null;
  }

  private get disciplineTechniques(): TechniqueModel[] {
    const { actor } = this.parent;
    if (!actor || !this.discipline) return [];
    return getItemModels(actor, TechniqueModel).filter(({ discipline }) => discipline === this.discipline);
  }

  /** The core power that a use of this technique also uses. */
  private get augmentedCore(): TechniqueModel | undefined {
    return this.isSurcharge && !this.isCore ? this.disciplineTechniques.find(({ isCore }) => isCore) : undefined;
  }

  private get effectiveCommit(): CommitPeriod {
    if (!this.isCore) return this.commit;
    const replacements = this.disciplineTechniques.filter(({ isCore }) => !isCore).map(({ coreCommit }) => coreCommit);
    return resolveCorePeriod(this.commit, replacements);
  }

  private get effectiveFormula(): string {
    return resolveTierValue(this.tiers, "formula", this.skillLevel) || (this.formula ?? "");
  }

  private get allowsSave(): boolean {
    return Boolean(this.save) && this.skillLevel >= this.saveLevel;
  }

  get summaryParts(): (string | false)[] {
    const { discipline, level, isCore, effectiveFormula: formula } = this;
    const rankKey = isCore ? "Psionics.coreRank" : "Psionics.rank";
    return [
      discipline && localizeKey(rankKey, { discipline: localizeKey(`Skill.${discipline}`), level }),
      this.costLabel || localizeKey("Effort.never"),
      formula && localizeKey(this.heals ? "Item.heals" : "Item.damage", { formula }),
      resolveTierValue(this.tiers, "effect", this.skillLevel),
    ];
  }

  override get costLabel(): string {
    const period = this.effectiveCommit;
    if (this.isSurcharge && !this.isCore) return localizeKey(`Surcharge.${period}`);
    return period === "never" ? "" : localizeKey(`Effort.${period}`);
  }

  override get saveLabel(): string {
    if (!this.allowsSave) return "";
    const hasPenalty = this.hasSavePenalty && this.skillLevel > 0;
    return hasPenalty ? `${super.saveLabel} ${formatSigned(-this.skillLevel)}` : super.saveLabel;
  }

  override get activation(): "card" {
    return "card";
  }

  override get rowActions(): ItemRowAction[] {
    return this.active ? [this.buildToggle("active", localizeKey("Item.release"))] : [];
  }

  override get useVariants(): UseVariant[] {
    const { label } = this.alternative;
    return label ? [{ switchId: ALTERNATIVE_SWITCH, label }] : [];
  }

  private isAlternativeUse(options: CheckOptions): boolean {
    return this.alternative.label !== "" && isSwitchEnabled(options, ALTERNATIVE_SWITCH, false);
  }

  private listOwnCommitments(options: CheckOptions): Commitment[] {
    const isAlternative = this.isAlternativeUse(options);
    const period = isAlternative ? this.alternative.commit : this.effectiveCommit;
    const isPaid = period === "held" ? this.active : !isAlternative && this.coversScene && this.isSceneCovered;
    return period === "never" || isPaid ? [] : [{ period, holder: this }];
  }

  /** Returns the points that a use commits now. Throws if it needs a core power that its owner lacks. */
  listUseCommitments(options: CheckOptions): Commitment[] {
    const core = this.augmentedCore;
    if (this.isSurcharge && !this.isCore && !core) throwUserError("noCorePower", { name: this.parent.name });
    return [...(core?.listOwnCommitments({}) ?? []), ...this.listOwnCommitments(options)];
  }

  override getCosts({ itemOwner, options }: CheckContext): ResourceChange[] {
    const psychic = findPsychic(itemOwner.parent);
    return psychic ? buildCommitChanges(psychic, this.listUseCommitments(options)) : [];
  }

  private formatUseCost(options: CheckOptions): string {
    const labels = this.listUseCommitments(options).map(({ period }) => localizeKey(`Effort.${period}`));
    const isPaid = (this.augmentedCore ?? this).effectiveCommit !== "never" && !this.isAlternativeUse(options);
    return labels.join(" + ") || (isPaid ? localizeKey("Psionics.alreadyCommitted") : "");
  }

  private buildSaveRequest(): SaveRequest | undefined {
    if (!this.save || !this.allowsSave) return undefined;
    const modifier = this.hasSavePenalty && this.skillLevel > 0 ? -this.skillLevel : undefined;
    return { save: this.save, modifier, switches: { [PSIONIC_SAVE_SWITCH]: true } };
  }

  override getUseDetails({ options }: CheckContext): UseDetails {
    const effects = [this.augmentedCore, this].map(
      (model) => model && resolveTierValue(model.tiers, "effect", this.skillLevel),
    );
    return {
      cost: this.formatUseCost(options),
      effect: [this.isAlternativeUse(options) && this.alternative.label, ...effects].filter(Boolean).join(" · "),
      saveRequest: this.buildSaveRequest(),
    };
  }

  private buildOwnDamageSpec(): DamageSpec | undefined {
    const { effectiveFormula: formula, strain, mortalStrain, saveEffect } = this;
    const recipientCost =
      strain || mortalStrain ? { amount: strain, amountAtZeroHp: mortalStrain ?? strain } : undefined;
    // System Strain without a formula is applied as a healing of 0.
    if (!formula) return recipientCost && { formula: "0", bonus: 0, isHealing: true, recipientCost };
    const saveMultipliers = saveEffect && this.allowsSave && !this.heals ? SAVE_MULTIPLIERS[saveEffect] : undefined;
    return { formula, bonus: 0, isHealing: this.heals || undefined, recipientCost, saveMultipliers };
  }

  override getDamageSpec({ options }: CheckContext): DamageSpec | undefined {
    const ownSpec = this.isAlternativeUse(options) ? undefined : this.buildOwnDamageSpec();
    return ownSpec ?? this.augmentedCore?.buildOwnDamageSpec();
  }

  override getRecoveryChanges(period: RecoveryPeriod): ResourceChange[] {
    const heldPeriods = getEndedPeriods(period).filter((key) => this.committed[key] > 0);
    return [
      ...heldPeriods.map((key) => this.buildReset(`committed.${key}`, 0)),
      ...(this.isSceneCovered ? [this.buildReset("isSceneCovered", false)] : []),
    ];
  }

  protected override async _preUpdate(changes: object, options: object): Promise<boolean> {
    const hasValidFormulas = TIER_KEYS.every((key) =>
      validateFormulaUpdate(changes, `system.tiers.${key}.formula`, this.parent.actor),
    );
    return hasValidFormulas && super._preUpdate(changes, options);
  }
}
