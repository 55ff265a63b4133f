import type { Ruleset } from "../../../config/rulesets.ts";
import { createChoiceField, type DataSchema } from "../../../foundry/fields.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { PhysicalItemModel } from "../../../item/physical-model.ts";
import { AMMUNITION_KINDS, type AmmunitionKind } from "../rules/ammunition.ts";
import { SWN_RULESET } from "../ruleset.ts";

/** The stock from which weapons of the same `kind` are reloaded. */
export class AmmunitionModel extends PhysicalItemModel {
  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "MOB.Model.Ammunition"];

  declare kind: AmmunitionKind;

  static override defineSchema(): DataSchema {
    return { kind: createChoiceField(AMMUNITION_KINDS, "AmmunitionKind", "rounds"), ...super.defineSchema() };
  }

  get ruleset(): Ruleset {
    return SWN_RULESET;
  }

  get summaryParts(): string[] {
    return [localizeKey(`AmmunitionKind.${this.kind}`)];
  }
}
