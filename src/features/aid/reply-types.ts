import * as v from "valibot";
import {
  registerReplyType,
  type ReplyContext,
  type ReplyData,
  ROLL_REPLY_ENTRIES,
  SEQUENCE_ENTRIES,
  SIDE_ENTRIES,
} from "../../chat/reply-types.ts";
import { PARTICIPANT_ENTRIES, type ParticipantData, ROLL_SCHEMA, type RollData } from "../../chat/schema.ts";
import { type AidState, getThreadRuleset } from "../../chat/thread-state.ts";

export interface AidReply extends ReplyData {
  type: "aid";
  sideId: string;
  rulesetId: string;
  /** It has a roll exactly if the ruleset's `aidRequiresRoll` is true. */
  participant: ParticipantData & { roll?: RollData };
}

export interface AidRulingReply extends ReplyData {
  type: "setAidAllowed";
  sideId: string;
  helperUuid: string;
  helperName: string;
  isAllowed: boolean;
}

const findAid = ({ side, reply }: ReplyContext<AidRulingReply>): AidState | undefined =>
  side.aids.find(({ helper }) => helper.uuid === reply.helperUuid);

export function registerAidReplies(): void {
  registerReplyType<AidReply>({
    key: "aid",
    schema: {
      ...SIDE_ENTRIES,
      ...ROLL_REPLY_ENTRIES,
      participant: v.strictObject({ ...PARTICIPANT_ENTRIES, roll: v.optional(ROLL_SCHEMA) }),
    },
    role: "anyone",
    isShownInRows: true,
    getIdentity: ({ participant }) => [participant.uuid],
    getRejectionReason({ thread, side, reply: { participant } }) {
      if (thread.isClosed || side.isSkipped) return "closed";
      if (participant.uuid === side.uuid) return "aidSelf";
      const isValid = participant.uuid && getThreadRuleset(thread).aidRequiresRoll === Boolean(participant.roll);
      return isValid ? null : "invalidReply";
    },
    applyReply({ id, side, reply }) {
      const isLate = side.rolls.length > 0;
      side.aids.push({ helper: reply.participant, messageId: id, isLate, isAllowed: !isLate });
    },
    getDisclosedFields: () => [],
    getSubjects: ({ side, reply }) => [reply.participant, side],
  });

  registerReplyType<AidRulingReply>({
    key: "setAidAllowed",
    schema: {
      ...SIDE_ENTRIES,
      ...SEQUENCE_ENTRIES,
      helperUuid: v.string(),
      helperName: v.string(),
      isAllowed: v.boolean(),
    },
    role: "gm",
    getIdentity: ({ helperUuid }) => [helperUuid],
    getRejectionReason: (context) => (findAid(context) ? null : "notOnCard"),
    applyReply(context) {
      const aid = findAid(context);
      if (aid) aid.isAllowed = context.reply.isAllowed;
    },
    getSubjects: (context) => [context.side, findAid(context)?.helper],
    getHistoryText: ({ reply }) => ({
      key: reply.isAllowed ? "allowAid" : "disallowAid",
      parameters: { helper: reply.helperName },
    }),
  });
}
