import type { PartyStat } from "../../../actor/base-model.ts";
import {
  createChoiceField,
  createIntegerField,
  createSchemaField,
  createStringField,
  type DataSchema,
} from "../../../foundry/fields.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import type { ResourceChange } from "../../../resources/resource-model.ts";
import { OsrActorModel } from "../actor-model.ts";
import { createDerivedPoolField, type DerivedPool, preparePool } from "../derived-pool.ts";
import {
  calculateMaxHitPoints,
  calculateMaxMagicPoints,
  type Caster,
  CASTER_ATTRIBUTES,
  STARTING_FATE,
} from "../rules/advancement.ts";
import { isAtDeathsDoor } from "../rules/combat.ts";

export class OsrHeroModel extends OsrActorModel {
  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "MOB.Model.OsrHero"];
  static override RESOURCE_PATHS = [...super.RESOURCE_PATHS, "fate.value", "gold"];
  static override COUNTER_PATHS = [...super.COUNTER_PATHS, "gold"];

  declare hp: DerivedPool;
  declare mp: DerivedPool;
  declare origin: string;
  declare class: string;
  declare kit: string;
  declare caster: Caster;
  declare fate: { value: number };
  declare gold: number;

  static override defineSchema(): DataSchema {
    return {
      hp: createDerivedPoolField(),
      mp: createDerivedPoolField(),
      fate: createSchemaField({ value: createIntegerField(STARTING_FATE, 0, 99) }),
      origin: createStringField(),
      class: createStringField(),
      kit: createStringField(),
      languages: createStringField(),
      storyHooks: createStringField(),
      gold: createIntegerField(0, -1e12, 1e12),
      caster: createChoiceField(Object.keys(CASTER_ATTRIBUTES), "Caster", "other"),
      ...super.defineSchema(),
    };
  }

  override get isPlayerCharacter(): boolean {
    return true;
  }

  override get moneyPath(): string {
    return "gold";
  }

  override get partyStats(): PartyStat[] {
    const { hp, ap, mp, wounds, fate, gold } = this;
    return [
      { label: localizeKey("PartyStat.hp"), ...hp, isCritical: this.isOutOfHitPoints },
      { label: localizeKey("PartyStat.ap"), ...ap },
      { label: localizeKey("PartyStat.mp"), ...mp },
      { label: localizeKey("PartyStat.wounds"), value: wounds, isCritical: wounds > 0 },
      { label: localizeKey("PartyStat.fate"), value: fate.value },
      { label: localizeKey("PartyStat.gold"), value: gold, isCritical: gold < 0 },
    ];
  }

  override get derivedConditions(): string[] {
    return isAtDeathsDoor(this) ? [localizeKey("Sheet.deathsDoor")] : [];
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    preparePool(this.parent, "hp", calculateMaxHitPoints(this.attributes));
    preparePool(this.parent, "mp", calculateMaxMagicPoints(this.attributes, this.caster));
  }

  override findFateCost(): ResourceChange | undefined {
    if (this.getSourceValue("fate.value") <= 0) return undefined;
    return this.buildPayment("fate.value", 1);
  }
}
