// The document updates and messages that this client has sent and that the server has not yet confirmed.
import { getUntypedHooks } from "./registration.ts";

const pendingWrites = new Set<Promise<unknown>>();

/** Makes `waitForPendingWrites` wait until `write` settles. */
export async function trackWrite<Result>(write: Promise<Result>): Promise<Result> {
  pendingWrites.add(write);
  try {
    return await write;
  } finally {
    pendingWrites.delete(write);
  }
}

/** Like `trackWrite`, but only until Foundry asks the user to enter dice, since later input must not wait for that. */
export async function trackRoll<Result>(roll: Promise<Result>): Promise<Result> {
  const { promise: release, resolve } = Promise.withResolvers<unknown>();
  const hookId = getUntypedHooks().on("renderRollResolver", resolve);
  void trackWrite(release);
  try {
    return await roll;
  } finally {
    getUntypedHooks().off("renderRollResolver", hookId);
    resolve(undefined);
  }
}

/** Also waits for the writes that start in the meantime. It never rejects. */
export async function waitForPendingWrites(): Promise<void> {
  while (pendingWrites.size) await Promise.allSettled(pendingWrites);
}
