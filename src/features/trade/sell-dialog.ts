import { formatMoney } from "../../config/labels.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { parseInteger } from "../../rules/math.ts";
import { calculateSalePrice, MAX_TRADE_AMOUNT } from "../../rules/trade.ts";
import type { EventBindings } from "../../ui/event-bindings.ts";
import { parseIntegerInput } from "../../ui/integer-input.ts";
import { QuantitySelection } from "./quantity-selection.ts";
import { TradeDialog } from "./trade-dialog.ts";
import { sellItem } from "./transactions.ts";

export class SellDialog extends TradeDialog<QuantitySelection> {
  /** Until the user types a price, it follows the quantity. */
  #typedPrice: string | undefined;

  constructor(actor: Actor, item: Item) {
    const title = localizeKey("Action.sell");
    super(title, actor, new QuantitySelection(item));
  }

  /** The rules name no resale rate, so the proposal is the listed price. */
  get #priceText(): string {
    if (this.#typedPrice !== undefined) return this.#typedPrice;
    const { price, lotSize } = this.selection.model;
    const quantity = parseInteger(this.selection.text) ?? 0;
    return price === null || quantity < 1 ? "" : `${calculateSalePrice({ price, lotSize }, quantity)}`;
  }

  #formatListedPrice(): string {
    const { price, lotSize } = this.selection.model;
    if (price === null) return localizeKey("Trade.noListedPrice");
    const money = formatMoney(this.rulesetId, price);
    return localizeKey(lotSize > 1 ? "Trade.listedLotPrice" : "Trade.listedPrice", { money, lotSize });
  }

  protected prepareTradeContext(bindings: EventBindings): object {
    const setPrice = this.withRender((text: string) => (this.#typedPrice = text));
    const amount = parseInteger(this.#priceText) ?? -1;
    return {
      amountInput: bindings.bindLiveInput("price", localizeKey("Trade.totalPrice"), this.#priceText, setPrice),
      amountHint: this.#formatListedPrice(),
      submitLabel:
        amount < 0
          ? localizeKey("Action.sell")
          : localizeKey("Trade.sellFor", { money: formatMoney(this.rulesetId, amount) }),
    };
  }

  protected submitTrade(): Promise<void> {
    const quantity = this.selection.parseQuantity();
    const amount = parseIntegerInput(localizeKey("Trade.totalPrice"), this.#priceText, 0, MAX_TRADE_AMOUNT);
    return sellItem(this.selection.item, quantity, amount);
  }
}
