// A trade is one message. Its cost is the payment, and its `delivery` is what an owner of the recipient writes afterwards.
import * as v from "valibot";
import { CostMessageModel } from "../../chat/message-models.ts";
import { createIntegerSchema, OPTIONAL_STRING, parseOrNull } from "../../config/schemas.ts";
import { MAX_QUANTITY } from "../../item/physical-model.ts";
import { MAX_TRADE_AMOUNT } from "../../rules/trade.ts";

const PARTY_SCHEMA = v.strictObject({ uuid: v.string(), name: v.string() });

const ITEM_DATA_SCHEMA = v.looseObject({
  name: v.string(),
  type: v.string(),
  system: v.record(v.string(), v.unknown()),
});

const DELIVERY_SCHEMA = v.variant("type", [
  /** `amount` of money. */
  v.strictObject({ type: v.literal("money") }),
  /** `quantity` units of `itemData`, which join the recipient's item with `stackId` if it exists. */
  v.strictObject({ type: v.literal("item"), itemData: ITEM_DATA_SCHEMA, stackId: OPTIONAL_STRING }),
]);

/** `quantity` and `amount` are never negative, so a delivery cannot take anything from its recipient. */
const TRADE_SCHEMA = v.strictObject({
  /** The text of the message is `MOB.TradeLine.<kind>`. */
  kind: v.string(),
  rulesetId: v.string(),
  payer: PARTY_SCHEMA,
  recipient: PARTY_SCHEMA,
  itemName: OPTIONAL_STRING,
  quantity: createIntegerSchema(0, MAX_QUANTITY),
  amount: createIntegerSchema(0, MAX_TRADE_AMOUNT),
  delivery: v.optional(DELIVERY_SCHEMA),
});

export type TradeData = v.InferOutput<typeof TRADE_SCHEMA>;

export type ItemData = v.InferOutput<typeof ITEM_DATA_SCHEMA>;

/** The messages that this client has not yet found complete, so that no lookup scans the log. */
export const OPEN_TRADE_IDS = new Set<string>();

export class TradeMessageModel extends CostMessageModel {
  /** Null if `data` is malformed. */
  declare trade: TradeData | null;

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.trade = this.hasSupportedFormat ? parseOrNull(TRADE_SCHEMA, this.data) : null;
    if (this.trade && this.parent.id) OPEN_TRADE_IDS.add(this.parent.id);
  }
}
