const pendingTasks = new Set<Promise<unknown>>();

/** Makes `waitForPendingTasks` wait until `task` settles. */
export function trackTask<T>(task: Promise<T>): Promise<T> {
  pendingTasks.add(task);
  return task.finally(() => pendingTasks.delete(task));
}

/** Resolves in the next macrotask. Unlike a timer, a MessageChannel is not throttled in a background page. */
export function waitForNextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => {
    port1.close();
  });
}

export async function waitForPendingTasks(): Promise<void> {
  do {
    await Promise.allSettled(pendingTasks);
    await waitForNextTask();
  } while (pendingTasks.size > 0);
}

/** Returns a function that enqueues tasks to run sequentially. A rejection does not affect later tasks. */
export function createSerialQueue(): <T>(task: () => T | Promise<T>) => Promise<T> {
  let tail: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = tail.then(task);
    tail = result.catch(() => null);
    return trackTask(result);
  };
}

export function fetchText(path: string): Promise<string> {
  return trackTask(
    fetch(path).then((response) => {
      if (!response.ok) throw new Error(`Failed to fetch ${path}: status ${String(response.status)}`);
      return response.text();
    }),
  );
}
