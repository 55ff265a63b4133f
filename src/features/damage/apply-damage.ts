import { requireOwnedCreature } from "../../actor/creature-model.ts";
import type { CardView } from "../../chat/card-view.ts";
import { assignSequenceNumber } from "../../chat/thread-reducer.ts";
import type { AppliedDamage } from "../../chat/thread-state.ts";
import { getCardView, requireThread } from "../../chat/threads.ts";
import { getDisclosableName } from "../../checks/hidden-npc.ts";
import { postDeferredReply } from "../../checks/post-message.ts";
import { requireActorByUuid } from "../../foundry/documents.ts";
import { getPublicName, hasOnlyUnlinkedTokens } from "../../foundry/tokens.ts";
import type { ResourceChange } from "../../resources/resource-model.ts";
import { type DamageData, resolveRecipientCost } from "../../rules/damage.ts";
import { throwUserError } from "../../rules/user-error.ts";
import type { ApplyDamageReply, UndoDamageReply } from "./reply-types.ts";

export interface DamageOptions {
  /** Scales the amount, which is then rounded down. */
  multiplier?: number;
  /** If the attack has no outcome, applies its minimum damage instead of its rolled damage. */
  useMinimum?: boolean;
  /** If the attack has no outcome, applies its damage on a miss, which adds to the minimum. */
  useMiss?: boolean;
}

/** Returns null if the attack has no outcome. A defender who won is dealt nothing, even if another was hit. */
function getDealtAmount({ damage, sides, hasSeparateDefenses }: CardView, uuid: string): number | null {
  const hasDefended = sides.slice(1).some((side) => side.uuid === uuid && side.rank?.outcome === "won");
  return hasSeparateDefenses && hasDefended ? 0 : (damage?.dealt ?? null);
}

/** Returns the amount that `options` select for an attack without an outcome. */
export function getSelectedAmount(
  { amount, minimum, onMiss }: DamageData,
  { useMinimum, useMiss }: DamageOptions,
): number {
  if (!useMinimum && !useMiss) return amount;
  return (useMinimum ? (minimum?.amount ?? 0) : 0) + (useMiss ? (onMiss?.amount ?? 0) : 0);
}

export const scaleDamage = (amount: number, multiplier = 1): number => Math.max(0, Math.floor(amount * multiplier));

/** Reads the current model, so that it throws if a concurrent message has left too little for the recipient's cost. */
function buildChanges(actor: Actor, { isHealing, recipientCost }: DamageData, amount: number): ResourceChange[] {
  const model = requireOwnedCreature(actor);
  const costAmount = recipientCost ? resolveRecipientCost(recipientCost, model.hp) : 0;
  return [
    isHealing ? model.buildAddition("hp.value", amount) : model.buildDamage(amount),
    ...(costAmount ? model.buildRecipientCost(costAmount) : []),
  ];
}

export async function applyDamage(root: ChatMessage, actor: Actor, options: DamageOptions = {}): Promise<void> {
  const { multiplier } = options;
  requireOwnedCreature(actor);
  const view = getCardView(root);
  const { damage } = view;
  if (!damage) throwUserError("noDamage");
  if (hasOnlyUnlinkedTokens(actor)) throwUserError("baseActorOnly", { name: getPublicName(actor) });
  const fullAmount = getDealtAmount(view, actor.uuid) ?? getSelectedAmount(damage, options);
  const amount = scaleDamage(fullAmount, multiplier);
  const reply = assignSequenceNumber<ApplyDamageReply>(requireThread(root), {
    type: "applyDamage",
    actorUuid: actor.uuid,
    name: getDisclosableName(actor),
    amount,
    multiplier,
  });
  await postDeferredReply(root, () => reply, { getCosts: () => buildChanges(actor, damage, amount) });
}

export async function undoDamage(root: ChatMessage, actorUuid: string): Promise<void> {
  const thread = requireThread(root);
  const applied = thread.appliedDamage.get(actorUuid);
  if (!applied) throwUserError("notApplied");
  requireOwnedCreature(requireActorByUuid(actorUuid, applied.name));
  const reply = assignSequenceNumber<UndoDamageReply>(thread, { type: "undoDamage", actorUuid, name: applied.name });
  await postDeferredReply(root, () => reply);
}

/** Returns the amount that the card's verdict now calls for, if it differs from what was applied. */
export function findCorrectedAmount(view: CardView, applied: AppliedDamage): number | undefined {
  const dealt = getDealtAmount(view, applied.uuid);
  const amount = dealt === null ? applied.amount : scaleDamage(dealt, applied.multiplier);
  return amount === applied.amount ? undefined : amount;
}

/** Replaces the applied amount with the one of the card's current verdict. */
export async function correctDamage(root: ChatMessage, { uuid, name, multiplier }: AppliedDamage): Promise<void> {
  await undoDamage(root, uuid);
  await applyDamage(root, requireActorByUuid(uuid, name), { multiplier });
}
