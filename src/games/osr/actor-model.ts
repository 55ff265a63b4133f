import { applyEffectsToDerivedValue } from "../../actor/active-effect.ts";
import { findActorModel, type RecoveryPeriod } from "../../actor/base-model.ts";
import type { Defense, OtherParticipants } from "../../actor/check-context.ts";
import { CreatureModel } from "../../actor/creature-model.ts";
import type { ControlOption, DialogControl } from "../../actor/dialog-controls.ts";
import { type EffectPaths, getEffectNames } from "../../actor/effect-modifiers.ts";
import { getCheckKindLabel } from "../../config/labels.ts";
import type { Ruleset } from "../../config/rulesets.ts";
import { getWorldSkills } from "../../config/settings.ts";
import { findActorByUuid } from "../../foundry/documents.ts";
import {
  createBooleanField,
  createChoiceField,
  createIntegerField,
  createKeyedSchemaField,
  createRecordField,
  createSchemaField,
  createStringArrayField,
  createStringField,
  type DataSchema,
  getFieldMax,
} from "../../foundry/fields.ts";
import { getItemModels } from "../../item/model.ts";
import type { ResourceChange } from "../../resources/resource-model.ts";
import type { CheckOptions } from "../../rules/check-options.ts";
import type { Check } from "../../rules/check.ts";
import type { ResourcePool } from "../../rules/damage.ts";
import { sumValues } from "../../rules/math.ts";
import { type PoolLimit, resolvePoolValue } from "../../rules/resource-operations.ts";
import { createCustomSkill, findSkillKey, requireSkill } from "../../rules/skills.ts";
import { throwUserError } from "../../rules/user-error.ts";
import type { OsrDamageOperation } from "./damage-operation.ts";
import { createDerivedPoolField, type DerivedPool, isDerivedPool, preparePool } from "./derived-pool.ts";
import { buildOsrControls } from "./dialog-controls.ts";
import { OsrArmorModel } from "./equipment/armor-model.ts";
import { getRestHealing } from "./rules/advancement.ts";
import { requireStoryTag, type StoryTagStats } from "./rules/base-check.ts";
import { buildDefenseCheck, calculateSoak, calculateUnsoakedDamage, getInitiativeBonus } from "./rules/combat.ts";
import { buildSceneCheck } from "./rules/scene-check.ts";
import { buildSkillCheck, type HeroStats } from "./rules/skill-check.ts";
import { ATTRIBUTES, type Skill, SKILLS } from "./rules/skills.ts";
import { OSR_RULESET } from "./ruleset.ts";
import { getOptionalRules } from "./settings.ts";
import { StoryTagModel } from "./story-tag/model.ts";

const MAX_RECENT_ADJACENTS = 8;

const UNTRAINED_SKILL = { trained: false, specialized: false };

