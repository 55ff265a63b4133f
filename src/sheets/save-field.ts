// Parses one input of a sheet, and writes only its own path.
import { type BaseActorModel, findActorModel, getDocumentSourceValue } from "../actor/base-model.ts";
import { type UpdateData, updateDocument } from "../foundry/documents.ts";
import { runRelativeEdit } from "../resources/relative-edits.ts";
import { clampValue, hasSign, parseInteger } from "../rules/math.ts";
import { throwUserError } from "../rules/user-error.ts";
import { parseIntegerInput } from "../ui/integer-input.ts";
import { getFieldOptions, getPreparedValue } from "./field-context.ts";
import { findSkillField, validateSkillNames } from "./item-skills.ts";

export interface FieldEdit {
  /** The sheet's document, or the item whose row has the input. */
  document: Actor | Item;
  /** `name`, or a path that starts with `system.`. */
  path: string;
  /** Names the input in an error. */
  label: string;
  value: string | boolean;
}

/** In a counter, `+2` and `−3` are changes and `=−3` is a value, as on a token's bar. */
function isCounterPath(document: Actor | Item, path: string): boolean {
  const modelClass = findActorModel(document)?.constructor as typeof BaseActorModel | undefined;
  return path.endsWith(".value") || (modelClass?.COUNTER_PATHS.includes(path) ?? false);
}

function parseCounterInput(document: Actor | Item, path: string, label: string, text: string): number {
  const { min, max } = getFieldOptions(document, path);
  const currentValue = getDocumentSourceValue(document, path);
  const delta = hasSign(text) ? parseInteger(text) : null;
  if (delta === null) return parseIntegerInput(label, text.replace(/^\s*=/, ""), min, max);
  const poolMax = getPreparedValue(document, path.replace(/(\.value)?$/, ".max")) ?? max;
  return clampValue(currentValue + delta, min, Math.max(currentValue, poolMax));
}

function buildNumberChanges(document: Actor | Item, path: string, label: string, text: string): UpdateData {
  if (isCounterPath(document, path)) return { [`system.${path}`]: parseCounterInput(document, path, label, text) };
  const { min, max, nullable } = getFieldOptions(document, path);
  if (nullable && !text.trim()) return { [`system.${path}`]: null };
  const value = parseIntegerInput(label, text, min, max);
  // A full pool stays full when its stored maximum changes.
  const valuePath = path.replace(/\.max$/, ".value");
  const isPoolMax = !nullable && valuePath !== path;
  const isFull = isPoolMax && getDocumentSourceValue(document, valuePath) === getDocumentSourceValue(document, path);
  return { [`system.${path}`]: value, ...(isFull && { [`system.${valuePath}`]: value }) };
}

/** `+2` adds to a stack. A minus sign is rejected as a negative quantity, since it may be meant as either. */
function addToQuantity(item: Item, label: string, text: string): Promise<void> {
  const quantity = getDocumentSourceValue(item, "quantity");
  const delta = parseIntegerInput(label, text, 0, getFieldOptions(item, "quantity").max - quantity);
  return runRelativeEdit(item, "quantity", () => updateDocument(item, { "system.quantity": quantity + delta }));
}

function saveNumber(document: Actor | Item, path: string, label: string, text: string): Promise<void> {
  if (path === "quantity" && text.trim().startsWith("+")) return addToQuantity(document as Item, label, text);
  const write = (): Promise<void> => updateDocument(document, buildNumberChanges(document, path, label, text));
  return isCounterPath(document, path) && hasSign(text) ? runRelativeEdit(document, path, write) : write();
}

export function parseNameInput(text: string): string {
  if (!text.trim()) throwUserError("emptyName");
  return text.trim();
}

export function saveField({ document, path, label, value }: FieldEdit): Promise<void> {
  if (path === "name") return updateDocument(document, { name: parseNameInput(`${value}`) });
  const systemPath = path.slice("system.".length);
  if (getFieldOptions(document, systemPath) instanceof foundry.data.fields.NumberField) {
    return saveNumber(document, systemPath, label, `${value}`);
  }
  if (findSkillField(document, systemPath) === "names") validateSkillNames(document as Item, `${value}`);
  return updateDocument(document, { [path]: value });
}
