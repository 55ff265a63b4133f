import {
  registerReplyType,
  type ReplyData,
  ROLL_REPLY_ENTRIES,
  type RollReplyFields,
  SIDE_ENTRIES,
} from "../chat/reply-types.ts";
import { createRollState } from "../chat/thread-state.ts";
import { STORED_COUNT } from "../config/schemas.ts";

export interface AnswerReply extends ReplyData, RollReplyFields {
  type: "answer";
  sideId: string;
  /** 0 for the first roll, then the number of the tie-break. */
  round: number;
}

export function registerAnswerReply(): void {
  registerReplyType<AnswerReply>({
    key: "answer",
    schema: { ...SIDE_ENTRIES, ...ROLL_REPLY_ENTRIES, round: STORED_COUNT },
    role: "owner",
    isShownInRows: true,
    getIdentity: ({ round }) => [round],
    getRejectionReason({ thread, side, reply, author }) {
      if (thread.isClosed || (side.isSkipped && !author.isGM)) return "closed";
      return reply.round === side.rolls.length ? null : "alreadyDone";
    },
    applyReply({ id, side, reply }) {
      side.rolls.push(createRollState(reply.participant.roll, id));
      side.isSkipped = false;
    },
    // A tie-break discloses that there was a tie.
    getDisclosedFields: ({ round }) => (round ? ["result"] : []),
  });
}
