import type { DialogControl } from "../actor/dialog-controls.ts";
import { runWithErrorNotification } from "../foundry/notifications.ts";
import type { CheckOptions } from "../rules/check-options.ts";
import {
  type ButtonContext,
  type ChipGroupContext,
  type ChipOption,
  type DialogControlContext,
  type InputContext,
  toChipOptions,
} from "./control-contexts.ts";
import { attachKeyboardListeners, isInRichText } from "./dom.ts";
import { runAction, runEdit } from "./input-queue.ts";
import { commitDraft, startDraft } from "./text-drafts.ts";

const EVENT_TYPES = ["click", "change", "input"] as const;

type EventType = (typeof EVENT_TYPES)[number];

type EventHandler = (event: MouseEvent, input: HTMLInputElement) => unknown;

type ControlHandlers = Partial<Record<EventType, EventHandler>>;

/**
 * The event handlers of one render. Templates receive only keys, so no state is read back from the HTML.
 * A click is an action of the input queue. A change of a text input, a checkbox or a select is an edit.
 */
export class EventBindings {
  readonly #handlersByKey = new Map<string, ControlHandlers>();

  /** Call it once for a `container` that outlives its renders. `getBindings` returns those of the latest render. */
  static attachListeners(container: HTMLElement, getBindings: () => EventBindings | undefined): void {
    const dispatchEvent = (event: Event): void => {
      const control = (event.target as HTMLElement).closest<HTMLInputElement>("[data-key]");
      const bindings = getBindings();
      if (!control || !bindings || isInRichText(control)) return;
      const { key = "" } = control.dataset;
      const handler = bindings.#handlersByKey.get(key)?.[event.type as EventType];
      if (!handler) return;
      // Each control saves its own value, so an enclosing form must not submit.
      event.stopPropagation();
      const callHandler = (): unknown => handler(event as MouseEvent, control);
      if (event.type !== "click") void runWithErrorNotification(callHandler);
      // The second click of a double-click would hit whatever the first click rendered.
      else if ((event as MouseEvent).detail <= 1) void runAction(container, key, callHandler);
    };
    for (const type of EVENT_TYPES) container.addEventListener(type, dispatchEvent, true);
    attachKeyboardListeners(container);
  }

  /** Throws if `key` is already bound, because one control would then run the handler of another. */
  #bindControl(key: string, handlers: ControlHandlers): string {
    if (this.#handlersByKey.has(key)) throw new Error(`The binding key "${key}" is used by two controls`);
    this.#handlersByKey.set(key, handlers);
    return key;
  }

  /** Returns `key`, for use as the `data-key` of the control. */
  bindEvent(type: EventType, key: string, handler: EventHandler): string {
    return this.#bindControl(key, { [type]: handler });
  }

  bindButton(
    key: string,
    label: string,
    onClick: (event: MouseEvent) => unknown,
    properties: Partial<ButtonContext> = {},
  ): ButtonContext {
    return { key: this.bindEvent("click", key, onClick), label, ...properties };
  }

  /** The input reverts to `value` unless `onChange` causes a render with another value. */
  bindTextInput(key: string, label: string, value: string | number, onChange: (text: string) => unknown): InputContext {
    this.#bindControl(key, {
      input: (_, input) => startDraft(input),
      change: (_, input) => commitDraft(input, onChange),
    });
    return { key, label, value };
  }

  /** Calls `onInput` for every keystroke. */
  bindLiveInput(key: string, label: string, value: string, onInput: (text: string) => unknown): InputContext {
    return { key: this.bindEvent("input", key, (_, input) => onInput(input.value)), label, value };
  }

  bindCheckbox(
    key: string,
    label: string,
    isChecked: boolean,
    onChange: (isChecked: boolean) => unknown,
  ): InputContext {
    this.bindEvent("change", key, (_, { checked }) => runEdit(() => onChange(checked)));
    return { key, label, isCheckbox: true, isChecked };
  }

  bindSelect(key: string, label: string, options: readonly ChipOption[]): InputContext {
    this.bindEvent("change", key, (_, { value }) => runEdit(() => options[Number(value)]?.onSelect()));
    return {
      key,
      label,
      options: options.map(({ label, isSelected }, index) => ({ value: `${index}`, label, isSelected })),
    };
  }

  /** Chips change only the state of a dialog, so they do not wait for the input queue. */
  bindChips(
    key: string,
    label: string,
    options: readonly ChipOption[],
    inputType: ChipGroupContext["inputType"] = "radio",
  ): ChipGroupContext {
    const chips = options.map((option, index) => ({
      ...option,
      key: this.bindEvent("change", `${key}-${index}`, () => option.onSelect()),
    }));
    return { key, label, chips, inputType };
  }

  bindDialogControl(
    keyPrefix: string,
    { name, label, kind, options }: DialogControl,
    onChange: (change: CheckOptions) => unknown,
  ): DialogControlContext {
    const key = `${keyPrefix}${name}`;
    const chipOptions = toChipOptions(options, onChange);
    if (kind === "select") return { select: this.bindSelect(key, label, chipOptions) };
    return this.bindChips(key, label, chipOptions, kind === "switches" ? "checkbox" : "radio");
  }
}
