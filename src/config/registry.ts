/** Entries by key, in registration order. Features and games fill the registries at `init`. */
export class Registry<Entry> {
  readonly #name: string;
  readonly #entries = new Map<string, Entry>();
  #values: readonly Entry[] = [];

  /** `name` is the type of an entry, for error messages. */
  constructor(name: string) {
    this.#name = name;
  }

  get keys(): string[] {
    return [...this.#entries.keys()];
  }

  /** The array's identity changes with each registration, which lets `cacheByRegistry` detect one. */
  get values(): readonly Entry[] {
    return this.#values;
  }

  addEntry(key: string, entry: Entry): void {
    if (this.#entries.has(key)) throw new Error(`The ${this.#name} "${key}" is already registered.`);
    this.#entries.set(key, entry);
    this.#values = [...this.#values, entry];
  }

  findEntry(key: string): Entry | undefined {
    return this.#entries.get(key);
  }

  getEntry(key: string): Entry {
    const entry = this.#entries.get(key);
    if (entry === undefined) throw new Error(`The ${this.#name} "${key}" is not registered.`);
    return entry;
  }
}

/** Returns a getter for the result of `derive`, which is recomputed after a registration in any of `registries`. */
export function cacheByRegistry<Value>(
  registries: readonly { values: readonly unknown[] }[],
  derive: () => Value,
): () => Value {
  let cache: { inputs: unknown[]; value: Value } | undefined;
  return () => {
    if (!cache?.inputs.every((input, index) => input === registries[index]?.values)) {
      cache = { inputs: registries.map(({ values }) => values), value: derive() };
    }
    return cache.value;
  };
}
