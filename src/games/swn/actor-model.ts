import { applyEffectsToDerivedValue } from "../../actor/active-effect.ts";
import type { RecoveryPeriod } from "../../actor/base-model.ts";
import type { Defense } from "../../actor/check-context.ts";
import { CreatureModel, type PostRollOption } from "../../actor/creature-model.ts";
import {
  type ControlOption,
  createSourceSwitch,
  createToggleOption,
  type DialogControl,
  formatSignedOrZero,
} from "../../actor/dialog-controls.ts";
import type { EffectPaths } from "../../actor/effect-modifiers.ts";
import { applyModifierSources } from "../../actor/modifiers.ts";
import { getCheckKindLabel } from "../../config/labels.ts";
import type { Ruleset } from "../../config/rulesets.ts";
import { resolveOverride } from "../../foundry/fields.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { getItemModels } from "../../item/model.ts";
import type { ResourceChange } from "../../resources/resource-model.ts";
import type { CheckOptions } from "../../rules/check-options.ts";
import type { Check } from "../../rules/check.ts";
import { roundEffectResult } from "../../rules/effect-changes.ts";
import { selectRules, sumRuleAmounts } from "../../rules/item-rules.ts";
import { clampValue, createRange, sumValues } from "../../rules/math.ts";
import { throwUserError } from "../../rules/user-error.ts";
import { SwnArmorModel } from "./equipment/armor-model.ts";
import { CyberwareModel } from "./equipment/cyberware-model.ts";
import { FocusModel } from "./focus/model.ts";
import { buildEffortRecovery } from "./psychic/commitments.ts";
import { getPsionicSaveSources } from "./psychic/psionic-save.ts";
import { EFFORT_PATHS, type EffortPool, type Psychic } from "./psychic/psychic.ts";
import { TechniqueModel } from "./psychic/technique-model.ts";
import type { ArmorStats, WeaponStats } from "./rules/combat.ts";
import { calculateAvailableEffort, type Discipline, type EffortTerm, sumEffortTerms } from "./rules/effort.ts";
import { buildSavingThrow, type Saves } from "./rules/saves.ts";
import { CIRCUMSTANCE_LIMIT } from "./rules/skill-check.ts";
import { SWN_RULESET } from "./ruleset.ts";

/** What characters and NPCs share in Stars Without Number. */
export abstract class SwnActorModel extends CreatureModel implements Psychic {
  static override RESOURCE_PATHS = [...super.RESOURCE_PATHS, ...EFFORT_PATHS];

  declare ac: number;
  declare attackBonus: number;
  declare saves: Saves;
  declare effort: EffortPool;

  abstract get effortTerms(): EffortTerm[];

  abstract get canTorch(): boolean;

  abstract getDisciplineLevel(discipline: Discipline | ""): number;

  get ruleset(): Ruleset {
    return SWN_RULESET;
  }

  get wornArmor(): SwnArmorModel[] {
    return getItemModels(this.parent, SwnArmorModel).filter(({ isActive }) => isActive);
  }

  get installedCyberware(): CyberwareModel[] {
    return getItemModels(this.parent, CyberwareModel).filter(({ isActive }) => isActive);
  }

  get techniques(): TechniqueModel[] {
    return getItemModels(this.parent, TechniqueModel);
  }

  /** Returns the active techniques that set an AC, either those with a fixed one or the others. */
  getTechniqueArmor(isFixed: boolean): (ArmorStats & { name: string })[] {
    return this.techniques.flatMap(({ parent, activeAc: ac, armor }) =>
      ac !== null && armor.isFixed === isFixed ? [{ name: parent.name, ac, shieldBonus: 0 }] : [],
    );
  }

  /** Returns `ac`, or a technique's fixed AC if that is higher. */
  protected applyFixedArmor(ac: number): number {
    return Math.max(ac, ...this.getTechniqueArmor(true).map((armor) => armor.ac));
  }

  /** The armor, cyberware, rules and techniques that can set AC. */
  get armorSources(): (ArmorStats & { name: string })[] {
    const armor = this.wornArmor.map(({ parent, ac, shieldBonus }) => ({ name: parent.name, ac, shieldBonus }));
    const implants = this.installedCyberware.flatMap(({ parent, ac }) =>
      ac === null ? [] : [{ name: parent.name, ac, shieldBonus: 0 }],
    );
    const rules = selectRules(this.getActiveRules(), "baseAc");
    return [
      ...armor,
      ...implants,
      ...rules.map(({ name, amount }) => ({ name, ac: amount, shieldBonus: 0 })),
      ...this.getTechniqueArmor(false),
    ];
  }

