import type { Ruleset } from "../../../config/rulesets.ts";
import { createChoiceField, createIntegerField, type DataSchema } from "../../../foundry/fields.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { PhysicalItemModel } from "../../../item/physical-model.ts";
import { UNARMORED_AC } from "../rules/combat.ts";
import { SWN_RULESET } from "../ruleset.ts";

export const ARMOR_CATEGORIES = ["primitive", "street", "combat", "powered"] as const;

export class SwnArmorModel extends PhysicalItemModel {
  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "MOB.Model.SwnArmor"];

  declare ac: number;
  declare shieldBonus: number;
  declare category: (typeof ARMOR_CATEGORIES)[number] | "";
  /** Added to the wearer's Str score for encumbrance. */
  declare strengthBonus: number;

  static override defineSchema(): DataSchema {
    return {
      ac: createIntegerField(UNARMORED_AC),
      shieldBonus: createIntegerField(),
      category: createChoiceField(ARMOR_CATEGORIES, "ArmorCategory"),
      strengthBonus: createIntegerField(),
      ...super.defineSchema(),
    };
  }

  get ruleset(): Ruleset {
    return SWN_RULESET;
  }

  override get isStackable(): boolean {
    return false;
  }

  get summaryParts(): (string | false)[] {
    return [
      localizeKey("Item.ac", { ac: this.ac }),
      this.shieldBonus > 0 && localizeKey("Item.shield", { bonus: this.shieldBonus }),
      this.category && localizeKey(`ArmorCategory.${this.category}`),
    ];
  }
}
