import { Collection } from "./collection";

/** A world or embedded collection. It excludes the documents whose stored data failed validation, and records them. */
export class DocumentCollection<T> extends Collection<T> {
  readonly #invalidFactories = new Map<string, () => T>();

  get invalidDocumentIds(): Set<string> {
    return new Set(this.#invalidFactories.keys());
  }

  override get(id: string | null | undefined, { strict = false, invalid = false } = {}): T | undefined {
    if (invalid && id && this.#invalidFactories.has(id)) return this.getInvalid(id);
    return super.get(id, { strict });
  }

  /** Returns a temporary, unvalidated instance. */
  getInvalid(id: string, { strict = true } = {}): T | undefined {
    const createDocument = this.#invalidFactories.get(id);
    if (strict && !createDocument) throw new Error(`The id "${id}" is not in invalidDocumentIds`);
    return createDocument?.();
  }

  override set(id: string, entry: T): this {
    this.#invalidFactories.delete(id);
    return super.set(id, entry);
  }

  /** Excludes `id` from the collection. `createDocument` builds the instance that `getInvalid` returns. */
  setInvalid(id: string, createDocument: () => T): void {
    super.delete(id);
    this.#invalidFactories.set(id, createDocument);
  }

  override delete(id: string): boolean {
    return this.#invalidFactories.delete(id) || super.delete(id);
  }
}
