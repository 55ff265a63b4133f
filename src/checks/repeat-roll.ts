// Further dice for a side that has already rolled: a tie-break, a reroll or added dice. They call no hooks.
import { type CreatureModel, findCreatureModel } from "../actor/creature-model.ts";
import type { SideView } from "../chat/card-view.ts";
import type { ReplyData, RollReplyFields } from "../chat/reply-types.ts";
import { isInCurrentScene } from "../chat/scene-time.ts";
import { assignSequenceNumber } from "../chat/thread-reducer.ts";
import type { SideState } from "../chat/thread-state.ts";
import { requireThread } from "../chat/threads.ts";
import { findActorByUuid } from "../foundry/documents.ts";
import { trackRoll } from "../foundry/pending-writes.ts";
import type { ResourceChange } from "../resources/resource-model.ts";
import type { Check } from "../rules/check.ts";
import { postDeferredReply } from "./post-message.ts";
import { getDiceVisibility, rollCheckDice } from "./roll-dice.ts";
import { buildRollReplyFields } from "./roll-reply.ts";

export interface RepeatRollConfig {
  check: Check;
  /** The faces that stay, when dice are added. */
  previousFaces?: readonly number[];
  buildReply(fields: RollReplyFields): ReplyData;
  getCosts?: () => ResourceChange[];
}

/** Returns the model of the actor of `side`, if this user may spend on its current roll. */
export function findPostRollSpender({ roll, rollMessageId = "", isOwned, uuid }: SideView): CreatureModel | undefined {
  if (!roll || roll.isCriticalFailure || !isOwned) return undefined;
  const actor = findActorByUuid(uuid);
  const message = game.messages.get(rollMessageId);
  return actor?.isOwner && message && isInCurrentScene(message, actor) ? findCreatureModel(actor) : undefined;
}

async function rollAndPostReply(root: ChatMessage, side: SideState, config: RepeatRollConfig): Promise<void> {
  const { check, previousFaces, getCosts } = config;
  const thread = requireThread(root);
  const visibility = getDiceVisibility(thread.hidden, side, !root.blind);
  const { data, rolls } = await rollCheckDice(check, visibility, previousFaces);
  // Numbered against the thread from before the dice, so that a concurrent click elsewhere is a duplicate.
  const reply = assignSequenceNumber(thread, config.buildReply(buildRollReplyFields(root, side, data)));
  await postDeferredReply(root, () => reply, { actor: findActorByUuid(side.uuid), rolls, getCosts });
}

/** Later input waits for a roll that has costs. */
export function repeatRoll(root: ChatMessage, side: SideState, config: RepeatRollConfig): Promise<void> {
  const completion = rollAndPostReply(root, side, config);
  return config.getCosts ? trackRoll(completion) : completion;
}
