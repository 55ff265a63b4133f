import type { Ruleset } from "../config/rulesets.ts";
import { getWorldSkills } from "../config/settings.ts";
import type { ResourceChange } from "../resources/resource-model.ts";
import type { CheckOptions } from "../rules/check-options.ts";
import type { Check } from "../rules/check.ts";
import type { DamageSpec } from "../rules/damage.ts";
import type { SkillMap } from "../rules/skills.ts";
import type { OtherParticipants } from "./check-context.ts";
import { type CreatureModel, findCreatureModel, requireCreatureModel } from "./creature-model.ts";
import type { DialogControl } from "./dialog-controls.ts";

/** Whatever rolls a check: a creature, or an NPC that has only a name and a bonus. */
export interface CheckSource {
  readonly ruleset: Ruleset;
  readonly isPlayerCharacter: boolean;
  readonly skills: SkillMap;
  /** It adds the same bonus for every skill, so no skill needs to be selected. */
  readonly usesFlatBonus: boolean;
  buildCheck(options: CheckOptions): Check;
  /** Returns the dialog controls for `options`, except the skill. */
  getControls(options: CheckOptions): DialogControl[];
  /** Returns the updates that pay for `options`, without sending them. Throws if they cannot be paid. */
  getCosts(options: CheckOptions): ResourceChange[];
}

/** Each update replaces an actor's model, so a dialog or a roll in progress reads the current model through this. */
export class ActorCheckSource implements CheckSource {
  readonly actor: Actor;
  readonly #target: Actor | undefined;

  constructor(actor: Actor, target?: Actor) {
    this.actor = actor;
    this.#target = target;
  }

  get model(): CreatureModel {
    return requireCreatureModel(this.actor);
  }

  get ruleset(): Ruleset {
    return this.model.ruleset;
  }

  get isPlayerCharacter(): boolean {
    return this.model.isPlayerCharacter;
  }

  get skills(): SkillMap {
    return this.model.skills;
  }

  get usesFlatBonus(): boolean {
    return this.model.usesFlatBonus;
  }

  get #participants(): OtherParticipants {
    return { target: findCreatureModel(this.#target) };
  }

  buildCheck(options: CheckOptions): Check {
    return this.model.buildCheck(options, this.#participants);
  }

  getControls(options: CheckOptions): DialogControl[] {
    return this.model.getControls(options, this.#participants);
  }

  getCosts(options: CheckOptions): ResourceChange[] {
    return this.model.getCosts(options, this.#participants);
  }

  getDamageSpec(options: CheckOptions, check?: Check): DamageSpec | undefined {
    const context = this.model.createCheckContext(options, this.#participants);
    return context.itemOwner.findUsedItem(options)?.getDamageSpec(context, check);
  }
}

export const createAdHocNpc = (ruleset: Ruleset, bonus: number): CheckSource => ({
  ruleset,
  isPlayerCharacter: false,
  usesFlatBonus: true,
  skills: getWorldSkills(ruleset),
  buildCheck: (options) => ruleset.buildAdHocCheck(bonus, { ...options, skill: undefined }),
  getControls: () => [],
  getCosts: () => [],
});
