// The registry of reply types. A reply is an event that changes the state of a card's thread.
import * as v from "valibot";
import { cacheByRegistry, Registry } from "../config/registry.ts";
import { STORED_COUNT } from "../config/schemas.ts";
import type { Check } from "../rules/check.ts";
import type { ErrorCode, MessageParameters } from "../rules/user-error.ts";
import type { SideView } from "./card-view.ts";
import {
  type HiddenField,
  PARTICIPANT_ENTRIES,
  type ParticipantData,
  ROLL_SCHEMA,
  type RollData,
  RULESET_ID_SCHEMA,
} from "./schema.ts";
import type { ReplyEvent, SideState, ThreadState } from "./thread-state.ts";

/** The keys that the reducer reads. Each reply type adds its own. */
export interface ReplyData {
  type: string;
  /** The id of the side that it concerns. */
  sideId?: string;
  /** Numbers a repeatable reply, so that two users who do the same thing at once produce one deduplication key. */
  sequence?: number;
}

export interface RollReplyFields {
  rulesetId: string;
  participant: ParticipantData & { roll: RollData };
}

export const SIDE_ENTRIES = { sideId: v.string() };

export const SEQUENCE_ENTRIES = { sequence: STORED_COUNT };

export const ROLL_REPLY_ENTRIES = {
  rulesetId: RULESET_ID_SCHEMA,
  participant: v.strictObject({ ...PARTICIPANT_ENTRIES, roll: ROLL_SCHEMA }),
};

/** The arguments of a reply type's methods. `side` is the side of `reply.sideId`. */
export interface ReplyContext<Reply extends ReplyData = ReplyData> extends ReplyEvent<Reply> {
  thread: ThreadState;
  side: Reply extends { sideId: string } ? SideState : SideState | undefined;
}

export interface HistoryText {
  /** The key below `MOB.History`. The default is the reply's type. */
  key?: string;
  /** Parameters in addition to `author` and `name`. */
  parameters?: MessageParameters;
}

export interface ReplyType<Reply extends ReplyData = ReplyData> {
  key: Reply["type"];
  /** The schemas of the reply's keys, except `type`. */
  schema: { [Key in keyof Omit<Reply, "type">]: v.GenericSchema<unknown, Reply[Key]> };
  /** Who may post it besides a GM: nobody, an owner of its side, or anyone. */
  role: "gm" | "owner" | "anyone";
  /** The card's rows already show its effect, so the history lists it only among the GM's rulings. */
  isShownInRows?: boolean;
  /** The GM cannot take it back. */
  isIrreversible?: boolean;
  /** Accepting it changes which other replies a player may see. */
  changesVisibility?: boolean;
  /** Accepting it can add to the thread's `cancellations`. */
  cancelsCosts?: boolean;

  /** Returns the values besides `type`, `sideId` and `sequence` that distinguish it from a duplicate. */
  getIdentity?(reply: Reply): (string | number | undefined)[];
  getRejectionReason?(context: ReplyContext<Reply>): ErrorCode | null;
  applyReply?(context: ReplyContext<Reply>): void;
  /** Returns the id of an earlier reply that no longer counts. */
  getRevertedId?(reply: Reply): string;

  /** Returns the hidden fields that its history entry would disclose. The default is `result`. */
  getDisclosedFields?(reply: Reply): HiddenField[];
  /** Returns the participants that it concerns, the named one first. The default is `side`. */
  getSubjects?(context: ReplyContext<Reply>): (ParticipantData | undefined)[];
  getHistoryText?(context: ReplyContext<Reply>): HistoryText;
}

export const REPLY_TYPES = new Registry<ReplyType>("reply type");

export function registerReplyType<Reply extends ReplyData>(replyType: ReplyType<Reply>): void {
  // The reducer passes each type only replies that its own schema has parsed.
  REPLY_TYPES.addEntry(replyType.key, replyType);
}

const getReplySchema = cacheByRegistry([REPLY_TYPES], () =>
  v.variant(
    "type",
    REPLY_TYPES.values.map(({ key, schema }) =>
      v.strictObject({ ...(schema as v.ObjectEntries), type: v.literal(key) }),
    ),
  ),
);

export const REPLY_SCHEMA = v.lazy(getReplySchema) as v.GenericSchema<unknown, ReplyData>;

/** A ruling on the check of one side. */
export interface CheckRulingReply extends ReplyData {
  sideId: string;
  /** The first round of a contest that it applies to. The default is 0. */
  round?: number;
}

export const CHECK_RULING_ENTRIES = { ...SIDE_ENTRIES, round: v.optional(STORED_COUNT) };

/** A ruling concerns the latest round, so that it leaves the ties before it as they are. */
export const getCheckRulingFields = ({ id, tiedTotals }: SideView): Omit<CheckRulingReply, "type"> => ({
  sideId: id,
  round: tiedTotals.length,
});

export function addCheckRuling(
  { side, reply }: ReplyContext<CheckRulingReply>,
  transform: (check: Check) => Check,
): void {
  side.checkTransforms.push((check, round) => (round < (reply.round ?? 0) ? check : transform(check)));
}
