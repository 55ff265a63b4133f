import { requireCreatureModel } from "../../actor/creature-model.ts";
import { isRollPending, type SideView } from "../../chat/card-view.ts";
import { getCardView } from "../../chat/threads.ts";
import { postReply } from "../../checks/post-message.ts";
import { buildBestCheck } from "../../checks/resolve-options.ts";
import { submitAnswer } from "../../checks/submit-answer.ts";
import { findActorByUuid } from "../../foundry/documents.ts";
import { catchUserError, hasErrorCode, UserError } from "../../rules/user-error.ts";
import { rollTieBreak } from "../contest/tie-break.ts";
import type { SkipReply } from "./reply-types.ts";

function rollOrSkipSide(root: ChatMessage, { id, uuid, request = {}, check }: SideView): Promise<unknown> {
  if (check) return rollTieBreak(root, id);
  const actor = findActorByUuid(uuid);
  const bestCheck = actor && catchUserError(() => buildBestCheck(requireCreatureModel(actor), request, null));
  if (actor && !(bestCheck instanceof UserError)) return submitAnswer(root, actor, {});
  return postReply<SkipReply>(root, { type: "skip", sideId: id });
}

/** Rolls for every side whose roll is pending, and skips those that cannot roll. */
export async function rollPendingSides(root: ChatMessage): Promise<void> {
  for (const side of getCardView(root).sides.filter(isRollPending)) {
    try {
      await rollOrSkipSide(root, side);
    } catch (error) {
      // The side's player or another GM may have rolled in the meantime.
      if (!hasErrorCode(error, "alreadyDone")) throw error;
    }
  }
}
