import { createDialogClass } from "../foundry/applications.ts";
import { localizeKey } from "../foundry/i18n.ts";
import { createElement } from "./dom.ts";
import { waitForPendingEdits } from "./input-queue.ts";

export interface SelectField<Value> {
  label: string;
  options: readonly (readonly [value: Value, label: string])[];
  initialIndex?: number;
}

function createSelectGroup({ label, options, initialIndex = 0 }: SelectField<unknown>, name: string): HTMLElement {
  const choices = Object.fromEntries(options.map(([, optionLabel], index) => [index, optionLabel]));
  const field = new foundry.data.fields.StringField({ required: true, blank: false, choices });
  return field.toFormGroup({ label, rootId: foundry.utils.randomID() }, { name, value: `${initialIndex}` });
}

/** Returns the selected value of each of `fields`, or null if the user dismisses the dialog. */
export async function promptSelections<Value>(
  title: string,
  fields: readonly SelectField<Value>[],
): Promise<Value[] | null> {
  const content = createElement("div", {});
  content.append(...fields.map((field, index) => createSelectGroup(field, `field${index}`)));
  const formData = (await createDialogClass().input({
    window: { title },
    content,
    ok: { label: localizeKey("Dialog.ok") },
  })) as Record<string, string> | null;
  if (!formData) return null;
  await waitForPendingEdits();
  return fields.flatMap(({ options }, index) => {
    const option = options[Number(formData[`field${index}`])];
    return option ? [option[0]] : [];
  });
}
