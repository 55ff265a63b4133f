/// <reference types="vite/client" />
// Validates type data against the system's own models. Only Vite can load this file.
import { type DataField, SchemaField } from "../sandbox/client/data/fields.ts";
import { parseFormula } from "../sandbox/client/dice/formula.ts";
import { isPlainObject } from "../sandbox/shared/data.ts";
import type { Fields } from "./documents.ts";
import { runWithModelGlobals } from "./model-globals.ts";

interface ModelClass {
  defineSchema(): Record<string, DataField>;
}

const MODULE_LOADERS = import.meta.glob<Record<string, ModelClass>>("../../src/{games,features}/**/*model.ts");
const MODULES = await runWithModelGlobals(() =>
  Array.fromAsync(Object.values(MODULE_LOADERS), (loadModule) => loadModule()),
);
const MODELS_BY_NAME = new Map(MODULES.flatMap((module) => Object.entries(module)));

const schemasByType = new Map<string, SchemaField>();

/** The register functions need a DOM, so a model is found by its name: that of `swnNpc` is `SwnNpcModel`. */
function createSchema(type: string): SchemaField {
  const className = `${type.charAt(0).toUpperCase()}${type.slice(1)}Model`;
  const model = MODELS_BY_NAME.get(className);
  if (!model) throw new Error(`No *model.ts file in src/games or src/features exports ${className}.`);
  return new SchemaField(model.defineSchema());
}

export const getSchema = (type: string): SchemaField => schemasByType.getOrInsertComputed(type, createSchema);

function isValidFormula(formula: string): boolean {
  try {
    parseFormula(formula.replace(/@[\w.]+/g, "0"));
    return true;
  } catch {
    return false;
  }
}

/** Foundry drops an unknown key and casts or clamps a value without an error, so this reports those too. */
function collectFieldErrors(field: DataField | undefined, value: unknown, path: string): string[] {
  if (!field) return [`${path}: unknown key`];
  if (isPlainObject(value) && field.getChildField) {
    return Object.entries(value).flatMap(([key, child]) =>
      collectFieldErrors(field.getChildField?.(key), child, `${path}.${key}`),
    );
  }
  const cleanedValue = field.clean(value);
  const errors = field.collectErrors(cleanedValue, path);
  if (errors.length > 0) return errors;
  const [sourceJson, storedJson] = [JSON.stringify(value), JSON.stringify(cleanedValue)];
  if (sourceJson !== storedJson) return [`${path}: ${sourceJson} would be stored as ${storedJson}`];
  const isFormula = /formula$/i.test(path) && typeof value === "string" && value !== "";
  return isFormula && !isValidFormula(value) ? [`${path}: ${sourceJson} is not a valid formula`] : [];
}

export const collectSystemErrors = (type: string, system: Fields): string[] =>
  collectFieldErrors(getSchema(type), system, "system");
