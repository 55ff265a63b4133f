import type { Defense } from "../actor/check-context.ts";
import { type CreatureModel, findCreatureModel, requireCreatureModel } from "../actor/creature-model.ts";
import type { HiddenField, SideData } from "../chat/schema.ts";
import { getPublicName, getTargetedActors } from "../foundry/tokens.ts";
import type { ItemModel } from "../item/model.ts";
import { throwUserError } from "../rules/user-error.ts";
import { createParticipantData } from "./post-message.ts";
import { buildBestCheck } from "./resolve-options.ts";
import { type DiceResult, getDiceVisibility, rollCheckDice } from "./roll-dice.ts";

export type AttackTarget = Defense & { actor: Actor };

/** Returns the user's targeted actor and its defense against `item`, or undefined if no creature is targeted. */
export function resolveTarget(attacker: CreatureModel, item: ItemModel): AttackTarget | undefined {
  const [actor, secondActor] = getTargetedActors();
  if (secondActor) throwUserError("oneTarget");
  const target = findCreatureModel(actor);
  if (!actor || !target) return undefined;
  if (actor.uuid === attacker.parent.uuid) {
    // The recipient of healing without a target is chosen when it is applied.
    if (item.heals) return undefined;
    throwUserError("targetSelf", { name: getPublicName(actor) });
  }
  if (target.ruleset !== attacker.ruleset) throwUserError("mixedGames");
  return { actor, ...item.getDefense(target) };
}

/** Returns the side of a target that defends with a roll. An NPC rolls at once. A PC's player rolls from the card. */
export async function prepareDefense(
  { actor, request }: AttackTarget,
  hidden: readonly HiddenField[],
): Promise<DiceResult<SideData> | undefined> {
  if (!request) return undefined;
  const side: SideData = { ...createParticipantData(actor), isActing: false, request };
  if (side.isPc) return { data: side, rolls: [] };
  const check = buildBestCheck(requireCreatureModel(actor), request, null);
  const { data: roll, rolls } = await rollCheckDice(check, getDiceVisibility(hidden, side, false));
  return { data: { ...side, roll }, rolls };
}
