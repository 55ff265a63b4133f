import { toPlainObject, toObjectArray, type Data } from "../../shared/data";
import { cleanHTML, createElement } from "../core/dom";
import { i18n } from "../core/i18n";
import { ApplicationV2 } from "./application";
import { FormDataExtended } from "./form-data";

interface Button {
  action: string;
  label: string;
  default?: boolean;
  callback?(event: Event, button: HTMLButtonElement, dialog: DialogV2): unknown;
}

/** An element is serialized, so its listeners and any state that is not an attribute are lost. */
function serializeContent(content: unknown): string {
  if (typeof content === "string") return cleanHTML(content);
  if (content instanceof HTMLDivElement && content.attributes.length === 0) return content.innerHTML;
  throw new Error("DialogV2 content must be a string or a <div> without attributes");
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "dialog-{id}", tag: "dialog", classes: ["dialog"] };
  readonly #result = Promise.withResolvers<unknown>();

  /** Resolves to the callback's value, else the button's `action`, or to `null` when dismissed. */
  static async wait(config: Data = {}): Promise<unknown> {
    if (toObjectArray(config.buttons).length === 0) throw new Error("A dialog needs at least one button");
    const dialog = new this(config);
    await dialog.render({ force: true });
    return dialog.#result.promise;
  }

  static confirm({ yes, no, ...config }: Data = {}): Promise<unknown> {
    const buttons = [
      { action: "yes", label: "Yes", callback: () => true, ...toPlainObject(yes) },
      { action: "no", label: "No", callback: () => false, default: true, ...toPlainObject(no) },
    ];
    return this.wait({ ...config, buttons: [...buttons, ...toObjectArray(config.buttons)] });
  }

  static prompt({ ok, ...config }: Data = {}): Promise<unknown> {
    const button = { action: "ok", label: "Confirm", default: true, ...toPlainObject(ok) };
    return this.wait({ ...config, buttons: [button, ...toObjectArray(config.buttons)] });
  }

  /** Resolves to the form's values under flat keys, or to `null` when dismissed. */
  static input({ ok, ...config }: Data = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: { form: HTMLFormElement }) => new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...toPlainObject(ok) } });
  }

  override _renderHTML(): Promise<HTMLElement> {
    const innerHTML = serializeContent(this.options.content ?? "");
    const buttons = this.options.buttons as Button[];
    const defaultButton = buttons.find((button) => button.default) ?? buttons[0];
    const footerButtons = buttons.map((button) =>
      createElement(
        "button",
        { "data-action": button.action, ...(button === defaultButton && { autofocus: "" }) },
        i18n.localize(button.label),
      ),
    );
    const body = Object.assign(createElement("div", { class: "dialog-content standard-form" }), { innerHTML });
    const form = createElement(
      "form",
      { class: "dialog-form standard-form" },
      body,
      createElement("footer", { class: "form-footer" }, ...footerButtons),
    );
    form.addEventListener("submit", (event) => void this.#onSubmit(event));
    return Promise.resolve(form);
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override _onFirstRender(): void {
    (this.element as HTMLDialogElement).show();
  }

  override _onClose(): void {
    this.#result.resolve(null);
  }

  async #onSubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const target = event.submitter as HTMLButtonElement;
    const button = (this.options.buttons as Button[]).find(({ action }) => action === target.dataset.action);
    this.#result.resolve((await button?.callback?.(event, target, this)) ?? button?.action);
    await this.close();
  }
}
