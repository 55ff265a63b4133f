import { observeNextDialog } from "../foundry/applications.ts";
import { runWithErrorNotification } from "../foundry/notifications.ts";
import { waitForPendingWrites } from "../foundry/pending-writes.ts";

// Orders this user's input, so that each handler reads the data that the earlier input wrote.
const inputQueue = new foundry.utils.Semaphore(1);

interface RunningAction {
  /** Undefined while the action is queued. */
  raiseDialog?: () => void;
}

const runningActionsByScope = new WeakMap<object, Map<string, RunningAction>>();

/** An action holds the queue, so all earlier input has been saved. */
let isActionStarting = false;

/** Calls `task` after all earlier input has been saved. Later input waits until `task` settles. */
async function enqueueTask(task: () => unknown): Promise<void> {
  await inputQueue.add(async () => {
    await waitForPendingWrites();
    await task();
  });
}

/** Saves a field's new value. No edit is dropped. `edit` must not wait for the user or for another action. */
export const runEdit = (edit: () => unknown): Promise<void> => runWithErrorNotification(() => enqueueTask(edit));

/** For a caller that may be outside the queue, such as a hotbar macro. An action that is starting keeps its position. */
export const waitForPendingEdits = (): Promise<void> =>
  isActionStarting ? waitForPendingWrites() : enqueueTask(() => undefined);

/** Resolves after all pending microtasks. */
const waitForNextTask = (): Promise<void> => new Promise((resolve) => foundry.utils.debounce(resolve, 0)());

/**
 * Runs `action` after the pending edits. If the action with `key` in `scope` is still queued or running, this only
 * brings its dialog to the front. `action` may wait for that dialog, so later input waits only for the writes that it sends.
 */
export async function runAction(scope: object, key: string, action: () => unknown): Promise<void> {
  const runningActions = runningActionsByScope.get(scope) ?? new Map<string, RunningAction>();
  if (runningActions.has(key)) {
    runningActions.get(key)?.raiseDialog?.();
    return;
  }
  const runningAction: RunningAction = {};
  runningActionsByScope.set(scope, runningActions.set(key, runningAction));
  let completion: Promise<unknown> | undefined;
  await enqueueTask(async () => {
    runningAction.raiseDialog = observeNextDialog();
    isActionStarting = true;
    completion = runWithErrorNotification(action);
    // An action awaits several promises before its first tracked write, and the next input must not overtake it.
    await Promise.race([completion, waitForNextTask()]);
    isActionStarting = false;
  });
  await completion;
  runningActions.delete(key);
}
