// The GM's rulings. Each is a reply, so it appears in the card's history.
import * as v from "valibot";
import {
  addCheckRuling,
  CHECK_RULING_ENTRIES,
  type CheckRulingReply,
  registerReplyType,
  REPLY_TYPES,
  type ReplyData,
  SEQUENCE_ENTRIES,
  SIDE_ENTRIES,
} from "../../chat/reply-types.ts";
import { STORED_INTEGER } from "../../config/schemas.ts";
import { addModifiers } from "../../rules/check.ts";
import { formatSigned } from "../../rules/math.ts";

export interface CloseReply extends ReplyData {
  type: "close";
}

export interface SkipReply extends ReplyData {
  type: "skip";
  sideId: string;
}

export interface DifficultyReply extends ReplyData {
  type: "setDifficulty";
  value: number;
}

export interface CircumstanceReply extends CheckRulingReply {
  type: "addCircumstance";
  value: number;
}

export interface ComplicationReply extends ReplyData {
  type: "setComplication";
  sideId: string;
  text: string;
}

/** Takes back a reply, and those that depend on it. */
export interface RevertReply extends ReplyData {
  type: "revert";
  replyId: string;
}

export function registerRulingReplies(): void {
  registerReplyType<CloseReply>({
    key: "close",
    schema: {},
    role: "gm",
    applyReply({ thread }) {
      thread.isClosed = true;
    },
    getDisclosedFields: () => [],
  });
  registerReplyType<SkipReply>({
    key: "skip",
    schema: SIDE_ENTRIES,
    role: "gm",
    getRejectionReason: ({ side }) => (side.rolls.length ? "alreadyDone" : null),
    applyReply({ side }) {
      side.isSkipped = true;
    },
    getDisclosedFields: () => [],
  });
  registerReplyType<DifficultyReply>({
    key: "setDifficulty",
    schema: { ...SEQUENCE_ENTRIES, value: STORED_INTEGER },
    role: "gm",
    applyReply({ thread, reply }) {
      thread.difficulty = reply.value;
    },
    getDisclosedFields: () => ["result", "difficulty"],
    getHistoryText: ({ reply }) => ({ parameters: { value: reply.value } }),
  });
  registerReplyType<CircumstanceReply>({
    key: "addCircumstance",
    schema: { ...CHECK_RULING_ENTRIES, ...SEQUENCE_ENTRIES, value: STORED_INTEGER },
    role: "gm",
    applyReply(context) {
      addCheckRuling(context, (check) => addModifiers(check, { kind: "circumstance", value: context.reply.value }));
    },
    getHistoryText: ({ reply }) => ({ parameters: { value: formatSigned(reply.value) } }),
  });
  registerReplyType<ComplicationReply>({
    key: "setComplication",
    schema: { ...SIDE_ENTRIES, ...SEQUENCE_ENTRIES, text: v.string() },
    role: "gm",
    getRejectionReason: ({ side }) => (side.rolls.length ? null : "notRolled"),
    applyReply({ side, reply }) {
      side.complication = reply.text;
    },
  });
  registerReplyType<RevertReply>({
    key: "revert",
    schema: { replyId: v.string() },
    role: "gm",
    isIrreversible: true,
    changesVisibility: true,
    cancelsCosts: true,
    getIdentity: ({ replyId }) => [replyId],
    getRejectionReason({ thread, reply }) {
      const event = thread.history.find(({ id }) => id === reply.replyId);
      if (!event) return "alreadyDone";
      return REPLY_TYPES.getEntry(event.reply.type).isIrreversible ? "invalidReply" : null;
    },
    getRevertedId: ({ replyId }) => replyId,
  });
}
