import { CHECK_KINDS } from "../config/check-kinds.ts";
import { getAttributeLabel } from "../config/labels.ts";
import { getWorldSkills } from "../config/settings.ts";
import { getSourceProperty, type UpdateData } from "../foundry/documents.ts";
import { getPublicName } from "../foundry/tokens.ts";
import type { ResourceChange } from "../resources/resource-model.ts";
import type { CheckOptions } from "../rules/check-options.ts";
import type { Check } from "../rules/check.ts";
import type { ResourcePool } from "../rules/damage.ts";
import { roundEffectResult } from "../rules/effect-changes.ts";
import { findLargestRule, sumRuleAmounts } from "../rules/item-rules.ts";
import type { SkillDefinition, SkillMap } from "../rules/skills.ts";
import { catchUserError, throwUserError, UserError } from "../rules/user-error.ts";
import { BaseActorModel, findActorModel } from "./base-model.ts";
import type { CheckContext, Defense, OtherParticipants } from "./check-context.ts";
import type { CheckSource } from "./check-source.ts";
import {
  type ControlOption,
  createChipControl,
  createSourceSwitch,
  createSwitchGroup,
  type DialogControl,
} from "./dialog-controls.ts";
import { addEffectNames, type EffectPaths } from "./effect-modifiers.ts";
import { applyModifierSources, collectModifiers } from "./modifiers.ts";

/** The keys below `system.bonus` in every game, besides those of the check kinds. */
const COMMON_BONUS_KEYS = ["damage", "initiative"];

/** A way to change a finished roll, and the change that pays for it. */
export interface PostRollOption {
  label: string;
  cost: ResourceChange;
}

/** An actor with skills and hit points, which rolls checks and takes damage. */
export abstract class CreatureModel extends BaseActorModel implements CheckSource {
  static override LOCALIZATION_PREFIXES = ["MOB.Model.Creature"];
  static override RESOURCE_PATHS: readonly string[] = ["hp.value"];

  declare skills: SkillMap;
  declare hp: ResourcePool;
  /** Targets for Active Effects. They are never stored. */
  declare bonus: Record<string, number>;

  /** A maximum of 0 means that the hit points are not rolled yet. */
  get isOutOfHitPoints(): boolean {
    return this.hp.max > 0 && this.hp.value <= 0;
  }

  get initiativeBonus(): number {
    return this.getBonus("initiative") + sumRuleAmounts(this.getPathRules("initiative"));
  }

  /** The dice of the initiative roll, of which the best counts if a rule grants several. */
  get initiativeDice(): string {
    const { initiativeDie } = this.ruleset;
    const count = findLargestRule(this.getActiveRules(), "initiativeRolls")?.amount ?? 1;
    return count > 1 ? `${initiativeDie.replace(/^\d*/, `${count}`)}kh` : initiativeDie;
  }

  get initiativeFormula(): string {
    return `${this.initiativeDice} + ${this.initiativeBonus}`;
  }

  get usesFlatBonus(): boolean {
    return false;
  }

  /** The stored fields of a skill that has not been learned. */
  protected get untrainedSkill(): object {
    return {};
  }

  /** Builds a check that uses no item, without the modifiers of items and effects. */
  protected abstract buildIntrinsicCheck(options: CheckOptions): Check;

  /** Returns the game's controls. Each bare `ControlOption` joins the dialog's group of switches. */
  protected abstract getGameControls(options: CheckOptions, check: Check): (DialogControl | ControlOption)[];

  /** Returns the paths whose effects change `check` without adding a modifier. */
  protected abstract getEffectPaths(check: Check): EffectPaths;

  abstract getDefense(): Defense;

  override prepareBaseData(): void {
    super.prepareBaseData();
    const checkKeys = CHECK_KINDS.values.flatMap(({ bonusKey }) => bonusKey ?? []);
    const keys = [...COMMON_BONUS_KEYS, ...checkKeys, ...(this.ruleset.bonusKeys ?? [])];
    this.bonus = Object.fromEntries(keys.map((key) => [key, 0]));
  }

  /** Read `bonus` through this, because an effect can make it fractional at any stage of preparation. */
  getBonus(key: string): number {
    return roundEffectResult(this.bonus[key] ?? 0);
  }

