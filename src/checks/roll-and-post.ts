// The sequence from one actor's resolved options to a message: validate costs, roll, post and pay.
import type { ActorCheckSource } from "../actor/check-source.ts";
import type { DamageView, RollView } from "../chat/card-view.ts";
import { buildCheckResult, type CheckResult } from "../chat/results.ts";
import type { HiddenField, RollData, SideData } from "../chat/schema.ts";
import { trackRoll } from "../foundry/pending-writes.ts";
import type { ResourceChange } from "../resources/resource-model.ts";
import type { CheckOptions } from "../rules/check-options.ts";
import type { DamageData } from "../rules/damage.ts";
import type { PostOptions } from "./post-message.ts";
import { type DiceVisibility, getDiceVisibility, rollDamage } from "./roll-dice.ts";
import { rollWithHooks } from "./roll-with-hooks.ts";
import { type AttackTarget, prepareDefense } from "./target.ts";

export interface RolledDice {
  roll: RollData | undefined;
  damage: DamageData | undefined;
  defender: SideData | undefined;
}

export interface PostedRoll {
  /** Null for a roll without a card. */
  message: ChatMessage | null;
  /** This user's view of the roll. */
  rollView?: RollView;
  /** This user's view of its damage. */
  damageView?: DamageView;
}

export interface RollPlan {
  source: ActorCheckSource;
  options: CheckOptions;
  /** What is rolled: the check of `options`, the damage of their item, or both. */
  parts: { check: boolean; damage: boolean };
  /** A target that defends with a roll. */
  target?: AttackTarget;
  isBlind: boolean;
  /** Returns the hidden fields of the card. It is called at most once, before the first dice, unless a hook cancels the roll. */
  prepareHiddenFields(): readonly HiddenField[] | Promise<readonly HiddenField[]>;
  post(dice: RolledDice, postOptions: PostOptions): Promise<PostedRoll>;
}

async function executeRollPlan(plan: RollPlan): Promise<CheckResult | null> {
  const { source, options, parts, target, isBlind } = plan;
  const { actor } = source;
  const check = parts.check ? source.buildCheck(options) : undefined;
  const damageSpec = parts.damage ? source.getDamageSpec(options, check) : undefined;
  const getCosts = (): ResourceChange[] => source.getCosts(options);

  let hidden: readonly HiddenField[] | undefined;
  const getHiddenFields = async (): Promise<readonly HiddenField[]> => (hidden ??= await plan.prepareHiddenFields());
  const getVisibility = async (): Promise<DiceVisibility> =>
    getDiceVisibility(await getHiddenFields(), { isPc: source.isPlayerCharacter }, !isBlind);
  const roll = check && (await rollWithHooks(actor, check, getVisibility));
  if (roll === null) return null;
  const defense = target && (await prepareDefense(target, await getHiddenFields()));
  const damage = damageSpec && (await rollDamage(actor, damageSpec, await getVisibility()));

  const rolls = [roll, damage, defense].flatMap((dice) => dice?.rolls ?? []);
  const dice = { roll: roll?.data, damage: damage?.data, defender: defense?.data };
  const { message, rollView, damageView } = await plan.post(dice, { actor, rolls, getCosts });
  if (!roll) return buildCheckResult(undefined, rollView, message);
  const isDamageKnown = rollView && damage && !damage.data.isHealing;
  return roll.reportResult(rollView, message, isDamageKnown ? (damageView?.dealt ?? damage.data.amount) : undefined);
}

/** Resolves with null if a hook cancels the roll. Later input waits for a roll that has costs. */
export async function rollAndPost(plan: RollPlan): Promise<CheckResult | null> {
  // An unpayable cost throws before any dice are rolled.
  const hasCosts = plan.source.getCosts(plan.options).length > 0;
  return hasCosts ? trackRoll(executeRollPlan(plan)) : executeRollPlan(plan);
}
