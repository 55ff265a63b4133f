import { getAttributeLabel } from "../../../config/labels.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import type { EventBindings } from "../../../ui/event-bindings.ts";
import { FormDialog } from "../../../ui/form-dialog.ts";
import { type Attribute, ATTRIBUTES } from "../rules/attributes.ts";
import { SAFE_TORCHING_LEVEL, TORCHING_DAMAGE } from "../rules/torching.ts";
import type { Psychic } from "./psychic.ts";

export interface TorchingChoice {
  /** It loses the point on a 5. It is chosen before the roll, so that dismissing a dialog cannot avoid the loss. */
  attribute: Attribute;
  takesDamage: boolean;
}

/** Confirms one torching. */
export class TorchingDialog extends FormDialog {
  static override DEFAULT_OPTIONS = { window: { title: "MOB.Torching.title" }, position: { width: 400 } };

  protected readonly template = "games/swn/torching-dialog";

  readonly #psychic: Psychic;
  readonly #techniqueName: string | undefined;
  readonly #choice: TorchingChoice;
  #isConfirmed = false;

  constructor(psychic: Psychic, techniqueName: string | undefined) {
    super();
    this.#psychic = psychic;
    this.#techniqueName = techniqueName;
    const [attribute = "str"] = ATTRIBUTES.toSorted((a, b) => this.#getScore(b) - this.#getScore(a));
    this.#choice = { attribute, takesDamage: false };
  }

  #getScore(attribute: Attribute): number {
    return this.#psychic.getSourceValue(`attributes.${attribute}.score`);
  }

  protected prepareDialogContext(bindings: EventBindings): object {
    const { attribute, takesDamage } = this.#choice;
    const methods = [false, true].map((value) => ({
      label: value ? localizeKey("Torching.takeDamage", { amount: TORCHING_DAMAGE }) : localizeKey("Torching.rollDie"),
      isSelected: value === takesDamage,
      onSelect: this.withRender(() => (this.#choice.takesDamage = value)),
    }));
    const attributes = ATTRIBUTES.map((key) => ({
      label: `${getAttributeLabel(key)} ${this.#getScore(key)}`,
      isSelected: key === attribute,
      onSelect: this.withRender(() => (this.#choice.attribute = key)),
    }));
    const hasMethods = this.#psychic.getDisciplineLevel("metapsionics") >= SAFE_TORCHING_LEVEL;
    const parameters = { name: this.#psychic.parent.name, technique: this.#techniqueName ?? "" };
    return {
      question: localizeKey(this.#techniqueName ? "Torching.techniqueQuestion" : "Torching.question", parameters),
      takesDamage,
      methodSelect: hasMethods && bindings.bindSelect("method", localizeKey("Torching.method"), methods),
      attributeSelect: bindings.bindSelect("attribute", localizeKey("Torching.chosenAttribute"), attributes),
      cancelButton: bindings.bindButton("cancel", localizeKey("Torching.cancel"), () => this.close()),
    };
  }

  protected override async onSubmit(): Promise<void> {
    this.#isConfirmed = true;
    await this.close();
  }

  /** Resolves with null if the user dismisses the dialog. */
  async promptChoice(): Promise<TorchingChoice | null> {
    await this.openDialog();
    await new Promise((resolve) => this.addEventListener("close", resolve, { once: true }));
    return this.#isConfirmed ? this.#choice : null;
  }
}
