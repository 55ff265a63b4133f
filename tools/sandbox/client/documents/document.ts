import { applyChanges, toPlainObject, toObjectArray, toStringOrEmpty, getProperty, mergeById } from "../../shared/data";
import type { Data } from "../../shared/data";
import { EMBEDDED_FIELDS, OWNERSHIP_LEVELS, getOwnershipLevel, type DocumentName } from "../../shared/world";
import type { ApplicationV2 } from "../apps/application";
import { getSheet } from "../apps/sheet-registry";
import { handshake } from "../core/connection";
import { DocumentCollection } from "../core/document-collection";
import { CONFIG, getCurrentUser, getDocumentClass, packs, collections } from "../core/registry";
import { DataModel, TypeDataModel, type ValidationOptions } from "../data/model";
import { _del } from "../data/operators";
import { getCollection, writeDocuments, type WriteOptions } from "./database";
import type { User } from "./user";

export class ClientDocument extends DataModel {
  declare static documentName: DocumentName;
  declare _id: string | null;
  declare name: string;
  declare type: string;
  declare system: TypeDataModel | Data;
  declare flags: Data;
  declare sort: number;
  /** The rendered applications that display this document, by id. */
  declare apps: Record<string, ApplicationV2>;

  static get implementation(): typeof ClientDocument {
    return getDocumentClass(this.documentName);
  }

  static override validateSource(source: Data, options: ValidationOptions = {}): void {
    super.validateSource(source, options);
    if (options.dropInvalidEmbedded) return;
    for (const [name, field] of Object.entries(EMBEDDED_FIELDS[this.documentName] ?? {})) {
      for (const child of toObjectArray(source[field])) getDocumentClass(name as DocumentName).validateSource(child);
    }
  }

  static async create(data: Data | Data[], options?: WriteOptions) {
    const created = await this.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data: Data[], options?: WriteOptions) {
    return writeDocuments("create", this.documentName, data, options);
  }

  static updateDocuments(changes: Data[], options?: WriteOptions) {
    return writeDocuments("update", this.documentName, changes, options);
  }

  static deleteDocuments(ids: string[], options?: WriteOptions) {
    const targetIds = options?.deleteAll ? [...getCollection(this.documentName, options.parent).keys()] : ids;
    const entries = targetIds.map((_id) => ({ _id }));
    return writeDocuments("delete", this.documentName, entries, options);
  }

