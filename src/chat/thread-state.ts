import { type Ruleset, RULESETS } from "../config/rulesets.ts";
import type { Check } from "../rules/check.ts";
import type { ReplyData } from "./reply-types.ts";
import type { CardData, HiddenField, RollData, SideData } from "./schema.ts";

export interface ReplyAuthor {
  id: string;
  name: string;
  isGM: boolean;
}

export interface ReplyEvent<Reply extends ReplyData = ReplyData> {
  /** The id of the reply's message. */
  id: string;
  /** The server's timestamp, because clients' clocks differ. */
  time: number;
  author: ReplyAuthor;
  reply: Reply;
  /** The event that it took back. */
  reverted?: ReplyEvent;
}

export interface RollState extends RollData {
  rerolledFaces: number[][];
  /** The messages that hold its dice. */
  messageIds: string[];
}

export interface AidState {
  helper: SideData;
  messageId: string;
  /** It was posted after the side had rolled. */
  isLate: boolean;
  isAllowed: boolean;
}

/** A side after all accepted replies. */
export interface SideState extends Omit<SideData, "roll"> {
  /** Its index on the card, or the id of the reply that added it, whose index can change while replies arrive. */
  id: string;
  /** The first roll, then one for each tie-break round. */
  rolls: RollState[];
  aids: AidState[];
  /** The GM's rulings on its check, which are applied to each roll in order. */
  checkTransforms: ((check: Check, round: number) => Check)[];
  isSkipped?: boolean;
  /** It defends against the first side, and does not compete with the other sides. */
  isDefender?: boolean;
  complication?: string;
}

export interface AppliedDamage {
  /** The UUID of the actor. */
  uuid: string;
  name: string;
  amount: number;
  multiplier: number | undefined;
  messageId: string;
}

export interface ThreadState {
  /** The id of the root message. */
  id: string;
  card: CardData;
  hidden: readonly HiddenField[];
  sides: SideState[];
  difficulty: number | null;
  isClosed: boolean;
  /** Damage or healing that is applied and not undone, by actor UUID. */
  appliedDamage: Map<string, AppliedDamage>;
  /** The deduplication keys of the accepted replies. */
  usedKeys: Set<string>;
  /** The accepted replies that have not been taken back, in order. */
  history: ReplyEvent[];
  /** The ids of the accepted replies, including those that were taken back. */
  acceptedIds: Set<string>;
  /** The event that took back or undid a reply, by that reply's id. Its costs are refunded. */
  cancellations: Map<string, ReplyEvent>;
}

export const createRollState = ({ check, faces }: RollData, messageId: string): RollState => ({
  check,
  faces,
  rerolledFaces: [],
  messageIds: [messageId],
});

export const createSideState = ({ roll, ...side }: SideData, id: string, messageId: string): SideState => ({
  ...side,
  id,
  ...(side.skipReason !== undefined && { isSkipped: true }),
  rolls: roll ? [createRollState(roll, messageId)] : [],
  aids: [],
  checkTransforms: [],
});

export const getThreadRuleset = ({ card }: ThreadState): Ruleset => RULESETS.getEntry(card.rulesetId);

export const isContest = ({ card, sides }: ThreadState): boolean => card.kind !== "request" && sides.length > 1;

export const findSideByUuid = ({ sides }: ThreadState, uuid: string | undefined): SideState | undefined =>
  sides.find((side) => side.uuid === uuid);

/** Whether several sides defend against an attack without a target, each with its own outcome. */
export const hasSeparateDefenses = ({ card, sides }: ThreadState): boolean =>
  !card.target && sides.length > 2 && sides.some(({ isDefender }) => isDefender);
