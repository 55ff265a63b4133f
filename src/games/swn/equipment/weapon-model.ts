import type { CheckContext } from "../../../actor/check-context.ts";
import { getEffectNames } from "../../../actor/effect-modifiers.ts";
import { getEnabledRules } from "../../../actor/rule-modifiers.ts";
import type { Ruleset } from "../../../config/rulesets.ts";
import {
  createBooleanField,
  createChoiceField,
  createIntegerField,
  createKeyedSchemaField,
  createOverrideField,
  createSchemaField,
  createSignedIntegerField,
  createStringField,
  type DataSchema,
} from "../../../foundry/fields.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import type { ItemRowAction, SkillFields } from "../../../item/model.ts";
import { PhysicalItemModel } from "../../../item/physical-model.ts";
import type { ResourceChange } from "../../../resources/resource-model.ts";
import type { Check } from "../../../rules/check.ts";
import type { DamageSpec, ResourcePool } from "../../../rules/damage.ts";
import { throwUserError } from "../../../rules/user-error.ts";
import { SwnActorModel } from "../actor-model.ts";
import { AMMUNITION_KINDS, type AmmunitionKind } from "../rules/ammunition.ts";
import { ATTRIBUTES } from "../rules/attributes.ts";
import { getWeaponTags } from "../rules/rule-catalog.ts";
import { SAVES } from "../rules/saves.ts";
import { calculateWeaponDamage } from "../rules/weapon-damage.ts";
import { SWN_RULESET } from "../ruleset.ts";
import { buildReloadAction } from "./reload.ts";

export const WEAPON_TRAITS = ["light", "burst", "suppress", "energy", "heavy", "nonLethal"] as const;

export class SwnWeaponModel extends PhysicalItemModel {
  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "MOB.Model.SwnWeapon"];
  static override RESOURCE_PATHS = [...super.RESOURCE_PATHS, "ammo.value"];

  declare skill: string;
  declare attribute: string;
  declare hitBonus: number;
  /** A null `ac` means that the Shock applies to any AC. */
  declare shock: { damage: number; ac: number | null };
  /** A `max` of 0 means that the weapon needs no ammunition. With a blank `kind`, reloading needs no stock. */
  declare ammo: ResourcePool & { kind: AmmunitionKind | "" };
  declare range: string;
  declare traits: Record<(typeof WEAPON_TRAITS)[number], boolean>;
  /** A character adds the level of `skill` to the damage, as in an unarmed attack. */
  declare addsSkill: boolean;
  /** Each attack decrements `quantity`. */
  declare consumable: boolean;

  static override defineSchema(): DataSchema {
    return {
      skill: createStringField("shoot"),
      attribute: createChoiceField(ATTRIBUTES, "Attribute", "dex"),
      formula: createStringField("1d6"),
      hitBonus: createSignedIntegerField(),
      shock: createSchemaField({ damage: createIntegerField(), ac: createOverrideField() }),
      ammo: createSchemaField({
        value: createIntegerField(),
        max: createIntegerField(),
        kind: createChoiceField(AMMUNITION_KINDS, "AmmunitionKind"),
      }),
      range: createStringField(),
      traits: createKeyedSchemaField(WEAPON_TRAITS, createBooleanField),
      addsSkill: createBooleanField(),
      consumable: createBooleanField(),
      save: createChoiceField(SAVES, "Save"),
      ...super.defineSchema(),
    };
  }

  get ruleset(): Ruleset {
    return SWN_RULESET;
  }

  override get isStackable(): boolean {
    return this.consumable;
  }

  override get skillFields(): SkillFields {
    return { skill: "key" };
  }

  override get ruleTags(): string[] {
    return getWeaponTags(this.skill);
  }

  get summaryParts(): (string | false)[] {
    const { damage, ac } = this.shock;
    const shock = damage > 0 && localizeKey("MinimumDamage.swn.summary", { amount: damage, maxDifficulty: ac ?? "–" });
    return [this.damageSummary, shock, this.range, ...this.traitLabels];
  }

  get traitLabels(): string[] {
    return WEAPON_TRAITS.filter((trait) => this.traits[trait]).map((trait) =>
      localizeKey(`Model.SwnWeapon.FIELDS.traits.${trait}.label`),
    );
  }

  override get costLabel(): string {
    if (this.consumable) return localizeKey("ItemCard.consumed");
    return this.ammo.max ? localizeKey("ItemCard.oneShot") : "";
  }

  override get activation(): "check" {
    return "check";
  }

  override get rowActions(): ItemRowAction[] {
    return this.ammo.max ? [buildReloadAction(this), ...super.rowActions] : super.rowActions;
  }

  override buildCheck(context: CheckContext): Check {
    if (!(context.roller instanceof SwnActorModel)) return super.buildCheck(context);
    const { parent, skill, attribute, hitBonus, traits } = this;
    const stats = { name: parent.name, skill, attribute, hitBonus, isLight: traits.light };
    return context.roller.buildAttack(stats, context.options);
  }

  override getCosts(): ResourceChange[] {
    if (!this.quantity) throwUserError("noneLeft", { name: this.parent.name });
    if (this.consumable) return [this.buildPayment("quantity", 1)];
    if (!this.ammo.max) return [];
    if (!this.ammo.value) throwUserError("noAmmo", { name: this.parent.name });
    return [this.buildPayment("ammo.value", 1)];
  }

  override getDamageSpec(context: CheckContext, attack?: Check): DamageSpec | undefined {
    const { roller } = context;
    const spec = super.getDamageSpec(context, attack);
    if (!spec || !(roller instanceof SwnActorModel)) return spec;
    const skillLevel = this.addsSkill ? attack?.modifiers.find(({ kind }) => kind === "skill")?.value : 0;
    const stats = {
      formula: spec.formula,
      shock: this.shock,
      bonus: roller.getDamageBonus(attack) + roller.getBonus("damage"),
      skillBonus: skillLevel ?? 0,
      effectNames: getEffectNames(roller.parent, ["bonus.damage", "damageBonus"]),
    };
    const rules = getEnabledRules(context, { kind: "attack", skill: attack?.skill });
    return { ...spec, ...calculateWeaponDamage(stats, rules) };
  }
}
