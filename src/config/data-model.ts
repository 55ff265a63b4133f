import { createIntegerField, type DataSchema } from "../foundry/fields.ts";
import { registerDataModel } from "../foundry/registration.ts";

export type SystemSource = Record<string, unknown>;

/** Converts the `source` of a document of `documentType`, such as `Actor.swnNpc`, in place. */
export type SourceMigrator = (documentType: string, source: SystemSource) => void;

const documentTypesByModel = new WeakMap<object, string>();

let sourceMigrator: SourceMigrator | undefined;

/** `src/migration/` provides the migrator, so that no model contains code for an old format. */
export function registerSourceMigrator(migrator: SourceMigrator): void {
  sourceMigrator = migrator;
}

/** The base of every type's model. Subclasses declare their fields with the types of the prepared data. */
export abstract class SystemDataModel<Parent extends Actor | Item | ChatMessage> extends foundry.abstract.TypeDataModel<
  DataSchema,
  Parent
> {
  /** The format in the database. The data in memory always has the current format. */
  declare formatVersion: number;

  static override defineSchema(): DataSchema {
    return { formatVersion: createIntegerField(1) };
  }

  static override migrateData(source: SystemSource): SystemSource {
    const documentType = documentTypesByModel.get(this);
    if (documentType) sourceMigrator?.(documentType, source);
    return super.migrateData(source);
  }
}

export function registerSystemModel(documentName: "Actor" | "Item" | "ChatMessage", type: string, model: object): void {
  documentTypesByModel.set(model, `${documentName}.${type}`);
  registerDataModel(CONFIG[documentName], type, model);
}
