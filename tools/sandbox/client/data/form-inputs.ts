/** Builds the elements of `DataField#toInput` and `#toFormGroup`. State is set as attributes, so it survives `outerHTML`. */
import { toPlainObject, toStringOrEmpty, type Data } from "../../shared/data";
import { createElement } from "../core/dom";
import { i18n } from "../core/i18n";

interface SelectOption {
  value: string | number;
  label: string;
  group?: string;
  disabled?: boolean;
  selected?: boolean;
}

export type Choices = unknown[] | Data | (() => unknown[] | Data);

export interface InputConfig {
  name?: string;
  value?: unknown;
  required?: boolean;
  disabled?: boolean;
  readonly?: boolean;
  autofocus?: boolean;
  placeholder?: string;
  dataset?: Record<string, string>;
  localize?: boolean;
  choices?: Choices;
  options?: SelectOption[];
  /** The label of an additional first option whose value is `""`. */
  blank?: string;
  min?: number;
  max?: number;
  step?: number | "any";
}

export interface GroupConfig {
  label?: string;
  hint?: string;
  rootId?: string;
  classes?: string[];
  stacked?: boolean;
  localize?: boolean;
}

const BOOLEAN_ATTRIBUTES = ["required", "disabled", "readonly", "autofocus"] as const;

function setInputAttributes<Input extends HTMLElement>(input: Input, config: InputConfig): Input {
  input.setAttribute("name", config.name ?? "");
  for (const attribute of BOOLEAN_ATTRIBUTES) input.toggleAttribute(attribute, config[attribute] ?? false);
  if (config.placeholder) input.setAttribute("placeholder", config.placeholder);
  Object.assign(input.dataset, config.dataset);
  return input;
}

function formatValue(value: unknown): string {
  return typeof value === "number" ? String(value) : toStringOrEmpty(value);
}

function convertChoices(choices: Choices): SelectOption[] {
  const resolved = typeof choices === "function" ? choices() : choices;
  if (Array.isArray(resolved)) return resolved.map(formatValue).map((value) => ({ value, label: value }));
  return Object.entries(resolved).map(([value, entry]) => ({
    value,
    label: toStringOrEmpty(toPlainObject(entry).label ?? entry),
  }));
}

export function createSelectInput(config: InputConfig): HTMLSelectElement {
  const localizeLabel = (label: string) => (config.localize ? i18n.localize(label) : label);
  const createOption = ({ value, label, disabled = false, selected }: SelectOption) => {
    const option = createElement("option", { value: String(value) }, localizeLabel(label));
    option.toggleAttribute("disabled", disabled);
    option.toggleAttribute("selected", selected ?? String(value) === formatValue(config.value));
    return option;
  };

  const select = createElement("select");
  if (config.blank !== undefined) select.append(createOption({ value: "", label: config.blank }));
  const options = config.options ?? convertChoices(config.choices ?? []);
  for (const [group, members] of Map.groupBy(options, (option) => option.group)) {
    const parent = group ? select.appendChild(createElement("optgroup", { label: localizeLabel(group) })) : select;
    parent.append(...members.map(createOption));
  }
  return setInputAttributes(select, config);
}

export function createTextInput(config: InputConfig): HTMLInputElement {
  return setInputAttributes(createElement("input", { type: "text", value: formatValue(config.value) }), config);
}

export function createNumberInput(config: InputConfig): HTMLInputElement {
  const input = createElement("input", { type: "number", value: formatValue(config.value) });
  for (const attribute of ["min", "max", "step"] as const) {
    if (config[attribute] !== undefined) input.setAttribute(attribute, String(config[attribute]));
  }
  return setInputAttributes(input, config);
}

export function createCheckboxInput(config: InputConfig): HTMLInputElement {
  const input = createElement("input", { type: "checkbox" });
  input.toggleAttribute("checked", Boolean(config.value));
  return setInputAttributes(input, config);
}

/** The label is associated with `input` only if `rootId` is set. */
export function createFormGroup(input: HTMLElement, config: GroupConfig): HTMLDivElement {
  const { label = "", hint, rootId, classes = [], stacked, localize } = config;
  const localizeText = (text: string) => (localize ? i18n.localize(text) : text);
  const labelElement = createElement("label", {}, localizeText(label));
  if (rootId) {
    input.id = `${rootId}-${input.getAttribute("name") ?? ""}`;
    labelElement.setAttribute("for", input.id);
  }
  return createElement(
    "div",
    { class: ["form-group", ...(stacked ? ["stacked"] : []), ...classes].join(" ") },
    labelElement,
    createElement("div", { class: "form-fields" }, input),
    hint && createElement("p", { class: "hint" }, localizeText(hint)),
  );
}
