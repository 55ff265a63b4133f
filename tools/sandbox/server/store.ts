import {
  applyChanges,
  toPlainObject,
  toObjectArray,
  toStringOrEmpty,
  mergeById,
  randomID,
  type Data,
} from "../shared/data.ts";
import { getDocumentTypes, type OperationBroadcast, type Manifest, type Operation } from "../shared/protocol.ts";
import {
  WORLD_COLLECTION_KEYS,
  EMBEDDED_FIELDS,
  isWorldDocumentName,
  OWNERSHIP_LEVELS,
  buildSyntheticActorData,
  parseUuidSegments,
} from "../shared/world.ts";
import type { DocumentName, WorldData } from "../shared/world.ts";
import { isGM, isPermitted, type StoredDocument } from "./permissions.ts";
import { sanitizeDocument } from "./sanitize.ts";

/** Applies every write to the world. All entries of an operation are validated before any is applied. */
export class Store {
  readonly world: WorldData;
  private readonly manifest: Manifest;
  private readonly onChange?: (world: WorldData) => void;

  constructor(world: WorldData, manifest: Manifest, onChange?: (world: WorldData) => void) {
    this.world = world;
    this.manifest = manifest;
    this.onChange = onChange;
  }

  setSetting(user: Data, key: string, value: unknown): void {
    this.assertUserExists(user);
    if (!isGM(user) && !key.startsWith(`${toStringOrEmpty(user._id)}:`)) {
      throw new Error(`User ${toStringOrEmpty(user.name)} lacks permission to update Setting [${key}]`);
    }
    this.world.settings[key] = value;
    this.onChange?.(this.world);
  }

  applyOperation(user: Data, operation: Operation): OperationBroadcast {
    this.assertUserExists(user);
    const { action, name } = operation;
    const parents = this.resolveUuid(operation.parentUuid ?? "");
    const siblings = this.getChildren(parents.at(-1), name);
    if (action === "delete" && operation.options.deleteAll) operation.entries = siblings.map(({ _id }) => ({ _id }));
    const { entries } = operation;
    const targets = entries.map((entry) => {
      const data =
        action === "create"
          ? this.prepareNewDocument(user, operation, entry, siblings)
          : getDocument(siblings, name, entry._id);
      if (!isPermitted(this.world, user, action, [...parents, { name, data }], entry)) {
        throw new Error(
          `User ${toStringOrEmpty(user.name)} lacks permission to ${action} ${name} [${toStringOrEmpty(data._id)}]`,
        );
      }
      this.validateTypes(name, entry);
      sanitizeDocument(this.manifest, name, data.type, entry);
      return { entry, data };
    });

    const stats = { modifiedTime: Date.now(), lastModifiedBy: user._id };
    for (const { entry, data } of targets) {
      if (action === "delete") {
        siblings.splice(siblings.indexOf(data), 1);
      } else if (action === "update") {
        applyChanges(data, Object.assign(entry, { _stats: stats }));
      } else {
        data._stats = { ...toPlainObject(data._stats), ...stats, createdTime: stats.modifiedTime };
        siblings.push(data);
      }
    }
    recordDelta(parents, operation);
    this.onChange?.(this.world);

    const changedDocuments = action === "delete" ? [] : targets.map(({ data }) => data);
    return {
      kind: "operation",
      operation,
      rootDocuments: parents[0] ? [parents[0].data] : changedDocuments,
      userId: toStringOrEmpty(user._id),
    };
  }

  private assertUserExists(user: Data): void {
    if (!this.world.users.includes(user)) throw new Error(`User ${toStringOrEmpty(user.name)} has been deleted`);
  }

  private prepareNewDocument(user: Data, { name, options }: Operation, entry: Data, siblings: Data[]): Data {
    if (!options.keepId || !entry._id) entry._id = randomID();
    else if (siblings.some(({ _id }) => _id === entry._id)) throw new Error(`The _id of this ${name} already exists`);
    if (entry.ownership) toPlainObject(entry.ownership)[toStringOrEmpty(user._id)] = OWNERSHIP_LEVELS.OWNER;
    return entry;
  }

  private validateTypes(name: DocumentName, data: Data): void {
    if ("type" in data && !getDocumentTypes(this.manifest, name).includes(toStringOrEmpty(data.type))) {
      throw new Error(`"${toStringOrEmpty(data.type)}" is not a valid type for the ${name} Document class`);
    }
    for (const [childName, field] of Object.entries(EMBEDDED_FIELDS[name] ?? {})) {
      for (const child of toObjectArray(data[field])) this.validateTypes(childName as DocumentName, child);
    }
  }

  private resolveUuid(uuid: string): StoredDocument[] {
    const path: StoredDocument[] = [];
    for (const [name, id] of parseUuidSegments(uuid))
      path.push({ name, data: getDocument(this.getChildren(path.at(-1), name), name, id) });
    return path;
  }

  private getChildren(parent: StoredDocument | undefined, name: DocumentName): Data[] {
    if (!parent && isWorldDocumentName(name)) return this.world[WORLD_COLLECTION_KEYS[name]];
    if (parent?.name === "Token" && name === "Actor") {
      return [buildSyntheticActorData(getDocument(this.world.actors, name, parent.data.actorId), parent.data.delta)];
    }
    const field = parent && EMBEDDED_FIELDS[parent.name]?.[name];
    if (!field) throw new Error(`A ${parent?.name ?? "world"} holds no ${name} documents`);
    return toObjectArray((parent.data[field] ??= []));
  }
}

function getDocument(documents: Data[], name: DocumentName, id: unknown): Data {
  const document = documents.findLast(({ _id }) => _id === id);
  if (!document) throw new Error(`${name} "${toStringOrEmpty(id)}" does not exist!`);
  return document;
}

/** A synthetic actor is only a copy, so its changes must be written to its token's delta. */
function recordDelta([, token, actor, child]: StoredDocument[], { name, entries }: Operation): void {
  if (token?.name !== "Token") return;
  const delta = toPlainObject((token.data.delta ??= {}));
  if (!actor) {
    for (const entry of entries) applyChanges(delta, { ...entry, _id: undefined, _stats: undefined });
    return;
  }
  const field = EMBEDDED_FIELDS.Actor?.[child?.name ?? name] ?? "";
  const changedChildren = (child ? [child.data] : entries).map(
    ({ _id }) => toObjectArray(actor.data[field]).find((entry) => entry._id === _id) ?? { _id, _tombstone: true },
  );
  delta[field] = mergeById(toObjectArray(delta[field]), changedChildren);
}
