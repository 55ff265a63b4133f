/** The fields that core's documents share. */
import { toStringOrEmpty, randomID, type Data } from "../../shared/data";
import { getDocumentTypes } from "../../shared/protocol";
import type { DocumentName } from "../../shared/world";
import { handshake } from "../core/connection";
import { CONFIG, getDocumentClass } from "../core/registry";
import { ArrayField } from "../data/containers";
import { BooleanField, DataField, NumberField, ObjectField, StringField } from "../data/fields";

/** Accepts a document or an id, and stores the id. */
export class IdField extends DataField {
  constructor(initial: unknown = null) {
    super({ required: true, nullable: true, initial });
  }

  protected override castValue(value: unknown): unknown {
    return typeof value === "object" ? (value as Data).id : value;
  }

  protected override getValidationError(value: unknown): string | false {
    return !/^[a-z\d]{16}$/i.test(toStringOrEmpty(value)) && "must be a valid 16-character alphanumeric ID";
  }
}

class SystemField extends ObjectField {
  private readonly documentName: DocumentName;

  constructor(documentName: DocumentName) {
    super();
    this.documentName = documentName;
  }

  protected override castValue(value: unknown, { type }: Data): Data {
    const Model = CONFIG[this.documentName].dataModels[toStringOrEmpty(type)];
    return Model ? Model.cleanData(Model.migrateDataSafe(super.castValue(value))) : super.castValue(value);
  }

  protected override collectNestedErrors(value: unknown, path: string, { type }: Data): string[] {
    return CONFIG[this.documentName].dataModels[toStringOrEmpty(type)]?.schema.collectErrors(value, path) ?? [];
  }
}

/** Cleans an embedded document. `ClientDocument` validates it, because it can be invalid in a valid parent. */
class EmbeddedDocumentField extends ObjectField {
  private readonly documentName: DocumentName;

  constructor(documentName: DocumentName) {
    super();
    this.documentName = documentName;
  }

  protected override castValue(value: unknown): Data {
    const Child = getDocumentClass(this.documentName);
    const source = Child.cleanData(Child.migrateDataSafe(super.castValue(value)));
    return { ...source, _id: source._id ?? randomID() };
  }
}

export const createStringField = (initial = "") => new StringField({ required: true, initial });
export const createNameField = () => new StringField({ required: true, blank: false });
export const createBooleanField = (initial = false) => new BooleanField({ initial });
export const createNumberField = (initial: number | null) => new NumberField({ required: true, initial });
export const createObjectField = (initial: Data = {}) => new ObjectField({ initial });
export const createEmbeddedField = (documentName: DocumentName) =>
  new ArrayField(new EmbeddedDocumentField(documentName));
export const createAuthorField = () => new IdField(() => handshake.userId);

export const defineCommonFields = () => ({
  _id: new IdField(),
  flags: createObjectField(),
  _stats: createObjectField({ createdTime: null, modifiedTime: null, lastModifiedBy: null }),
});

export const defineDirectoryFields = () => ({
  ...defineCommonFields(),
  name: createNameField(),
  sort: createNumberField(0),
  folder: new IdField(),
});
export const defineOwnedFields = () => ({ ...defineDirectoryFields(), ownership: createObjectField({ default: 0 }) });

export const defineTypeFields = (documentName: DocumentName, initial?: string) => ({
  type: new StringField({ required: true, initial, choices: getDocumentTypes(handshake.manifest, documentName) }),
  system: new SystemField(documentName),
});
