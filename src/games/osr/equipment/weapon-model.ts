import type { CheckContext } from "../../../actor/check-context.ts";
import { getEffectNames } from "../../../actor/effect-modifiers.ts";
import type { Ruleset } from "../../../config/rulesets.ts";
import { createSignedIntegerField, createStringField, type DataSchema } from "../../../foundry/fields.ts";
import type { SkillFields } from "../../../item/model.ts";
import { PhysicalItemModel } from "../../../item/physical-model.ts";
import type { Check } from "../../../rules/check.ts";
import type { DamageSpec } from "../../../rules/damage.ts";
import { OsrActorModel } from "../actor-model.ts";
import { type AttackSource, buildAttackCheck } from "../rules/combat.ts";
import { OSR_RULESET } from "../ruleset.ts";
import { getOptionalRules } from "../settings.ts";

export class OsrWeaponModel extends PhysicalItemModel {
  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "MOB.Model.OsrWeapon"];

  declare skill: string;
  declare hitBonus: number;

  static override defineSchema(): DataSchema {
    return {
      skill: createStringField("edged"),
      formula: createStringField("1"),
      hitBonus: createSignedIntegerField(),
      ...super.defineSchema(),
    };
  }

  get ruleset(): Ruleset {
    return OSR_RULESET;
  }

  override get isStackable(): boolean {
    return false;
  }

  override get skillFields(): SkillFields {
    return { skill: "key" };
  }

  get summaryParts(): string[] {
    return [this.damageSummary];
  }

  override get activation(): "check" {
    return "check";
  }

  override buildCheck(context: CheckContext): Check {
    if (!(context.roller instanceof OsrActorModel)) return super.buildCheck(context);
    const source: AttackSource = { kind: "attack", name: this.parent.name, skill: this.skill, hitBonus: this.hitBonus };
    return buildAttackCheck(context.roller, source, context.options, getOptionalRules());
  }

  override getDamageSpec(context: CheckContext): DamageSpec | undefined {
    const { roller } = context;
    const spec = super.getDamageSpec(context);
    return (
      spec && {
        ...spec,
        bonus: roller.getBonus("damage"),
        bonusSource: getEffectNames(roller.parent, ["bonus.damage"]),
      }
    );
  }
}
