import type { CheckContext } from "../../../actor/check-context.ts";
import { createIntegerField, createSchemaField, type DataSchema } from "../../../foundry/fields.ts";
import { addModifiers, type Check, createNonZeroModifiers } from "../../../rules/check.ts";
import { OsrActorModel } from "../actor-model.ts";
import { buildD6Check } from "../rules/base-check.ts";
import { ATTRIBUTES } from "../rules/skills.ts";
import { getOptionalRules } from "../settings.ts";

export class OsrNpcModel extends OsrActorModel {
  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "MOB.Model.OsrNpc"];

  declare skillBonus: number;

  static override defineSchema(): DataSchema {
    return {
      skillBonus: createIntegerField(0, -20, 20),
      hp: createSchemaField({ value: createIntegerField(1), max: createIntegerField(1) }),
      mp: createSchemaField({ value: createIntegerField(), max: createIntegerField() }),
      ...super.defineSchema(),
    };
  }

  /** `skillBonus` applies to every roll until the NPC has a score or a trained skill. */
  override get usesFlatBonus(): boolean {
    const hasScore = ATTRIBUTES.some((key) => this.getSourceValue(`attributes.${key}.score`));
    return !hasScore && !Object.keys(this.skills).some((key) => this.getSourceSkill(key).trained);
  }

  /** If the options name nothing to roll, it rolls the die and `skillBonus`. */
  protected override buildBaseCheck(context: CheckContext): Check {
    const { options } = context;
    const roleModifiers = createNonZeroModifiers("role", this.skillBonus);
    const rollName = options.skill ?? options.attribute ?? options.item ?? options.roll ?? options.save;
    if (rollName !== undefined) {
      return addModifiers(super.buildBaseCheck(context), ...(this.usesFlatBonus ? roleModifiers : []));
    }
    const modifiers = [...roleModifiers, ...createNonZeroModifiers("wounds", -this.wounds)];
    return buildD6Check({ modifiers, storyTags: this.storyTags }, options, getOptionalRules());
  }
}
