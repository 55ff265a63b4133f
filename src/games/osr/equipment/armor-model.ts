import type { Ruleset } from "../../../config/rulesets.ts";
import { updateDocument } from "../../../foundry/documents.ts";
import { createIntegerField, type DataSchema } from "../../../foundry/fields.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { runWithErrorNotification } from "../../../foundry/notifications.ts";
import { PhysicalItemModel } from "../../../item/physical-model.ts";
import { runRelativeEdit } from "../../../resources/relative-edits.ts";
import { findResourceModel } from "../../../resources/resource-model.ts";
import { OSR_RULESET } from "../ruleset.ts";

export class OsrArmorModel extends PhysicalItemModel {
  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "MOB.Model.OsrArmor"];

  declare ap: number;
  declare soak: number;
  /** What a shield adds to defense. */
  declare defense: number;
  /** Added to the MP cost of the wearer's spells. */
  declare extraMp: number;
  /** A wearer with a lower Mighty gets no AP, soak or defense, but still pays `extraMp`. */
  declare minimumMighty: number;

  static override defineSchema(): DataSchema {
    return {
      ap: createIntegerField(),
      soak: createIntegerField(),
      defense: createIntegerField(),
      extraMp: createIntegerField(),
      minimumMighty: createIntegerField(),
      ...super.defineSchema(),
    };
  }

  get ruleset(): Ruleset {
    return OSR_RULESET;
  }

  override get isStackable(): boolean {
    return false;
  }

  /** AP is one pool for all armor, which new armor must fill by its own share, or it would arrive damaged. */
  protected override _onCreate(...[, , userId]: [data: unknown, options: unknown, userId: string]): void {
    const { actor } = this.parent;
    const model = findResourceModel(actor ?? undefined);
    const storedAp = model?.getResourceValue("ap.value");
    if (userId !== game.user.id || !actor || typeof storedAp !== "number" || !this.isReadied) return;
    const { effectiveArmor = [] } = actor.system as { effectiveArmor?: OsrArmorModel[] };
    if (!effectiveArmor.some(({ parent }) => parent.id === this.parent.id) || !this.ap) return;
    const addAp = (): Promise<void> => updateDocument(actor, { "system.ap.value": storedAp + this.ap });
    void runWithErrorNotification(() => runRelativeEdit(actor, "ap.value", addAp));
  }

  get summaryParts(): (string | false)[] {
    return (["ap", "soak", "defense", "extraMp", "minimumMighty"] as const).map(
      (key) => this[key] > 0 && `${localizeKey(`Model.OsrArmor.FIELDS.${key}.label`)} ${this[key]}`,
    );
  }
}
