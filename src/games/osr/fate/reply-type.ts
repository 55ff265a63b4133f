import {
  registerReplyType,
  type ReplyData,
  ROLL_REPLY_ENTRIES,
  type RollReplyFields,
  SEQUENCE_ENTRIES,
  SIDE_ENTRIES,
} from "../../../chat/reply-types.ts";
import { FACES_SCHEMA, isRollComplete, type RollData } from "../../../chat/schema.ts";
import { STORED_COUNT } from "../../../config/schemas.ts";
import { addFateDie } from "../rules/base-check.ts";

/** Adds a fate die to a finished roll. */
export interface FateReply extends ReplyData, RollReplyFields {
  type: "fate";
  sideId: string;
  round: number;
  /** The faces of the added die only. */
  faces: number[];
}

const addFateFaces = ({ check, faces }: RollData, addedFaces: readonly number[]): RollData => ({
  check: addFateDie(check),
  faces: [...faces, ...addedFaces],
});

export function registerFateReply(): void {
  registerReplyType<FateReply>({
    key: "fate",
    schema: { ...SIDE_ENTRIES, ...SEQUENCE_ENTRIES, ...ROLL_REPLY_ENTRIES, round: STORED_COUNT, faces: FACES_SCHEMA },
    role: "owner",
    getIdentity: ({ round }) => [round],
    getRejectionReason({ side, reply }) {
      const roll = side.rolls[reply.round];
      if (!roll) return "notRolled";
      return isRollComplete(addFateFaces(roll, reply.faces)) ? null : "invalidReply";
    },
    applyReply({ id, side, reply }) {
      const roll = side.rolls[reply.round];
      if (!roll) return;
      Object.assign(roll, addFateFaces(roll, reply.faces));
      roll.messageIds.push(id);
    },
  });
}
