import { getProperty, setProperty, type Data } from "../../shared/data";
import type { PackEntry } from "../../shared/protocol";
import { OWNERSHIP_LEVELS, USER_ROLES } from "../../shared/world";
import { Collection } from "../core/collection";
import { handshake } from "../core/connection";
import { fetchText } from "../core/pending-tasks";
import { getCurrentUser, getDocumentClass } from "../core/registry";
import type { ClientDocument } from "./document";
import type { User } from "./user";

const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

/** A system's compendium. It is locked, and fetched on first use. */
export class Pack {
  readonly locked = true;
  readonly collection: string;
  private documents?: Promise<ClientDocument[]>;
  readonly metadata: PackEntry;

  constructor(metadata: PackEntry) {
    this.metadata = metadata;
    this.collection = `${handshake.manifest.id}.${metadata.name}`;
  }

  get title(): string {
    return this.metadata.label;
  }

  get documentName() {
    return this.metadata.type;
  }

  get visible(): boolean {
    return getCurrentUser().isGM || this.getUserLevel(getCurrentUser()) >= OWNERSHIP_LEVELS.OBSERVER;
  }

  getUserLevel(user: User): number {
    const grantedLevels = Object.entries(this.metadata.ownership ?? DEFAULT_OWNERSHIP)
      .filter(([role]) => user.role >= USER_ROLES[role as keyof typeof USER_ROLES])
      .map(([, level]) => OWNERSHIP_LEVELS[level as keyof typeof OWNERSHIP_LEVELS]);
    return Math.max(OWNERSHIP_LEVELS.NONE, ...grantedLevels);
  }

  async getDocuments(query: Data = {}): Promise<ClientDocument[]> {
    this.documents ??= fetchText(`packs/${this.metadata.name}`).then((json) =>
      (JSON.parse(json) as Data[]).map(
        (data) => new (getDocumentClass(this.documentName))(data, { pack: this.collection }),
      ),
    );
    const criteria = Object.entries(query);
    return (await this.documents).filter(({ _source }) => criteria.every(([key, value]) => _source[key] === value));
  }

  async getDocument(_id: string): Promise<ClientDocument | undefined> {
    return (await this.getDocuments({ _id }))[0];
  }

  /** Index entries are plain data, not documents. */
  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    const index = new Collection<Data>();
    for (const document of await this.getDocuments()) {
      const [entry, source] = [{ uuid: document.uuid }, document.toObject()];
      for (const path of ["_id", "name", "type", "img", "sort", ...fields])
        setProperty(entry, path, getProperty(source, path));
      index.set(document.storedId, entry);
    }
    return index;
  }
}

/** Returns the source of `document` without its id, folder, sort order and ownership. */
export function buildImportData(document: ClientDocument): Data {
  const _stats = { compendiumSource: document.pack && document.uuid };
  return {
    ...document.toObject(),
    _id: null,
    folder: null,
    sort: 0,
    ownership: { default: OWNERSHIP_LEVELS.NONE },
    _stats,
  };
}
