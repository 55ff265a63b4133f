import { Store } from "../server/store.ts";
import type { Data } from "../shared/data.ts";
import type { Manifest, Operation, OperationBroadcast } from "../shared/protocol.ts";
import type { WorldData } from "../shared/world.ts";

export type OperationObserver = (operation: Operation) => void;

/** Passes a copy of each applied operation to an observer, before any client receives it. */
export class ObservedStore extends Store {
  readonly #onOperation: OperationObserver | undefined;

  constructor(world: WorldData, manifest: Manifest, onOperation?: OperationObserver) {
    super(world, manifest);
    this.#onOperation = onOperation;
  }

  override applyOperation(user: Data, operation: Operation): OperationBroadcast {
    const broadcast = super.applyOperation(user, operation);
    this.#onOperation?.(structuredClone(operation));
    return broadcast;
  }
}
