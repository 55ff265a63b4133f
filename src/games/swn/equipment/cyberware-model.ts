import type { Ruleset } from "../../../config/rulesets.ts";
import {
  createBooleanField,
  createIntegerField,
  createOverrideField,
  type DataSchema,
} from "../../../foundry/fields.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import type { ItemRowAction } from "../../../item/model.ts";
import { PhysicalItemModel } from "../../../item/physical-model.ts";
import type { ResourcePool } from "../../../rules/damage.ts";
import { throwUserError } from "../../../rules/user-error.ts";
import { SWN_RULESET } from "../ruleset.ts";

export class CyberwareModel extends PhysicalItemModel {
  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "MOB.Model.Cyberware"];

  /** Permanent System Strain, which lowers its owner's maximum while `installed` is true. */
  declare strain: number;
  declare installed: boolean;
  /** If not null, it sets AC as a suit of armor does. */
  declare ac: number | null;

  static override defineSchema(): DataSchema {
    return {
      strain: createIntegerField(1),
      installed: createBooleanField(),
      ac: createOverrideField(),
      ...super.defineSchema(),
      encumbrance: createIntegerField(),
    };
  }

  get ruleset(): Ruleset {
    return SWN_RULESET;
  }

  override get isStackable(): boolean {
    return false;
  }

  override get isTradable(): boolean {
    return !this.installed;
  }

  override get isActive(): boolean {
    return this.installed && this.quantity > 0;
  }

  override get rowActions(): ItemRowAction[] {
    const toggle = this.buildToggle("installed", localizeKey(this.installed ? "Item.installed" : "Item.install"));
    const runCommand = (): ReturnType<ItemRowAction["runCommand"]> => {
      if (!this.installed) this.validateStrain();
      return toggle.runCommand();
    };
    return [{ ...toggle, runCommand }];
  }

  /** Its new owner must install it, which checks the Strain. */
  override get copyOverrides(): object {
    return { installed: false };
  }

  /** Throws if installing it would take its owner past the maximum System Strain. An NPC has none. */
  private validateStrain(): void {
    const pool = foundry.utils.getProperty(this.parent, "actor.system.strain") as ResourcePool | undefined;
    const available = pool ? Math.max(0, pool.max - pool.value) : Infinity;
    if (this.strain > available)
      throwUserError("tooMuchStrain", { name: this.parent.name, strain: this.strain, available });
  }

  get summaryParts(): (string | false)[] {
    return [
      localizeKey("Item.strain", { strain: this.strain }),
      this.ac !== null && localizeKey("Item.ac", { ac: this.ac }),
    ];
  }
}
