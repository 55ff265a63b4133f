// The message of an award or a rest.
import * as v from "valibot";
import { MessageIndex, RESTS_BY_ACTOR_UUID } from "../../chat/message-index.ts";
import { CostMessageModel } from "../../chat/message-models.ts";
import { compareMessages } from "../../chat/message-time.ts";
import { RULESET_ID_SCHEMA } from "../../chat/schema.ts";
import { getMessageAuthor } from "../../chat/threads.ts";
import { OPTIONAL_STRING, parseOrNull, STORED_COUNT, STORED_INTEGER } from "../../config/schemas.ts";
import { formatPartyTitle } from "./format.ts";
import type { PartyAction, PartyData } from "./party-data.ts";

const GAIN_SCHEMA = v.strictObject({ path: v.string(), amount: STORED_INTEGER, itemName: OPTIONAL_STRING });

const PARTY_SCHEMA: v.GenericSchema<unknown, PartyData> = v.strictObject({
  rulesetId: RULESET_ID_SCHEMA,
  action: v.variant("type", [
    v.strictObject({ type: v.literal("rest") }),
    v.strictObject({ type: v.literal("award"), path: v.string(), amount: STORED_INTEGER }),
  ]),
  sequence: STORED_COUNT,
  recipients: v.array(v.strictObject({ uuid: v.string(), name: v.string(), gains: v.array(GAIN_SCHEMA) })),
});

const MESSAGES_BY_ACTION = new MessageIndex();
const MESSAGES_BY_ACTION_AND_SEQUENCE = new MessageIndex();

const getActionKey = (action: PartyAction): string =>
  action.type === "award" ? `${action.path} ${action.amount}` : action.type;

const getSequenceKey = ({ action, sequence }: PartyData): string => `${getActionKey(action)} ${sequence}`;

export class PartyMessageModel extends CostMessageModel {
  /** Null if `data` is malformed. */
  declare party: PartyData | null;

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.party = this.hasSupportedFormat ? parseOrNull(PARTY_SCHEMA, this.data) : null;
    if (!this.party) return;
    const { action, recipients } = this.party;
    MESSAGES_BY_ACTION.addMessage(getActionKey(action), this.parent);
    MESSAGES_BY_ACTION_AND_SEQUENCE.addMessage(getSequenceKey(this.party), this.parent);
    if (action.type === "rest") for (const { uuid } of recipients) RESTS_BY_ACTOR_UUID.addMessage(uuid, this.parent);
  }

  override get undoLabel(): string | undefined {
    return this.party ? formatPartyTitle(this.party.action) : undefined;
  }

  /** Two GMs who do the same for the same PC at once mean it once. */
  override get isDuplicate(): boolean {
    const { party, parent } = this;
    if (!party) return false;
    return MESSAGES_BY_ACTION_AND_SEQUENCE.getMessages(getSequenceKey(party)).some((other) => {
      if (compareMessages(other, parent) >= 0) return false;
      const otherUuids = new Set(findPartyData(other)?.recipients.map(({ uuid }) => uuid));
      return party.recipients.some(({ uuid }) => otherUuids.has(uuid));
    });
  }
}

/** Returns undefined unless `message` is well-formed, and its author was a GM. */
export function findPartyData(message: ChatMessage): PartyData | undefined {
  const system: unknown = message.system;
  return system instanceof PartyMessageModel && system.party && getMessageAuthor(message).isGM
    ? system.party
    : undefined;
}

export function getNextSequence(action: PartyAction): number {
  const messages = MESSAGES_BY_ACTION.getMessages(getActionKey(action));
  return messages.reduce((next, message) => Math.max(next, (findPartyData(message)?.sequence ?? -1) + 1), 0);
}
