// Inputs that are built from a document's schema.
import { getDocumentSourceValue } from "../actor/base-model.ts";
import { getSkillLabel } from "../config/labels.ts";
import { getSourceProperty } from "../foundry/documents.ts";
import { getSystemSchema } from "../foundry/fields.ts";
import { type InputContext, sortByLabel } from "../ui/control-contexts.ts";
import { findSkillField, getItemSkills } from "./item-skills.ts";

const { BooleanField, NumberField } = foundry.data.fields;

/** The options that `foundry/fields.ts` and `LOCALIZATION_PREFIXES` set on a field. */
export interface FieldOptions {
  label: string;
  hint: string;
  min: number;
  max: number;
  nullable: boolean;
  blank?: boolean;
  /** Language keys, by value. */
  choices?: Record<string, string>;
}

type SelectOptions = NonNullable<InputContext["options"]>;

export const getFieldOptions = (document: Actor | Item, path: string): FieldOptions =>
  getSystemSchema(document).getField(path) as unknown as FieldOptions;

export const getPreparedValue = (document: Actor | Item, path: string): number | undefined =>
  foundry.utils.getProperty(document.system, path) as number | undefined;

function buildSkillOptions(item: Item, currentKey: string): SelectOptions {
  const skills = getItemSkills(item);
  const options = [...new Set([currentKey, ...Object.keys(skills)])].map((value) => ({
    value,
    label: getSkillLabel(value, skills[value]),
    isSelected: value === currentKey,
  }));
  return sortByLabel(options);
}

function buildChoiceOptions({ blank, choices }: FieldOptions, currentValue: string): SelectOptions {
  return Object.entries({ ...(blank && { "": "MOB.Control.none" }), ...choices }).map(([value, labelKey]) => ({
    value,
    label: game.i18n.localize(labelKey),
    isSelected: value === currentValue,
  }));
}

function buildValueContext(document: Actor | Item, path: string): Partial<InputContext> {
  const field = getFieldOptions(document, path);
  if (field instanceof NumberField) {
    const sourceValue = getDocumentSourceValue(document, path) as number | null;
    return { value: sourceValue ?? "", isNumeric: true, placeholder: getPreparedValue(document, path) };
  }
  const sourceValue = getSourceProperty(document, `system.${path}`);
  if (field instanceof BooleanField) return { isCheckbox: true, isChecked: sourceValue === true };
  const value = sourceValue as string;
  if (findSkillField(document, path) === "key") return { options: buildSkillOptions(document as Item, value) };
  return field.choices ? { options: buildChoiceOptions(field, value) } : { value };
}

/** `path` is below `system`. The input shows the source value, so that an effect's bonus is never saved. */
export function buildFieldContext(document: Actor | Item, path: string): InputContext {
  const { label, hint } = getFieldOptions(document, path);
  return { key: path, path: `system.${path}`, label, hint, ...buildValueContext(document, path) };
}
