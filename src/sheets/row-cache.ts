/** Remembers the rows that a sheet displays, so that its next render neither builds nor parses the unchanged ones. */
export class RowCache {
  #displayedVersions = new Map<string, string>();
  #pendingVersions = new Map<string, string>();

  /** Call it before the rows of a render are prepared. After `isFirstRender`, no earlier row is displayed. */
  startRender(isFirstRender: boolean): void {
    if (isFirstRender) this.#displayedVersions = new Map();
    this.#pendingVersions = new Map();
  }

  /** Records `context` as that of the row with `key`. Returns whether the displayed row has the same. */
  recordRow(key: string, context: object): boolean {
    const version = JSON.stringify(context);
    this.#pendingVersions.set(key, version);
    return this.#displayedVersions.get(key) === version;
  }

  /** Call it when the recorded rows are displayed. */
  finishRender(): void {
    this.#displayedVersions = this.#pendingVersions;
  }
}