  /** Merges the stored skills over the world's. `defineUnlistedSkill` defines a stored skill that the world lacks. */
  protected prepareSkills<Training extends object>(
    untrainedSkill: Training,
    defineUnlistedSkill: (key: string, base: string) => SkillDefinition,
  ): Record<string, SkillDefinition & Training> {
    const worldSkills = getWorldSkills(this.ruleset);
    const storedSkills = getSourceProperty(this.parent, "system.skills") as Record<string, Partial<SkillDefinition>>;
    const keys = new Set([...Object.keys(worldSkills), ...Object.keys(storedSkills)]);
    return Object.fromEntries(
      [...keys].map((key) => {
        const { attribute, label, ...training } = storedSkills[key] ?? {};
        const definition = worldSkills[key] ?? defineUnlistedSkill(key, training.base ?? "");
        const overrides = { attribute: attribute || definition.attribute, label: label || definition.label };
        return [key, { ...definition, ...untrainedSkill, ...training, ...overrides, bonus: 0 }];
      }),
    );
  }

  getSourceSkill(key: string): Partial<this["skills"][string]> {
    return { ...this.untrainedSkill, ...(getSourceProperty(this.parent, `system.skills.${key}`) ?? {}) };
  }

  /** The changes also store the label of a skill that the GM added, so that it survives removal from the world. */
  buildSkillUpdate(key: string, changes: object): UpdateData {
    const label = this.skills[key]?.label ?? "";
    return { [`system.skills.${key}`]: { attribute: "", label, base: "", ...this.getSourceSkill(key), ...changes } };
  }

  /** Builds the change that a hit of `amount` makes. */
  buildDamage(amount: number): ResourceChange {
    return this.buildAddition("hp.value", -amount);
  }

  /** Builds the changes that pay `amount` of a `RecipientCost`, or none if this type has no such resource. Throws if it cannot pay. */
  buildRecipientCost(_amount: number): ResourceChange[] {
    return [];
  }

  createCheckContext(options: CheckOptions, { itemOwner = this, target }: OtherParticipants = {}): CheckContext {
    return { roller: this, itemOwner, target, options };
  }

  protected buildBaseCheck(context: CheckContext): Check {
    const item = context.itemOwner.findUsedItem(context.options);
    return item ? item.buildCheck(context) : this.buildIntrinsicCheck(context.options);
  }

  buildCheck(options: CheckOptions, participants?: OtherParticipants): Check {
    const context = this.createCheckContext(options, participants);
    const baseCheck = this.buildBaseCheck(context);
    const check = applyModifierSources(baseCheck, collectModifiers(context, baseCheck), options);
    return addEffectNames(this.parent, check, this.getEffectPaths(check));
  }

  getControls(options: CheckOptions, participants?: OtherParticipants): DialogControl[] {
    // A skill that requires training still shows its controls, so that the player can select another.
    const context = this.createCheckContext({ ...options, trainedOnly: false }, participants);
    const baseCheck = catchUserError(() => this.buildBaseCheck(context));
    if (baseCheck instanceof UserError) {
      const attributes = this.ruleset.attributes.map((key) => [key, getAttributeLabel(key)] as const);
      return baseCheck.code === "nothingToRoll" ? [createChipControl("attribute", undefined, attributes)] : [];
    }
    const sources = collectModifiers(context, baseCheck);
    const entries = [
      ...this.getGameControls(options, applyModifierSources(baseCheck, sources, options)),
      ...sources.filter(({ isFixed }) => !isFixed).map((source) => createSourceSwitch(options, source)),
    ];
    const controls = entries.filter((entry) => "kind" in entry);
    const switches = createSwitchGroup(entries.filter((entry) => "change" in entry));
    return [...controls, switches].filter((control) => control.options.length);
  }

  getCosts(options: CheckOptions, participants?: OtherParticipants): ResourceChange[] {
    const context = this.createCheckContext(options, participants);
    return context.itemOwner.findUsedItem(options)?.getCosts(context) ?? [];
  }

  /** Returns the reroll that this actor can spend on a failed `check`. */
  findRerollOption(_check: Check): PostRollOption | undefined {
    return undefined;
  }
}

export function findCreatureModel(actor: unknown): CreatureModel | undefined {
  const model = findActorModel(actor);
  return model instanceof CreatureModel ? model : undefined;
}

export function requireCreatureModel(actor: unknown): CreatureModel {
  const model = findCreatureModel(actor);
  if (!model) throwUserError("notAnActor");
  return model;
}

export function requireOwnedCreature(actor: unknown): CreatureModel {
  const model = requireCreatureModel(actor);
  if (!model.parent.isOwner) throwUserError("notOwner", { name: getPublicName(model.parent) });
  return model;
}
