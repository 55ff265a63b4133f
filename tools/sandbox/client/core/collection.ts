/** Foundry's map of documents by id, which iterates over values. */
export class Collection<T> {
  private readonly entriesById = new Map<string, T>();

  get size(): number {
    return this.entriesById.size;
  }

  get contents(): T[] {
    return [...this];
  }

  [Symbol.iterator]() {
    return this.entriesById.values();
  }

  keys() {
    return this.entriesById.keys();
  }

  values() {
    return this.entriesById.values();
  }

  has(id: string): boolean {
    return this.entriesById.has(id);
  }

  get(id: string | null | undefined, { strict = false } = {}): T | undefined {
    const entry = this.entriesById.get(id ?? "");
    if (strict && !entry) throw new Error(`The id "${String(id)}" does not exist in this collection`);
    return entry;
  }

  getName(name: string): T | undefined {
    return this.find((entry) => (entry as { name?: string }).name === name);
  }

  set(id: string, entry: T): this {
    this.entriesById.set(id, entry);
    return this;
  }

  delete(id: string): boolean {
    return this.entriesById.delete(id);
  }

  find(predicate: (entry: T) => unknown): T | undefined {
    return this.values().find(predicate);
  }

  filter(predicate: (entry: T) => unknown): T[] {
    return this.contents.filter(predicate);
  }

  some(predicate: (entry: T) => unknown): boolean {
    return this.values().some(predicate);
  }

  map<U>(transform: (entry: T) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(reducer: (accumulator: U, entry: T) => U, initial: U): U {
    return this.contents.reduce(reducer, initial);
  }

  forEach(callback: (entry: T) => void): void {
    this.contents.forEach(callback);
  }
}