  /** What rules add to the maximum HP. A stored maximum of 0 means that HP are not rolled yet, so it stays 0. */
  get hitPointBonus(): number {
    return this.getSourceValue("hp.max") ? sumRuleAmounts(this.getPathRules("hp.max")) : 0;
  }

  /** Adds the items' rules on `path` to `derivedValue`, and then applies the effects, so that an Override is final. */
  protected applyEffects(path: string, derivedValue: number): number {
    return applyEffectsToDerivedValue(this.parent, path, derivedValue + sumRuleAmounts(this.getPathRules(path)));
  }

  protected prepareHitPoints(): void {
    if (this.hitPointBonus) this.hp.max = Math.max(1, this.applyEffects("hp.max", this.getSourceValue("hp.max")));
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    // Foundry's effects need a number, although `prepareEffort` replaces it.
    this.effort.max = resolveOverride(this.effort.max, 0);
  }

  /** Call it when the attributes and skills are final. */
  protected prepareEffort(): void {
    const max = resolveOverride(this.getSourceValue("effort.max"), sumEffortTerms(this.effortTerms));
    this.effort.max = Math.max(0, this.applyEffects("effort.max", max));
    this.effort.held = this.techniques.filter(({ active }) => active).length;
    this.effort.value = calculateAvailableEffort(this.effort);
  }

  override getRecoveryChanges(period: RecoveryPeriod): ResourceChange[] {
    return [...buildEffortRecovery(this, period), ...super.getRecoveryChanges(period)];
  }

  protected abstract buildSkillCheck(options: CheckOptions): Check;

  abstract buildAttack(weapon: WeaponStats, options: CheckOptions): Check;

  /** Returns what this attacker adds to a weapon's damage and Shock, without effects on `bonus.damage`. */
  abstract getDamageBonus(attack: Check | undefined): number;

  protected buildIntrinsicCheck(options: CheckOptions): Check {
    if (options.roll) throwUserError("cannotRoll", { name: this.parent.name, roll: getCheckKindLabel(options.roll) });
    if (options.save === undefined) return this.buildSkillCheck(options);
    const check = buildSavingThrow(this.saves, options.save, options);
    return applyModifierSources(check, getPsionicSaveSources(this, check), options);
  }

  protected getGameControls(options: CheckOptions, check: Check): (DialogControl | ControlOption)[] {
    const limit = check.circumstanceLimit ?? CIRCUMSTANCE_LIMIT * 2;
    const currentValue = clampValue(sumValues(options.circumstance ?? []), -limit, limit);
    const circumstanceControl: DialogControl = {
      name: "circumstance",
      label: localizeKey("Control.circumstance"),
      kind: "chips",
      options: createRange(-limit, limit).map((value) => ({
        label: formatSignedOrZero(value),
        isSelected: value === currentValue,
        change: { circumstance: [value] },
      })),
    };
    const saveSwitches = getPsionicSaveSources(this, check).map((source) => createSourceSwitch(options, source));
    if (check.kind !== "skill" || !game.user.isGM) return [circumstanceControl, ...saveSwitches];
    const limitToggle = createToggleOption("uncapped", options.uncapped);
    // The roll must store the value that the chips show, because later rulings add to it.
    if (Math.abs(currentValue) > CIRCUMSTANCE_LIMIT) {
      limitToggle.change.circumstance = [Math.sign(currentValue) * CIRCUMSTANCE_LIMIT];
    }
    return [circumstanceControl, limitToggle];
  }

  protected getEffectPaths({ kind, attribute = "", skill = "", save = "" }: Check): EffectPaths {
    return {
      modifiers: {
        attribute: [`attributes.${attribute}.score`, `attributes.${attribute}.bonus`, `attributes.${attribute}.mod`],
        skill: [`skills.${skill}.level`],
        unskilled: [`skills.${skill}.level`],
        role: ["skillBonus"],
        attackBonus: ["attackBonus"],
      },
      tags: [`skills.${skill}.dice`, kind === "morale" ? "morale" : `saves.${save}`],
    };
  }

  override findRerollOption({ kind, skill }: Check): PostRollOption | undefined {
    if (kind !== "skill") return undefined;
    const focus = getItemModels(this.parent, FocusModel).find((model) => model.canRerollSkill(this.skills, skill));
    return focus && { label: focus.parent.name, cost: focus.buildAssignment("used", true) };
  }

  getDefense(): Defense {
    return { difficulty: roundEffectResult(this.ac) };
  }
}
