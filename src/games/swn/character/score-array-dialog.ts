import { getAttributeLabel } from "../../../config/labels.ts";
import { UserError } from "../../../rules/user-error.ts";
import type { EventBindings } from "../../../ui/event-bindings.ts";
import { FormDialog } from "../../../ui/form-dialog.ts";
import { SCORE_ARRAY } from "../rules/advancement.ts";
import { ATTRIBUTES } from "../rules/attributes.ts";

/** Assigns each score of the standard array to one attribute. */
export class ScoreArrayDialog extends FormDialog {
  static override DEFAULT_OPTIONS = { window: { title: "MOB.Action.assignScores" }, position: { width: 320 } };

  protected readonly template = "games/swn/score-array-dialog";

  readonly #saveScores: (scores: readonly number[]) => Promise<void>;
  /** In the order of `ATTRIBUTES`. */
  readonly #scores: number[] = [...SCORE_ARRAY];

  constructor(saveScores: (scores: readonly number[]) => Promise<void>) {
    super();
    this.#saveScores = saveScores;
  }

  get #error(): UserError | undefined {
    if (new Set(this.#scores).size === SCORE_ARRAY.length) return undefined;
    return new UserError("duplicateScore", { scores: SCORE_ARRAY.join(", ") });
  }

  protected prepareDialogContext(bindings: EventBindings): object {
    const selects = ATTRIBUTES.map((attribute, index) => {
      const options = SCORE_ARRAY.map((score) => ({
        label: `${score}`,
        isSelected: score === this.#scores[index],
        onSelect: this.withRender(() => (this.#scores[index] = score)),
      }));
      return bindings.bindSelect(attribute, getAttributeLabel(attribute), options);
    });
    return { selects, error: this.#error?.message };
  }

  protected override async onSubmit(): Promise<void> {
    if (this.#error) throw this.#error;
    await this.#saveScores(this.#scores);
    await this.close();
  }

  /** Resolves when the dialog closes, so that its opener's action covers it. */
  async promptScores(): Promise<void> {
    await this.openDialog();
    await new Promise((resolve) => this.addEventListener("close", resolve, { once: true }));
  }
}
