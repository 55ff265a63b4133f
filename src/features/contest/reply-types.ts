import {
  registerReplyType,
  type ReplyData,
  ROLL_REPLY_ENTRIES,
  type RollReplyFields,
  SEQUENCE_ENTRIES,
  SIDE_ENTRIES,
} from "../../chat/reply-types.ts";
import { createSideState, findSideByUuid } from "../../chat/thread-state.ts";
import { OPTIONAL_BOOLEAN } from "../../config/schemas.ts";
import { MAX_SIDE_COUNT } from "../../rules/contest.ts";

/** Adds a side to a finished check, which makes its card a contest. */
export interface OpposeReply extends ReplyData, RollReplyFields {
  type: "oppose";
  isDefense?: boolean;
}

export interface ActingReply extends ReplyData {
  type: "setActing";
  sideId: string;
}

export function registerContestReplies(): void {
  registerReplyType<OpposeReply>({
    key: "oppose",
    schema: { ...ROLL_REPLY_ENTRIES, isDefense: OPTIONAL_BOOLEAN },
    role: "anyone",
    isShownInRows: true,
    getIdentity: ({ participant }) => [participant.uuid],
    getRejectionReason({ thread, reply: { participant } }) {
      if (thread.card.kind !== "check" || !participant.uuid) return "cannotOppose";
      if (findSideByUuid(thread, participant.uuid)) return "opposeSelf";
      return thread.isClosed || thread.sides.length >= MAX_SIDE_COUNT ? "closed" : null;
    },
    applyReply({ id, thread, reply }) {
      thread.sides.push({ ...createSideState(reply.participant, id, id), isDefender: reply.isDefense });
    },
    getDisclosedFields: () => [],
    getSubjects: ({ reply }) => [reply.participant],
  });
  registerReplyType<ActingReply>({
    key: "setActing",
    schema: { ...SIDE_ENTRIES, ...SEQUENCE_ENTRIES },
    role: "gm",
    applyReply({ thread, side }) {
      for (const candidate of thread.sides) candidate.isActing = candidate === side;
    },
  });
}
