import * as v from "valibot";
import { registerReplyType, type ReplyContext, type ReplyData, SEQUENCE_ENTRIES } from "../../chat/reply-types.ts";
import { MULTIPLIER_SCHEMA } from "../../chat/schema.ts";
import { findSideByUuid } from "../../chat/thread-state.ts";
import { OPTIONAL_BOOLEAN, STORED_INTEGER } from "../../config/schemas.ts";
import type { ErrorCode } from "../../rules/user-error.ts";

interface DamageReplyFields extends ReplyData {
  actorUuid: string;
  name: string;
}

export interface ApplyDamageReply extends DamageReplyFields {
  type: "applyDamage";
  amount: number;
  multiplier?: number;
}

export interface UndoDamageReply extends DamageReplyFields {
  type: "undoDamage";
  /** The actor's stored values already reflect it. */
  isSettled?: boolean;
}

const DAMAGE_REPLY_ENTRIES = { ...SEQUENCE_ENTRIES, actorUuid: v.string(), name: v.string() };

function getDamageRejectionReason({ thread, reply, author }: ReplyContext<DamageReplyFields>): ErrorCode | null {
  const { damage, target } = thread.card;
  if (!damage) return "invalidReply";
  const isTargetOwner = target?.uuid === reply.actorUuid && (author.isGM || target.ownerIds.includes(author.id));
  if (target && !isTargetOwner) return "notYourSide";
  return thread.appliedDamage.has(reply.actorUuid) === (reply.type === "undoDamage") ? null : "alreadyDone";
}

const SHARED_DEFINITION = {
  role: "anyone",
  isIrreversible: true,
  getIdentity: ({ actorUuid }: DamageReplyFields) => [actorUuid],
  getRejectionReason: getDamageRejectionReason,
  getSubjects: ({ thread, reply }: ReplyContext<DamageReplyFields>) => [
    thread.card.target,
    findSideByUuid(thread, reply.actorUuid),
  ],
} as const;

export function registerDamageReplies(): void {
  registerReplyType<ApplyDamageReply>({
    ...SHARED_DEFINITION,
    key: "applyDamage",
    schema: { ...DAMAGE_REPLY_ENTRIES, amount: STORED_INTEGER, multiplier: v.optional(MULTIPLIER_SCHEMA) },
    applyReply({ id, thread, reply: { actorUuid, name, amount, multiplier } }) {
      thread.appliedDamage.set(actorUuid, { uuid: actorUuid, name, amount, multiplier, messageId: id });
    },
    getHistoryText: ({ thread, reply }) => ({
      key: thread.card.damage?.isHealing ? "applyHealing" : "applyDamage",
      parameters: { name: reply.name, amount: reply.amount },
    }),
  });
  registerReplyType<UndoDamageReply>({
    ...SHARED_DEFINITION,
    key: "undoDamage",
    schema: { ...DAMAGE_REPLY_ENTRIES, isSettled: OPTIONAL_BOOLEAN },
    cancelsCosts: true,
    applyReply({ id, time, author, thread, reply }) {
      const applied = thread.appliedDamage.get(reply.actorUuid);
      if (applied && !reply.isSettled) thread.cancellations.set(applied.messageId, { id, time, author, reply });
      thread.appliedDamage.delete(reply.actorUuid);
    },
    getHistoryText: ({ reply }) => ({ parameters: { name: reply.name } }),
  });
}
