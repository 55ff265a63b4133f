import type { CheckContext } from "../../actor/check-context.ts";
import { createBooleanField, createIntegerField, createStringField, type DataSchema } from "../../foundry/fields.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { PhysicalItemModel } from "../../item/physical-model.ts";
import type { ResourceChange } from "../../resources/resource-model.ts";
import type { DamageSpec } from "../../rules/damage.ts";
import { throwUserError } from "../../rules/user-error.ts";

export class GearModel extends PhysicalItemModel {
  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "MOB.Model.Gear"];

  /** Each use decrements `quantity`. */
  declare consumable: boolean;
  /** The System Strain of whoever receives the result of `formula`. */
  declare strain: number;

  static override defineSchema(): DataSchema {
    return {
      formula: createStringField(),
      heals: createBooleanField(),
      strain: createIntegerField(),
      consumable: createBooleanField(),
      target: createStringField(),
      ...super.defineSchema(),
    };
  }

  get ruleset(): null {
    return null;
  }

  get summaryParts(): string[] {
    return [this.damageSummary];
  }

  override get costLabel(): string {
    return this.consumable ? localizeKey("ItemCard.consumed") : "";
  }

  override get activation(): "card" | null {
    return this.formula || this.consumable ? "card" : null;
  }

  override getDamageSpec(context: CheckContext): DamageSpec | undefined {
    const spec = super.getDamageSpec(context);
    if (!spec || !this.strain || !context.itemOwner.ruleset.hasStrain) return spec;
    return { ...spec, recipientCost: { amount: this.strain, amountAtZeroHp: this.strain } };
  }

  override getCosts(): ResourceChange[] {
    if (!this.consumable) return [];
    if (!this.quantity) throwUserError("noneLeft", { name: this.parent.name });
    return [this.buildPayment("quantity", 1)];
  }
}
