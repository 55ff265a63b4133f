import { i18n } from "../core/i18n";
import { CONFIG } from "../core/registry";
import { ArrayField } from "./containers";
import { SchemaField, type DataField } from "./fields";
import type { DataModel } from "./model";

/** The element of a TypedObjectField is excluded: core is reported not to localize it (foundryvtt/foundryvtt#12472). */
function getLocalizedChildren(field: DataField): Record<string, DataField> {
  if (field instanceof SchemaField) return field.fields;
  return field instanceof ArrayField ? { element: field.element } : {};
}

function localizeField(field: DataField, path: string): void {
  for (const property of ["label", "hint"] as const) {
    if (i18n.has(`${path}.${property}`)) field[property] = i18n.localize(`${path}.${property}`);
  }
  for (const [name, child] of Object.entries(getLocalizedChildren(field))) localizeField(child, `${path}.${name}`);
}

/** `foundry.helpers.Localization` */
export const Localization = {
  /** Sets each field's `label` and `hint` from `<prefix>.FIELDS.<path>`. A later prefix overrides an earlier one. */
  localizeDataModel(Model: typeof DataModel, { prefixes = Model.LOCALIZATION_PREFIXES } = {}): void {
    for (const prefix of prefixes) {
      for (const [name, field] of Object.entries(Model.schema.fields)) localizeField(field, `${prefix}.FIELDS.${name}`);
    }
  },
};

export function localizeRegisteredModels(): void {
  for (const config of Object.values(CONFIG)) {
    if (!("dataModels" in config)) continue;
    for (const Model of Object.values(config.dataModels)) if (Model) Localization.localizeDataModel(Model);
  }
}
