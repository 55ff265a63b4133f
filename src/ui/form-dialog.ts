import { getWorldRuleset } from "../config/settings.ts";
import { openApplication } from "../foundry/applications.ts";
import { getFocusedDocument } from "../foundry/compatibility.ts";
import { EventBindings } from "./event-bindings.ts";
import { runAction } from "./input-queue.ts";
import { MorphApplicationMixin, type RenderSpec } from "./render.ts";
import { observeWorld, unobserveWorld } from "./world-observers.ts";

/** A window that keeps its state in fields and renders from them. Enter or its primary button submits it. */
export abstract class FormDialog extends MorphApplicationMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    tag: "form",
    classes: ["mob-window"],
    form: { handler: FormDialog.#onFormSubmit, closeOnSubmit: false },
  };

  protected abstract readonly template: string;

  readonly #previousFocus = getFocusedDocument().activeElement as HTMLElement | null;

  /** It takes the focus if the control that opened this dialog is gone, as after the sale of an item. */
  readonly #previousContainer = this.#previousFocus?.closest<HTMLElement>(".mob");

  static #onFormSubmit(this: FormDialog): Promise<void> {
    return this.runSubmission(() => this.onSubmit());
  }

  /** The context's `rulesetId` selects the colours. The default is the world's game. */
  protected abstract prepareDialogContext(bindings: EventBindings): object;

  /** If it throws, the dialog stays open with its state. */
  protected onSubmit(): unknown {
    return undefined;
  }

  /** All ways to submit a dialog are one action, so only the first of them runs. */
  protected runSubmission(submit: () => unknown): Promise<void> {
    return runAction(this, "submit", () => this.rendered && submit());
  }

  /** An override can first discard the state that refers to deleted data. */
  protected onWorldChange(): unknown {
    return this.render();
  }

  openDialog(): Promise<this> {
    return openApplication(this);
  }

  /** Returns a handler that calls `updateState` and then renders. */
  protected withRender<Args extends unknown[]>(
    updateState: (...args: Args) => unknown,
  ): (...args: Args) => Promise<void> {
    return async (...args) => {
      await updateState(...args);
      await this.render();
    };
  }

  protected override _prepareContext(): Promise<object> {
    const bindings = new EventBindings();
    const context = { rulesetId: getWorldRuleset().id, ...this.prepareDialogContext(bindings) };
    const spec: RenderSpec = { template: this.template, context, bindings };
    return Promise.resolve(spec);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    this.element.addEventListener("keydown", (event) => this.#onKeyDown(event));
    // An expanded `details` makes the window taller, and Foundry then has to move it back into the viewport.
    this.element.addEventListener("toggle", () => this.rendered && this.setPosition(), true);
    observeWorld(this, () => this.onWorldChange());
  }

  #onKeyDown(event: KeyboardEvent): void {
    // Foundry's keybindings would move the selected tokens, or close all windows.
    event.stopPropagation();
    if (event.key === "Escape") void this.close();
    if (event.repeat) return;
    // Browsers submit on Enter in an input, but not in a select or after a click between controls.
    if (event.key !== "Enter" || !(event.target as HTMLElement).matches("select, .mob-form")) return;
    event.preventDefault();
    void this.runSubmission(() => this.onSubmit());
  }

  /** Restores the previous focus, unless the user has focused something else. */
  protected override _onClose(options: object): void {
    super._onClose(options);
    unobserveWorld(this);
    const { activeElement, body } = getFocusedDocument();
    const target = this.#previousFocus?.isConnected ? this.#previousFocus : this.#previousContainer;
    if (activeElement === body) target?.focus({ preventScroll: true });
  }
}