  /** Runs on the requesting client, after each document's `_preDelete`. `false` cancels the whole operation. */
  static _preDeleteOperation(_documents: ClientDocument[], _operation: Data, _user: User): Promise<unknown> {
    return Promise.resolve();
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof ClientDocument).documentName;
  }

  get id(): string | null {
    return this._id;
  }

  /** `id` as a string, for a document that is known to be stored. Not part of Foundry's API. */
  get storedId(): string {
    return String(this._id);
  }

  get uuid(): string {
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${prefix}${this.documentName}.${this.storedId}`;
  }

  /** The ancestors, starting with the world document, followed by this document. */
  get ancestorPath(): ClientDocument[] {
    return [...(this.parent?.ancestorPath ?? []), this];
  }

  get isOwner(): boolean {
    return this.testUserPermission(getCurrentUser(), "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(getCurrentUser(), "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(getCurrentUser(), "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return collections.User.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get sheet(): ApplicationV2 | null {
    return getSheet(this);
  }

  getUserLevel(user = getCurrentUser()): number {
    if (this.pack) return packs.get(this.pack)?.getUserLevel(user) ?? OWNERSHIP_LEVELS.NONE;
    return this.parent?.getUserLevel(user) ?? getOwnershipLevel(this._source.ownership, user.storedId);
  }

  testUserPermission(user: User, permission: keyof typeof OWNERSHIP_LEVELS | number, { exact = false } = {}): boolean {
    const level = user.isGM ? OWNERSHIP_LEVELS.OWNER : this.getUserLevel(user);
    const requiredLevel = typeof permission === "number" ? permission : OWNERSHIP_LEVELS[permission];
    return exact ? level === requiredLevel : level >= requiredLevel;
  }

  async update(changes: Data = {}, options: Data = {}): Promise<ClientDocument | undefined> {
    const { parent, pack } = this;
    return (
      await writeDocuments("update", this.documentName, [{ ...changes, _id: this.id }], { ...options, parent, pack })
    )[0];
  }

  async delete(options: Data = {}): Promise<ClientDocument | undefined> {
    const { parent, pack } = this;
    return (await writeDocuments("delete", this.documentName, [{ _id: this.id }], { ...options, parent, pack }))[0];
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags, buildFlagPath(scope, key));
  }

  setFlag(scope: string, key: string, value: unknown) {
    return this.update({ [`flags.${buildFlagPath(scope, key)}`]: value });
  }

  unsetFlag(scope: string, key: string) {
    return this.setFlag(scope, key, _del);
  }

  getEmbeddedCollection(name: DocumentName): DocumentCollection<ClientDocument> {
    const field = EMBEDDED_FIELDS[this.documentName]?.[name];
    if (!field) throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return Reflect.get(this, field) as DocumentCollection<ClientDocument>;
  }

  createEmbeddedDocuments(name: DocumentName, data: Data[], options: Data = {}) {
    return getDocumentClass(name).createDocuments(data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(name: DocumentName, changes: Data[], options: Data = {}) {
    return getDocumentClass(name).updateDocuments(changes, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(name: DocumentName, ids: string[], options: Data = {}) {
    return getDocumentClass(name).deleteDocuments(ids, { ...options, parent: this });
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  render(force = false): void {
    for (const app of Object.values(this.apps)) void app.render({ force });
  }

  /** An invalid embedded document rejects only an update that includes embedded documents. */
  override buildUpdatedSource(changes: Data): Data {
    const dropInvalidEmbedded = !this.embeddedFields.some(([, field]) => field in changes);
    return super.buildUpdatedSource(changes, { dropInvalidEmbedded });
  }

  /** Reinitializes the document from `source`, which must be cleaned. */
  replaceSource(source: Data, isNested = false): void {
    this._source = source;
    this._initialize(isNested);
  }

  /** Rebuilds the documents that are derived from this world document, such as synthetic actors. */
  refreshDependents?(): void;

  prepareData(): void {
    this.typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const [name] of this.embeddedFields) for (const child of this.getEmbeddedCollection(name)) child.prepareData();
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return this.typeModel?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return this.typeModel?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<unknown> {
    return this.typeModel?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === handshake.userId)
      void this.sheet?.render({ force: true, renderContext: `create${this.documentName}` });
    this.typeModel?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    if (options.render !== false) this.render();
    this.typeModel?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    this.closeApps();
    this.typeModel?._onDelete(options, userId);
  }

  protected closeApps(): void {
    for (const app of Object.values(this.apps)) void app.close();
    for (const [name] of this.embeddedFields) for (const child of this.getEmbeddedCollection(name)) child.closeApps();
  }

  protected get typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  private get embeddedFields() {
    return Object.entries(EMBEDDED_FIELDS[this.documentName] ?? {}) as [DocumentName, string][];
  }

  /** Embedded collections merge by `_id`; other arrays are replaced. */
  protected override mergeChanges(changes: Data): Data {
    const merged = super.mergeChanges(changes);
    const current = this.toObject();
    for (const [, field] of this.embeddedFields) {
      if (!(field in changes)) continue;
      const children = toObjectArray(current[field]);
      const findChildSource = (id: unknown) => children.find(({ _id }) => _id === id) ?? {};
      merged[field] = mergeById(
        children,
        toObjectArray(changes[field]).map((child) => applyChanges(findChildSource(child._id), child)),
      );
    }
    return merged;
  }

  /** Rebuilds every property from the source. `system` is a new instance; embedded documents keep their identity. */
  protected override _initialize(isNested = false): void {
    if (!Object.hasOwn(this, "apps")) Object.defineProperty(this, "apps", { value: {} });
    const Model = CONFIG[this.documentName].dataModels[toStringOrEmpty(this._source.type)];
    const embeddedFieldNames = this.embeddedFields.map(([, field]) => field);
    for (const [key, field] of Object.entries(this.schema.fields)) {
      if (embeddedFieldNames.includes(key) || (key === "system" && Model)) continue;
      // Reflect.set skips a getter-only property, such as ChatMessage#author, without throwing.
      Reflect.set(this, key, field.initialize(this._source[key]));
    }
    if (Model) this.system = new Model(toPlainObject(this._source.system), { parent: this, isNested: true });
    for (const [name, field] of this.embeddedFields) this.initializeChildren(name, field);
    if (isNested) return;
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed data preparation for ${this.uuid}`, error);
    }
  }

  private initializeChildren(name: DocumentName, field: string): void {
    if (!Object.hasOwn(this, field)) Object.defineProperty(this, field, { value: new DocumentCollection() });
    const collection = this.getEmbeddedCollection(name);
    const sources = new Map(toObjectArray(this._source[field]).map((source) => [toStringOrEmpty(source._id), source]));
    const invalidIds = collection.invalidDocumentIds;
    for (const id of [...collection.keys(), ...invalidIds]) if (!sources.has(id)) collection.delete(id);
    const Child = getDocumentClass(name);
    for (const [id, source] of sources) {
      try {
        Child.validateSource(source, { dropInvalidEmbedded: true });
      } catch (error) {
        if (!invalidIds.has(id)) console.error(`Failed to initialize ${name} [${this.uuid}.${name}.${id}]`, error);
        collection.setInvalid(id, () => new Child(source, { parent: this, strict: false }));
        continue;
      }
      const existingChild = collection.get(id);
      if (existingChild) existingChild.replaceSource(source, true);
      else collection.set(id, new Child(source, { parent: this, isNested: true }));
    }
  }
}

function buildFlagPath(scope: string, key: string): string {
  if (!["core", "world", handshake.manifest.id].includes(scope)) throw new Error(`Flag scope "${scope}" is not valid`);
  return `${scope}.${key}`;
}
