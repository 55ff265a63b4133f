import {
  applyChanges,
  toPlainObject,
  deepClone,
  computeDiff,
  expandObject,
  isPlainObject,
  type Data,
} from "../../shared/data";
import type { ClientDocument } from "../documents/document";
import { SchemaField, type DataField } from "./fields";
import { encodeOperators } from "./operators";

export interface ValidationOptions {
  /** `false` skips validation. */
  strict?: boolean;
  /** An invalid embedded document is excluded from its collection, and does not invalidate its parent. */
  dropInvalidEmbedded?: boolean;
}

export interface ModelOptions extends ValidationOptions {
  parent?: ClientDocument | null;
  pack?: string | null;
  /** `data` is already cleaned, and is shared by reference with the parent's source. */
  isNested?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** Subclasses must `declare` their members: class field initializers would overwrite what the constructor sets. */
export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];
  declare _source: Data;
  declare readonly parent: ClientDocument | null;
  declare readonly pack: string | null;

  constructor(data: Data = {}, options: ModelOptions = {}) {
    const { parent = null, pack = parent?.pack ?? null, isNested = false } = options;
    const _source = isNested
      ? data
      : new.target.parseSource(deepClone(data instanceof DataModel ? data._source : data), options);
    Object.defineProperties(this, {
      _source: { value: _source, writable: true },
      parent: { value: parent },
      pack: { value: pack },
    });
    this._initialize(isNested);
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  /** An error in `migrateData` is only logged, and the unmigrated `source` is used. */
  static migrateDataSafe(source: Data): Data {
    try {
      const migrated: unknown = this.migrateData(source);
      if (!isPlainObject(migrated)) throw new Error("migrateData must return the source");
      return migrated;
    } catch (error) {
      console.warn(`Failed data migration for ${this.name}`, error);
      return source;
    }
  }

  static cleanData(source: Data = {}): Data {
    return toPlainObject(this.schema.clean(source));
  }

  /** Migrates, cleans and validates. */
  static parseSource(data: Data, options: ValidationOptions = {}): Data {
    const source = this.cleanData(this.migrateDataSafe(expandObject(data)));
    if (options.strict !== false) this.validateSource(source, options);
    return source;
  }

  static validateSource(source: Data, _options: ValidationOptions = {}): void {
    const errors = this.schema.collectErrors(source, this.name);
    if (errors.length > 0) throw new Error(`${this.name} validation errors:\n  ${errors.join("\n  ")}`);
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  reset(): void {
    this._initialize();
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const values = Object.keys(this.schema.fields).map((key) => [key, Reflect.get(this, key)]);
    return JSON.parse(JSON.stringify(Object.fromEntries(values))) as Data;
  }

  toJSON(): Data {
    return this.toObject();
  }

  /** Applies `changes` locally and returns the diff. Throws if the result is invalid. */
  updateSource(changes: Data = {}, { dryRun = false } = {}): Data {
    const difference = computeDiff(this._source, this.buildUpdatedSource(encodeOperators(expandObject(changes))));
    if (!dryRun) {
      applyChanges(this._source, difference);
      this.reset();
    }
    return difference;
  }

  /** Returns the cleaned source that `changes` (expanded, with encoded operators) would produce, or throws if invalid. */
  buildUpdatedSource(changes: Data, options?: ValidationOptions): Data {
    return (this.constructor as typeof DataModel).parseSource(this.mergeChanges(changes), options);
  }

  protected mergeChanges(changes: Data): Data {
    return applyChanges(this.toObject(), changes);
  }

  protected _initialize(_isNested = false): void {
    Object.assign(this, this.schema.initialize(this._source));
  }
}

/** The `system` of a document. The document's lifecycle methods call those of this model. */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  _preCreate(..._args: unknown[]): Promise<unknown> {
    return Promise.resolve();
  }
  _preUpdate(..._args: unknown[]): Promise<unknown> {
    return Promise.resolve();
  }
  _preDelete(..._args: unknown[]): Promise<unknown> {
    return Promise.resolve();
  }
  _onCreate(..._args: unknown[]): void {}
  _onUpdate(..._args: unknown[]): void {}
  _onDelete(..._args: unknown[]): void {}
}
