import { requireActorModel } from "../../actor/base-model.ts";
import { getPartyActors } from "../../actor/party.ts";
import { formatMoney } from "../../config/labels.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { MAX_TRADE_AMOUNT } from "../../rules/trade.ts";
import { throwUserError } from "../../rules/user-error.ts";
import { sortByLabel } from "../../ui/control-contexts.ts";
import type { EventBindings } from "../../ui/event-bindings.ts";
import { parseIntegerInput } from "../../ui/integer-input.ts";
import { getMoney } from "./post-trade.ts";
import { QuantitySelection } from "./quantity-selection.ts";
import { TradeDialog } from "./trade-dialog.ts";
import { giveItem, giveMoney } from "./transactions.ts";

/** Gives units of a stack, or money, to a member of the party. */
export class GiveDialog extends TradeDialog<QuantitySelection | undefined> {
  #recipient: Actor | undefined;
  #amountText = "";

  /** Without `item`, it gives money. */
  constructor(actor: Actor, item?: Item) {
    const title = localizeKey(item ? "Action.give" : "Action.giveMoney");
    super(title, actor, item && new QuantitySelection(item));
    const candidates = this.#getCandidates();
    if (candidates.length === 1) this.#recipient = candidates[0];
  }

  #getCandidates(): Actor[] {
    return getPartyActors(requireActorModel(this.actor).ruleset).filter(({ uuid }) => uuid !== this.actor.uuid);
  }

  #prepareMoneyContext(bindings: EventBindings): object {
    const money = formatMoney(this.rulesetId, getMoney(requireActorModel(this.actor)) ?? 0);
    const setAmount = this.withRender((text: string) => (this.#amountText = text));
    return {
      name: this.actor.name,
      img: this.actor.img,
      detail: localizeKey("Trade.owned", { quantity: money }),
      amountInput: bindings.bindLiveInput("amount", localizeKey("Trade.amount"), this.#amountText, setAmount),
    };
  }

  protected prepareTradeContext(bindings: EventBindings): object {
    const options = this.#getCandidates().map((actor) => ({
      label: actor.name,
      isSelected: actor === this.#recipient,
      onSelect: this.withRender(() => (this.#recipient = actor)),
    }));
    const name = this.#recipient?.name;
    return {
      ...(!this.selection && this.#prepareMoneyContext(bindings)),
      recipientChips: options.length && bindings.bindChips("recipient", localizeKey("Trade.to"), sortByLabel(options)),
      hasNoRecipients: !options.length,
      submitLabel: name === undefined ? localizeKey("Action.give") : localizeKey("Trade.giveTo", { name }),
    };
  }

  protected submitTrade(): Promise<void> {
    const { actor, selection } = this;
    const recipient = this.#recipient ?? throwUserError("noRecipient");
    if (selection) return giveItem(selection.item, recipient, selection.parseQuantity());
    const amount = parseIntegerInput(localizeKey("Trade.amount"), this.#amountText, 1, MAX_TRADE_AMOUNT);
    return giveMoney(actor, recipient, amount);
  }
}
