/** A write calls the `_pre*` methods on the requesting client, then the `_on*` methods on every client. */
import {
  toPlainObject,
  toStringOrEmpty,
  deepClone,
  expandObject,
  isPlainObject,
  getErrorMessage,
  type Data,
} from "../../shared/data";
import type { OperationBroadcast, Operation } from "../../shared/protocol";
import type { DocumentName, WorldDocumentName } from "../../shared/world";
import { sendRequest, handshake } from "../core/connection";
import type { DocumentCollection } from "../core/document-collection";
import { Hooks } from "../core/hooks";
import { notifications } from "../core/notifications";
import { trackTask } from "../core/pending-tasks";
import { CONFIG, getCurrentUser, getDocumentClass, collections } from "../core/registry";
import { decodeOperators, encodeOperators } from "../data/operators";
import type { ClientDocument } from "./document";
import { buildUpdatePayload } from "./update-payload";
import { fromUuidSync } from "./uuid";

export type WriteOptions = Data & { parent?: ClientDocument | null; pack?: string | null };

export function getCollection(name: DocumentName, parent?: ClientDocument | null): DocumentCollection<ClientDocument> {
  return parent ? parent.getEmbeddedCollection(name) : collections[name as WorldDocumentName];
}

function requireDocument(name: DocumentName, parent: ClientDocument | null | undefined, id: unknown): ClientDocument {
  const document = getCollection(name, parent).get(toStringOrEmpty(id), { invalid: true });
  if (!document) throw new Error(`${name} "${toStringOrEmpty(id)}" does not exist!`);
  return document;
}

/** Reports an error from `validate` and returns undefined, so that the write skips the invalid entry. */
function tryValidation<T>(validate: () => T): T | undefined {
  try {
    return validate();
  } catch (error) {
    notifications.error(getErrorMessage(error));
    console.error(error);
    return undefined;
  }
}

type EntryBuilder = (name: DocumentName, input: Data, options: WriteOptions) => Promise<Data | undefined>;

const ENTRY_BUILDERS: Record<Operation["action"], EntryBuilder> = {
  async create(name, input, options) {
    const data = expandObject("_source" in input ? toPlainObject(input._source) : input);
    const source = options.keepId ? data : { ...data, _id: null };
    const document = tryValidation(() => new (getDocumentClass(name))(source, { parent: options.parent }));
    if (!document || (await document._preCreate(data, options, getCurrentUser())) === false) return undefined;
    return Hooks.call(`preCreate${name}`, document, data, options, handshake.userId) ? document.toObject() : undefined;
  },

  async update(name, input, options) {
    const document = requireDocument(name, options.parent, input._id);
    const changes = getDocumentClass(name).migrateDataSafe(expandObject(input));
    const Model = CONFIG[name].dataModels[document.type];
    if (Model && isPlainObject(changes.system)) changes.system = Model.migrateDataSafe(changes.system);
    if ((await document._preUpdate(changes, options, getCurrentUser())) === false) return undefined;
    if (!Hooks.call(`preUpdate${name}`, document, changes, options, handshake.userId)) return undefined;
    const encodedChanges = encodeOperators(expandObject(changes));
    const after = tryValidation(() => document.buildUpdatedSource(encodedChanges));
    if (!after) return undefined;
    const includeUnchanged = options.diff === false;
    const payload = buildUpdatePayload(encodedChanges, { before: document._source, after, includeUnchanged });
    return Object.keys(payload).length > 0 ? { ...payload, _id: document.id } : undefined;
  },

  async delete(name, { _id }, options) {
    const document = requireDocument(name, options.parent, _id);
    if ((await document._preDelete(options, getCurrentUser())) === false) return undefined;
    return Hooks.call(`preDelete${name}`, document, options, handshake.userId) ? { _id } : undefined;
  },
};

/** Calls `_preDeleteOperation`, which may cancel the deletion or change `ids`. Returns the entries to delete. */
async function prepareDeleteOperation(name: DocumentName, entries: Data[], options: WriteOptions): Promise<Data[]> {
  const documents = entries.map(({ _id }) => requireDocument(name, options.parent, _id));
  const operation = Object.assign(options, { ids: documents.map(({ storedId }) => storedId) });
  const result = await getDocumentClass(name)._preDeleteOperation(documents, operation, getCurrentUser());
  return result === false ? [] : operation.ids.map((_id) => ({ _id }));
}

async function sendOperation(
  action: Operation["action"],
  name: DocumentName,
  inputs: Data[],
  writeOptions: WriteOptions,
) {
  if (writeOptions.pack ?? writeOptions.parent?.pack) throw new Error("You may not change a locked compendium");
  if (writeOptions.recursive === false) throw new Error("The sandbox does not implement the option recursive: false");
  let entries: Data[] = [];
  for (const input of inputs) {
    const entry = await ENTRY_BUILDERS[action](name, input, writeOptions);
    if (entry) entries.push(entry);
  }
  if (action === "delete" && entries.length > 0) entries = await prepareDeleteOperation(name, entries, writeOptions);
  if (entries.length === 0) return [];

  const { parent, ...options } = writeOptions;
  const operation = { action, name, parentUuid: parent?.uuid ?? null, entries, options };
  try {
    return (await sendRequest({ kind: "operation", operation })) as ClientDocument[];
  } catch (error) {
    notifications.error(getErrorMessage(error));
    throw error;
  }
}

export function writeDocuments(
  action: Operation["action"],
  name: DocumentName,
  inputs: Data[],
  options: WriteOptions = {},
) {
  return trackTask(sendOperation(action, name, inputs, { ...options }));
}

/** Creates or refreshes a world document from the server's `data`. An invalid one is excluded from its collection. */
export function loadDocument(name: DocumentName, data: Data): void {
  const [collection, Class] = [getCollection(name), getDocumentClass(name)];
  const id = toStringOrEmpty(data._id);
  try {
    const existingDocument = collection.get(id);
    if (existingDocument) existingDocument.replaceSource(Class.parseSource(data, { dropInvalidEmbedded: true }));
    else collection.set(id, new Class(data, { dropInvalidEmbedded: true }));
  } catch (error) {
    console.error(`Failed to initialize ${name} [${id}]`, error);
    collection.setInvalid(id, () => new Class(data, { strict: false }));
  }
}

export function receiveOperation({ operation, rootDocuments, userId }: OperationBroadcast): ClientDocument[] {
  const { action, name, parentUuid, entries } = operation;
  const parent = fromUuidSync(parentUuid);
  const options: Data = { ...operation.options, parent };
  const findDocuments = () => entries.map(({ _id }) => getCollection(name, parent).get(toStringOrEmpty(_id)));

  const before = findDocuments();
  for (const root of rootDocuments) loadDocument(parent?.ancestorPath[0]?.documentName ?? name, deepClone(root));
  if (action === "delete") for (const { _id } of entries) getCollection(name, parent).delete(toStringOrEmpty(_id));
  const documents = action === "delete" ? before : findDocuments();

  for (const [index, document] of documents.entries()) {
    if (!document) continue;
    (document.ancestorPath[0] ?? document).refreshDependents?.();
    const entry = decodeOperators(entries[index] ?? {});
    if (action === "create") document._onCreate(entry, options, userId);
    else if (action === "update") document._onUpdate(entry, options, userId);
    else document._onDelete(options, userId);
    Hooks.callAll(`${action}${name}`, document, ...(action === "update" ? [entry] : []), options, userId);
  }
  if (options.render !== false) for (const ancestor of parent?.ancestorPath ?? []) ancestor.render();
  return documents.filter((document) => document !== undefined);
}
