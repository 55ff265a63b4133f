// Reads the progress of a trade from the ledgers. Every client derives the same status.
import { type BaseActorModel, findActorModel } from "../../actor/base-model.ts";
import { getCreatedTime } from "../../chat/message-time.ts";
import { getMessageAuthor } from "../../chat/threads.ts";
import { getMessageCosts } from "../../costs/cost-data.ts";
import { canChangeDocument, getCancellationKey } from "../../costs/missing-entries.ts";
import { findActorByUuid, findDocumentByUuid } from "../../foundry/documents.ts";
import { findResourceModel, type ResourceModel } from "../../resources/resource-model.ts";
import type { LedgerDocument } from "../../resources/stored-ledger.ts";
import { getCheckpointTime } from "../../rules/ledger.ts";
import { OPEN_TRADE_IDS, type TradeData, TradeMessageModel } from "./message-model.ts";

type Model = ResourceModel<LedgerDocument>;

/** A snapshot. Foundry replaces a model at each update, so it is valid only until the next `await`. */
export interface Trade {
  message: ChatMessage;
  id: string;
  time: number;
  data: TradeData;
  payer?: BaseActorModel;
  recipient?: BaseActorModel;
  /** The document that has the cost: the payer, or the stack that it gives up. */
  paymentSource?: Model;
}

/** `void` can never be paid. `unauthorized` was posted by a user who does not own the payer. */
export type TradeStatus = "unpaid" | "undelivered" | "complete" | "void" | "unauthorized";

/** The entry in the payer's ledger that proves the payment after the stack has been deleted. */
export const getPaymentKey = ({ id }: Trade): string => `${id}-paid`;

/** The entry in the recipient's ledger that records the delivery, and in a stack's ledger the units that joined it. */
export const getDeliveryKey = ({ id }: Trade): string => `${id}-delivered`;

/** A checkpoint stands for every earlier entry, because no ledger is compacted while one of its trades is open. */
export const hasEntry = ({ ledger }: Model, key: string, time: number): boolean =>
  key in ledger || time <= getCheckpointTime(ledger);

export function loadTrade(message: ChatMessage | undefined): Trade | undefined {
  const system: unknown = message?.system;
  if (!message?.id || !(system instanceof TradeMessageModel) || !system.trade) return undefined;
  const [data, time, [cost]] = [system.trade, getCreatedTime(message), getMessageCosts(message)];
  if (!cost || !`${cost.uuid}.`.startsWith(`${data.payer.uuid}.`)) return undefined;
  const findParty = (uuid: string): BaseActorModel | undefined => {
    const actor = findActorByUuid(uuid);
    // An actor that is created again with the same id has no part in the trades of its predecessor.
    return (actor?._stats.createdTime ?? 0) <= time ? findActorModel(actor) : undefined;
  };
  return {
    message,
    id: message.id,
    time,
    data,
    payer: findParty(data.payer.uuid),
    recipient: findParty(data.recipient.uuid),
    paymentSource: findResourceModel(findDocumentByUuid(cost.uuid)),
  };
}

/** Whether the ledger of `paymentSource` has the cost. */
export const isCostWritten = ({ id, time, paymentSource }: Trade): boolean =>
  paymentSource !== undefined && hasEntry(paymentSource, id, time) && !(getCancellationKey(id) in paymentSource.ledger);

export function getTradeStatus(trade: Trade): TradeStatus {
  const { message, time, data, payer, recipient, paymentSource } = trade;
  // The ledger of a deleted recipient is gone, so nothing can be known or done.
  if (!recipient) return "complete";
  if (data.delivery ? hasEntry(recipient, getDeliveryKey(trade), time) : isCostWritten(trade)) return "complete";
  if (!payer) return "void";
  if (!canChangeDocument(payer, getMessageAuthor(message))) return "unauthorized";
  if (isCostWritten(trade) || hasEntry(payer, getPaymentKey(trade), time)) return "undelivered";
  return paymentSource ? "unpaid" : "void";
}

/** Returns them in the order of posting. */
export function getOpenTrades(): Trade[] {
  const trades = [...OPEN_TRADE_IDS].flatMap((id) => loadTrade(game.messages.get(id)) ?? []);
  return trades.sort((a, b) => a.time - b.time);
}

/** Whether the actor that is or has `document` takes part in a trade whose status a checkpoint would change. */
export function hasUnfinishedTrade(document: LedgerDocument): boolean {
  const uuid = (document instanceof Actor ? document : document.parent)?.uuid;
  return getOpenTrades().some(
    (trade) =>
      (trade.data.payer.uuid === uuid || trade.data.recipient.uuid === uuid) &&
      !["complete", "unauthorized"].includes(getTradeStatus(trade)),
  );
}
