import * as v from "valibot";
import {
  registerReplyType,
  type ReplyData,
  ROLL_REPLY_ENTRIES,
  type RollReplyFields,
  SEQUENCE_ENTRIES,
  SIDE_ENTRIES,
} from "../../chat/reply-types.ts";
import { isRollComplete } from "../../chat/schema.ts";
import { STORED_COUNT } from "../../config/schemas.ts";

/** Rolls all dice of a check again. The better total counts. */
export interface RerollReply extends ReplyData, RollReplyFields {
  type: "reroll";
  sideId: string;
  round: number;
  /** The name of the ability that grants it. */
  label: string;
}

export function registerRerollReply(): void {
  registerReplyType<RerollReply>({
    key: "reroll",
    schema: { ...SIDE_ENTRIES, ...SEQUENCE_ENTRIES, ...ROLL_REPLY_ENTRIES, round: STORED_COUNT, label: v.string() },
    role: "owner",
    getIdentity: ({ round }) => [round],
    getRejectionReason({ side, reply }) {
      const roll = side.rolls[reply.round];
      if (!roll) return "notRolled";
      return isRollComplete({ check: roll.check, faces: reply.participant.roll.faces }) ? null : "invalidReply";
    },
    applyReply({ id, side, reply }) {
      const roll = side.rolls[reply.round];
      roll?.messageIds.push(id);
      roll?.rerolledFaces.push(reply.participant.roll.faces);
    },
    getHistoryText: ({ reply }) => ({ parameters: { label: reply.label } }),
  });
}
