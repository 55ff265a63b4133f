import { requireOwnedCreature } from "../actor/creature-model.ts";
import type { CheckResult } from "../chat/results.ts";
import { findSideByUuid } from "../chat/thread-state.ts";
import { requireThread } from "../chat/threads.ts";
import { getPublicName } from "../foundry/tokens.ts";
import type { RequestedCheck } from "../rules/check-options.ts";
import { throwUserError } from "../rules/user-error.ts";
import type { AnswerReply } from "./answer-reply.ts";
import type { RollPrompt } from "./resolve-options.ts";
import { buildRollReplyFields, rollReply, type RollReplyConfig } from "./roll-reply.ts";

/** Rolls for the side of `actor` on a card that is waiting for it. */
export async function submitAnswer(
  root: ChatMessage,
  actor: Actor,
  playerRequest: RequestedCheck,
  prompt?: RollPrompt,
): Promise<CheckResult | null> {
  requireOwnedCreature(actor);
  const side = findSideByUuid(requireThread(root), actor.uuid);
  if (!side) throwUserError("notRequested", { name: getPublicName(actor) });
  if (!side.request) throwUserError("alreadyDone");
  const config: RollReplyConfig = {
    purpose: "answer",
    constraints: side.request,
    playerRequest,
    buildReply: (roll): AnswerReply => ({
      type: "answer",
      sideId: side.id,
      round: 0,
      ...buildRollReplyFields(root, side, roll),
    }),
    findRoll: ({ sides }) => sides.find(({ id }) => id === side.id)?.roll,
  };
  return rollReply(root, actor, config, prompt);
}