/** What heroes and NPCs share in OSR+, where both roll in the same way. */
export abstract class OsrActorModel extends CreatureModel implements HeroStats {
  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "MOB.Model.OsrActor"];
  static override RESOURCE_PATHS = [...super.RESOURCE_PATHS, "ap.value", "mp.value", "wounds", "grazed"];
  static override COUNTER_PATHS = ["wounds"];

  declare attributes: HeroStats["attributes"];
  declare skills: Record<string, Skill>;
  declare level: number;
  declare wounds: number;
  declare ap: DerivedPool;
  declare mp: ResourcePool;
  /** `base` is the actor's innate soak. `value` is the highest from any source. */
  declare soak: { base: number; value: number };
  declare grazed: number;
  /** The keys of recently used adjacent skills, latest first. */
  declare adjacents: string[];

  static override defineSchema(): DataSchema {
    return {
      attributes: createKeyedSchemaField(ATTRIBUTES, () =>
        createSchemaField({ score: createIntegerField(0, 0, 99), advantage: createIntegerField(0, -1, 1) }),
      ),
      skills: createRecordField({
        trained: createBooleanField(),
        specialized: createBooleanField(),
        attribute: createChoiceField(ATTRIBUTES, "Attribute"),
        label: createStringField(),
        base: createStringField(),
      }),
      level: createIntegerField(1, 0, 99),
      wounds: createIntegerField(),
      ap: createDerivedPoolField(),
      soak: createSchemaField({ base: createIntegerField() }),
      grazed: createIntegerField(0, 0, 1),
      adjacents: createStringArrayField(),
      ...super.defineSchema(),
    };
  }

  get ruleset(): Ruleset {
    return OSR_RULESET;
  }

  protected override get untrainedSkill(): object {
    return UNTRAINED_SKILL;
  }

  get name(): string {
    return this.parent.name;
  }

  get wornArmor(): OsrArmorModel[] {
    return getItemModels(this.parent, OsrArmorModel).filter(({ isActive }) => isActive);
  }

  /** The worn armor whose `minimumMighty` this actor has. An NPC without scores meets any minimum. */
  get effectiveArmor(): OsrArmorModel[] {
    return this.wornArmor.filter(
      ({ minimumMighty }) => minimumMighty <= this.attributes.mighty.score || this.usesFlatBonus,
    );
  }

  /** What armor and shields add to the cost of each spell. */
  get mpPenalty(): number {
    return sumValues(this.wornArmor.map(({ extraMp }) => extraMp));
  }

  get storyTags(): (StoryTagStats & { isUsed: boolean })[] {
    return getItemModels(this.parent, StoryTagModel).map(({ parent, value, used }) => ({
      id: parent.id ?? parent.name,
      name: parent.name,
      value,
      isUsed: used,
    }));
  }

  override get initiativeBonus(): number {
    return getInitiativeBonus(this) + super.initiativeBonus;
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.skills = this.prepareSkills(UNTRAINED_SKILL, (key, base) => {
      // A specialty has the definition of its base skill.
      if (Object.hasOwn(SKILLS, base)) return requireSkill(getWorldSkills(this.ruleset), base);
      return SKILLS[key] ?? createCustomSkill(this.ruleset.customSkillAttribute);
    });
  }

  override prepareDerivedData(): void {
    const { effectiveArmor } = this;
    preparePool(this.parent, "ap", sumValues(effectiveArmor.map(({ ap }) => ap)));
    const armorSoaks = effectiveArmor.map(({ soak }) => soak);
    const soak = calculateSoak(this.soak.base, armorSoaks, this.ap.value);
    this.soak.value = Math.max(0, applyEffectsToDerivedValue(this.parent, "soak.value", soak));
  }

  override getPoolLimit(path: string): PoolLimit | undefined {
    if (path === "grazed") return { max: getFieldMax(this, path) };
    const limit = super.getPoolLimit(path);
    const isCapped = isDerivedPool(foundry.utils.getProperty(this, path.replace(".value", "")));
    return limit && isCapped ? { ...limit, isCapped } : limit;
  }

  override getSourceValue(path: string): number {
    const limit = this.getPoolLimit(path);
    return limit ? resolvePoolValue(this.getResourceValue(path), limit) : super.getSourceValue(path);
  }

  /** Returns the hero with `uuid` who contributes to a scene check. The default is this actor. */
  requireContributor(uuid: string | undefined): OsrActorModel {
    const model = uuid === undefined ? this : findActorModel(findActorByUuid(uuid));
    if (!(model instanceof OsrActorModel)) throwUserError("notAnActor");
    return model;
  }

  protected buildIntrinsicCheck(options: CheckOptions): Check {
    const rules = getOptionalRules();
    if (options.roll === "defense") {
      const [shield] = this.effectiveArmor.sort((a, b) => b.defense - a.defense);
      return buildDefenseCheck(this, shield && { name: shield.parent.name, defense: shield.defense }, options, rules);
    }
    if (options.roll === "scene") {
      const attributeFrom = this.requireContributor(options.attributeFrom);
      const skillFrom = this.requireContributor(options.skillFrom);
      return buildSceneCheck({ roller: this, attributeFrom, skillFrom }, options, rules);
    }
    if (options.roll ?? options.save) {
      throwUserError("cannotRoll", { name: this.name, roll: getCheckKindLabel(options.roll ?? "save") });
    }
    return buildSkillCheck(this, options, rules);
  }

  /** Also names the effects on the attribute that the GM can restore. */
  override buildCheck(options: CheckOptions, participants?: OtherParticipants): Check {
    const check = super.buildCheck(options, participants);
    const { substitution } = check;
    if (substitution) {
      substitution.defaultSource = getEffectNames(this.parent, [`attributes.${substitution.defaultAttribute}.score`]);
    }
    return check;
  }

  protected getGameControls(options: CheckOptions, check: Check): (DialogControl | ControlOption)[] {
    return buildOsrControls(this, options, check);
  }

  protected getEffectPaths({ attribute = "", skill = "" }: Check): EffectPaths {
    return {
      modifiers: {
        attribute: [`attributes.${attribute}.score`],
        skill: [`skills.${skill}.trained`],
        role: ["skillBonus"],
        wounds: ["wounds"],
      },
      tags: [`skills.${skill}.specialized`, `attributes.${attribute}.advantage`],
    };
  }

  /** Returns the change that spends a fate point, if this actor has one. */
  findFateCost(): ResourceChange | undefined {
    return undefined;
  }

  private getStoryTagCost(idOrName: string): ResourceChange {
    const { id, name } = requireStoryTag(this.storyTags, idOrName);
    const tag = this.requireItem(id);
    if (tag instanceof StoryTagModel && tag.used) throwUserError("tagUsed", { name });
    return tag.buildAssignment("used", true);
  }

  override getCosts(options: CheckOptions, participants?: OtherParticipants): ResourceChange[] {
    const costs = super.getCosts(options, participants);
    if (typeof options.tag === "string") costs.push(this.getStoryTagCost(options.tag));
    if (options.fate) costs.push(this.findFateCost() ?? throwUserError("noFate", { name: this.name }));
    const adjacentKey = options.adjacent && findSkillKey(this.skills, options.adjacent);
    if (adjacentKey) {
      const adjacents = [...new Set([adjacentKey, ...this.adjacents])].slice(0, MAX_RECENT_ADJACENTS);
      costs.push({ document: this.parent, operations: [], changes: { "system.adjacents": adjacents } });
    }
    return costs;
  }

  getDefense(): Defense {
    return { request: { roll: "defense" } };
  }

  override buildDamage(amount: number): ResourceChange {
    const operation: OsrDamageOperation = {
      type: "osrDamage",
      amount,
      hpLimit: this.getPoolLimit("hp.value"),
      apLimit: this.getPoolLimit("ap.value"),
      innateSoak: this.soak.base,
      armorSoak: Math.max(0, ...this.effectiveArmor.map(({ soak }) => soak)),
      soakedAmount: amount - calculateUnsoakedDamage({ soak: this.soak.value, grazed: this.grazed }, amount),
    };
    return { document: this.parent, operations: [operation] };
  }

  override getRecoveryChanges(period: RecoveryPeriod): ResourceChange[] {
    const itemChanges = super.getRecoveryChanges(period);
    if (period === "scene") return itemChanges;
    return [
      this.buildAddition("hp.value", getRestHealing(this)),
      this.buildReset("mp.value", Math.floor(this.mp.max)),
      ...itemChanges,
    ];
  }
}
