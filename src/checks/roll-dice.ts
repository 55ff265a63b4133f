import type { HiddenField, ParticipantData, RollData } from "../chat/schema.ts";
import { rollFormula } from "../foundry/formulas.ts";
import { type Check, getDicePools } from "../rules/check.ts";
import type { DamageData, DamageSpec } from "../rules/damage.ts";
import { type DiceSpec, evaluateDice } from "../rules/dice.ts";
import { formatSigned } from "../rules/math.ts";

export interface DiceVisibility {
  /** The message holds Foundry's rolls, so that 3D dice and other modules show them. */
  isShown: boolean;
  /** A user with physical dice may enter the faces. */
  isInteractive: boolean;
}

export interface DiceResult<Data> {
  data: Data;
  /** The Foundry rolls for the message. Empty if the dice are hidden. */
  rolls: Roll[];
}

/** Foundry shows a message's rolls regardless of what the card hides. Nobody enters the faces of a hidden roll. */
export function getDiceVisibility(
  hidden: readonly HiddenField[],
  { isPc }: Pick<ParticipantData, "isPc">,
  allowsInteraction: boolean,
): DiceVisibility {
  const isShown = !hidden.includes("result") && (isPc === true || !hidden.includes("npc"));
  return { isShown, isInteractive: isShown && allowsInteraction };
}

/** Rolls the dice that the rules require, one Foundry roll at a time. `previousFaces` are already rolled. */
export async function rollCheckDice(
  check: Check,
  { isShown, isInteractive }: DiceVisibility,
  previousFaces: readonly number[] = [],
): Promise<DiceResult<RollData>> {
  const faces = [...previousFaces];
  const rolls: Roll[] = [];
  const getNextDice = (): DiceSpec | null => evaluateDice(getDicePools(check), faces).nextDice;
  for (let dice = getNextDice(); dice; dice = getNextDice()) {
    const result = await rollFormula(`${dice.count}d${dice.sides}`, {}, isInteractive);
    rolls.push(result.roll);
    faces.push(...result.faces);
  }
  return { data: { check, faces }, rolls: isShown ? rolls : [] };
}

export async function rollDamage(
  actor: Actor,
  { bonus, bonusSource, onMiss, ...spec }: DamageSpec,
  { isShown, isInteractive }: DiceVisibility,
): Promise<DiceResult<DamageData>> {
  const { roll, total, faces } = await rollFormula(spec.formula, actor.getRollData(), isInteractive);
  const formula = roll.formula + (bonus ? ` ${formatSigned(bonus)}` : "") + (bonusSource ? `, ${bonusSource}` : "");
  const amount = Math.max(0, Math.floor(total) + bonus);
  const data: DamageData = { ...spec, formula, amount };
  const rolls = faces.length ? [roll] : [];
  // It is rolled on a hit too, because a later ruling can turn that into a miss.
  if (onMiss) {
    const missResult = await rollFormula(onMiss.formula, {}, isInteractive);
    data.onMiss = { ...onMiss, amount: Math.max(0, missResult.total) };
    rolls.push(missResult.roll);
  }
  return { data, rolls: isShown ? rolls : [] };
}
