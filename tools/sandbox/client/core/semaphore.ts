/** `foundry.utils.Semaphore`: a FIFO queue that runs at most `max` tasks concurrently. */
export class Semaphore {
  max: number;
  #queue: (() => Promise<void>)[] = [];
  #activeCount = 0;

  constructor(max = 1) {
    this.max = max;
  }

  get remaining(): number {
    return this.#queue.length;
  }

  get active(): number {
    return this.#activeCount;
  }

  /** Resolves or rejects as `task` does. A rejection does not affect later tasks. */
  add<Args extends unknown[], Result>(task: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>> {
    const { promise, resolve, reject } = Promise.withResolvers<Awaited<Result>>();
    this.#queue.push(async () => {
      try {
        resolve(await task(...args));
      } catch (error) {
        reject(error);
      }
    });
    void this.#runNextTask();
    return promise;
  }

  /** Discards the queued tasks. Their promises stay pending. */
  clear(): void {
    this.#queue = [];
  }

  async #runNextTask(): Promise<void> {
    if (this.#activeCount >= this.max) return;
    const runTask = this.#queue.shift();
    if (!runTask) return;
    this.#activeCount++;
    await runTask();
    this.#activeCount--;
    void this.#runNextTask();
  }
}
