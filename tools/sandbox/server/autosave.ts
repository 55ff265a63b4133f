import type { WorldData } from "../shared/world.ts";

/** Maximum time in ms between a change and its save. The changes within it share one write. */
export const SAVE_DELAY_MS = 100;

/** Coalesces changes to a world into calls of `save`. A save that throws is retried at the next change or flush. */
export class Autosave {
  readonly #save: (world: WorldData) => void;
  readonly #onError: (error: unknown) => void;
  #unsavedWorld?: WorldData;
  #timer?: NodeJS.Timeout;

  constructor(save: (world: WorldData) => void, onError: (error: unknown) => void) {
    this.#save = save;
    this.#onError = onError;
  }

  scheduleSave(world: WorldData): void {
    this.#unsavedWorld = world;
    // A running timer is not restarted, so that continuous changes cannot postpone the save.
    this.#timer ??= setTimeout(() => this.flushChanges(), SAVE_DELAY_MS);
  }

  /** Saves any unsaved change now, and returns whether everything is saved. */
  flushChanges(): boolean {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#unsavedWorld) return true;
    try {
      this.#save(this.#unsavedWorld);
    } catch (error) {
      this.#onError(error);
      return false;
    }
    this.#unsavedWorld = undefined;
    return true;
  }
}
