// The Foundry globals that the parsers and the models' schemas need. Import this file before any file in src/.
import { readFileSync } from "node:fs";
import sanitizeHtml from "sanitize-html";
import * as containers from "../../../tools/sandbox/client/data/containers.ts";
import * as fields from "../../../tools/sandbox/client/data/fields.ts";
import { parseFormula } from "../../../tools/sandbox/client/dice/formula.ts";
import { escapeHTML } from "../../../tools/sandbox/shared/html.ts";

const language = JSON.parse(readFileSync(new URL("../../../lang/en.json", import.meta.url), "utf8"));

const findTranslation = (key) => key.split(".").reduce((section, name) => section?.[name], language);

const hasTranslation = (key) => typeof findTranslation(key) === "string";

function formatTranslation(key, parameters) {
  if (!hasTranslation(key)) throw new Error(`Missing translation: ${key}`);
  return findTranslation(key).replace(/{(\w+)}/g, (_, name) => parameters[name]);
}

function isValidFormula(formula) {
  try {
    return Boolean(parseFormula(formula));
  } catch {
    return false;
  }
}

/** Sets each field's `label`, as `LOCALIZATION_PREFIXES` defines it. */
function assignLabels(field, prefixes, path = []) {
  const key = prefixes.map((prefix) => [prefix, "FIELDS", ...path, "label"].join(".")).findLast(hasTranslation);
  if (key) field.label = findTranslation(key);
  for (const [name, child] of Object.entries(field.fields ?? {})) assignLabels(child, prefixes, [...path, name]);
}

const schemasByModel = new Map();

class TypeDataModel {
  static LOCALIZATION_PREFIXES = [];

  static get schema() {
    if (!schemasByModel.has(this)) {
      const schema = new fields.SchemaField(this.defineSchema());
      assignLabels(schema, this.LOCALIZATION_PREFIXES);
      schemasByModel.set(this, schema);
    }
    return schemasByModel.get(this);
  }

  static migrateData(source) {
    return source;
  }
}

Object.assign(globalThis, {
  foundry: {
    abstract: { TypeDataModel },
    data: { fields: { ...fields, ...containers } },
    utils: { escapeHTML, cleanHTML: sanitizeHtml },
  },
  game: { i18n: { has: hasTranslation, format: formatTranslation, localize: formatTranslation } },
  Roll: { validate: isValidFormula },
  ActiveEffect: class {},
});
