import { localizeKey } from "../../foundry/i18n.ts";
import { MAX_QUANTITY, type PhysicalItemModel } from "../../item/physical-model.ts";
import type { EventBindings } from "../../ui/event-bindings.ts";
import { parseIntegerInput } from "../../ui/integer-input.ts";

/** The units of a stack that a dialog sells or gives. The default is one lot. */
export class QuantitySelection {
  readonly item: Item;
  text: string;

  constructor(item: Item) {
    this.item = item;
    this.text = `${Math.min(this.model.quantity, this.model.lotSize)}`;
  }

  get model(): PhysicalItemModel {
    return this.item.system as unknown as PhysicalItemModel;
  }

  parseQuantity(): number {
    return parseIntegerInput(localizeKey("Trade.quantity"), this.text, 1, MAX_QUANTITY);
  }

  prepareContext(bindings: EventBindings, render: () => unknown): object {
    const { quantity } = this.model;
    const setText = (text: string): unknown => {
      this.text = text;
      return render();
    };
    return {
      name: this.item.name,
      img: this.item.img,
      detail: localizeKey("Trade.owned", { quantity }),
      quantityInput: bindings.bindLiveInput("quantity", localizeKey("Trade.quantity"), this.text, setText),
      allButton:
        quantity > 1 &&
        bindings.bindButton("all", localizeKey("Trade.all", { quantity }), () => setText(`${this.model.quantity}`)),
    };
  }
}
