import { type BaseActorModel, findActorModel } from "../../../actor/base-model.ts";
import type { CheckContext, Defense } from "../../../actor/check-context.ts";
import type { CreatureModel } from "../../../actor/creature-model.ts";
import type { Ruleset } from "../../../config/rulesets.ts";
import {
  createBooleanField,
  createChoiceField,
  createIntegerField,
  createStringField,
  type DataSchema,
} from "../../../foundry/fields.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { ItemModel, type SkillFields } from "../../../item/model.ts";
import type { ResourceChange } from "../../../resources/resource-model.ts";
import type { Check } from "../../../rules/check.ts";
import { findSkillKey } from "../../../rules/skills.ts";
import { throwUserError } from "../../../rules/user-error.ts";
import { OsrActorModel } from "../actor-model.ts";
import { type AttackSource, buildAttackCheck, buildMaleficenceCheck } from "../rules/combat.ts";
import { OSR_RULESET } from "../ruleset.ts";
import { getOptionalRules } from "../settings.ts";

const OPPOSITIONS = ["resistance", "defense", "nothing"] as const;

export class SpellModel extends ItemModel {
  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "MOB.Model.Spell"];

  declare skill: string;
  declare cost: number;
  /** What the target rolls. An unopposed spell needs no check. */
  declare against: (typeof OPPOSITIONS)[number];

  static override defineSchema(): DataSchema {
    return {
      skill: createStringField("sorcery"),
      cost: createIntegerField(1),
      against: createChoiceField(OPPOSITIONS, "SpellOpposition", "resistance"),
      formula: createStringField(),
      heals: createBooleanField(),
      target: createStringField(),
      ...super.defineSchema(),
    };
  }

  get ruleset(): Ruleset {
    return OSR_RULESET;
  }

  override get skillFields(): SkillFields {
    return { skill: "key" };
  }

  get summaryParts(): string[] {
    return [localizeKey("Item.cost", { cost: this.cost }), this.damageSummary];
  }

  override get costLabel(): string {
    const cost = this.calculateCost(findActorModel(this.parent.actor));
    return cost ? localizeKey("Item.cost", { cost }) : "";
  }

  override get saveLabel(): string {
    return this.against === "nothing" ? "" : localizeKey(`SpellOpposition.${this.against}`);
  }

  override get activation(): "card" | "check" {
    return this.against === "nothing" ? "card" : "check";
  }

  override buildCheck(context: CheckContext): Check {
    if (!(context.roller instanceof OsrActorModel)) return super.buildCheck(context);
    const source: AttackSource = { kind: "spell", name: this.parent.name, skill: this.skill, hitBonus: 0 };
    // In the rules, the spell that a target meets with its defense is a maleficence.
    const buildSpellCheck = this.against === "defense" ? buildMaleficenceCheck : buildAttackCheck;
    return buildSpellCheck(context.roller, source, context.options, getOptionalRules());
  }

  /** Includes the extra MP of the armor that `caster` wears. */
  private calculateCost(caster: BaseActorModel | undefined): number {
    return this.cost + (caster instanceof OsrActorModel ? caster.mpPenalty : 0);
  }

  override getCosts({ itemOwner: caster }: CheckContext): ResourceChange[] {
    if (!(caster instanceof OsrActorModel)) return [];
    const cost = this.calculateCost(caster);
    if (cost > caster.mp.value) throwUserError("noMp", { name: this.parent.name, cost, available: caster.mp.value });
    return [caster.buildPayment("mp.value", cost)];
  }

  /** A target resists with the Arcana skill of the spell. */
  override getDefense(target: CreatureModel): Defense {
    if (this.against !== "resistance") return super.getDefense(target);
    const skill = findSkillKey(target.skills, this.skill) ?? "sorcery";
    return { request: { skills: [{ skill }], trainedOnly: false } };
  }
}
