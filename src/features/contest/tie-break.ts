import { isRollPending } from "../../chat/card-view.ts";
import { requireSide } from "../../chat/threads.ts";
import type { AnswerReply } from "../../checks/answer-reply.ts";
import { repeatRoll } from "../../checks/repeat-roll.ts";
import { throwUserError } from "../../rules/user-error.ts";

/** Rolls a tied side's check again, without what was spent on the first roll. */
export async function rollTieBreak(root: ChatMessage, sideId: string): Promise<void> {
  const { state, side } = requireSide(root, sideId);
  const firstCheck = state.rolls[0]?.check;
  if (!firstCheck || !isRollPending(side)) throwUserError("alreadyDone");
  const modifiers = firstCheck.modifiers.filter(({ isSingleUse }) => !isSingleUse);
  const round = side.tiedTotals.length + (side.roll ? 1 : 0);
  await repeatRoll(root, state, {
    check: { ...firstCheck, extraPools: undefined, modifiers },
    buildReply: (fields): AnswerReply => ({ type: "answer", sideId, round, ...fields }),
  });
}
