import { requireActorModel } from "../../actor/base-model.ts";
import { findDocumentByUuid } from "../../foundry/documents.ts";
import type { EventBindings } from "../../ui/event-bindings.ts";
import { FormDialog } from "../../ui/form-dialog.ts";
import type { QuantitySelection } from "./quantity-selection.ts";

/** The base of the dialogs that sell or give something of `actor`. */
export abstract class TradeDialog<Selection extends QuantitySelection | undefined> extends FormDialog {
  static override DEFAULT_OPTIONS = { position: { width: 380 } };

  protected readonly template = "features/trade/dialog";
  protected readonly actor: Actor;
  protected readonly selection: Selection;

  /** Without `selection`, it trades money. */
  constructor(title: string, actor: Actor, selection: Selection) {
    super({ window: { title } });
    this.actor = actor;
    this.selection = selection;
  }

  protected get rulesetId(): string {
    return requireActorModel(this.actor).ruleset.id;
  }

  protected abstract prepareTradeContext(bindings: EventBindings): object;

  protected abstract submitTrade(): Promise<void>;

  protected prepareDialogContext(bindings: EventBindings): object {
    return {
      rulesetId: this.rulesetId,
      ...this.selection?.prepareContext(bindings, () => this.render()),
      ...this.prepareTradeContext(bindings),
    };
  }

  protected override async onSubmit(): Promise<void> {
    await this.submitTrade();
    await this.close();
  }

  protected override onWorldChange(): unknown {
    const { uuid } = this.selection?.item ?? this.actor;
    return findDocumentByUuid(uuid)?.isOwner ? this.render() : this.close();
  }
}
