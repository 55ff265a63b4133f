import type { Data } from "../../shared/data";

function readInputValue(input: HTMLInputElement): unknown {
  const type = input.dataset.dtype ?? (["number", "range"].includes(input.type) ? "Number" : "String");
  if (input.type === "checkbox" && !input.hasAttribute("value")) return input.checked;
  if (input.type === "checkbox" && !input.checked) return null;
  if (type === "Number") return input.value === "" ? null : Number(input.value);
  return type === "Boolean" ? input.value === "true" : input.value;
}

/** The values of a form's enabled, named controls, under flat keys. A repeated name produces an array. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    const controls = [...form.elements].filter((control) => control.matches("[name]:not(button, fieldset, :disabled)"));
    const controlsByName = Map.groupBy(controls as HTMLInputElement[], (input) => input.getAttribute("name") ?? "");
    for (const [name, inputs] of controlsByName) {
      const isRadio = inputs[0]?.type === "radio";
      const values = inputs.filter((input) => !isRadio || input.checked).map(readInputValue);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? ""] = image.getAttribute("src");
    }
  }

  get(name: string): unknown {
    return this.object[name];
  }
}
