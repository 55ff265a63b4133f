import { setTimeout } from "node:timers/promises";
import { Random } from "./random.js";

const MAX_SHORT_DELAY_MS = 30;
const LONG_DELAY_FRACTIONS = [0.1, 0.2, 0.5, 1];

/** Chooses the delay of each frame. */
export class Network {
  /** Each long delay so far, in ms. */
  longDelays = [];
  #random;
  #maxDelayMs;
  #frameIndex = 0;
  #slowFrameIndexes = new Set();
  #lastDeliveryTime = 0;

  constructor(seed, maxDelayMs) {
    this.#random = new Random(seed);
    this.#maxDelayMs = maxDelayMs;
  }

  getFrameDelay() {
    const isSlow = this.#slowFrameIndexes.delete(this.#frameIndex++);
    const delay = isSlow ? this.getLongDelay() : this.#random.getInteger(MAX_SHORT_DELAY_MS + 1);
    this.#lastDeliveryTime = Math.max(this.#lastDeliveryTime, Date.now() + delay);
    return delay;
  }

  getLongDelay() {
    this.longDelays.push(this.#random.pickElement(LONG_DELAY_FRACTIONS) * this.#maxDelayMs);
    return this.longDelays.at(-1);
  }

  /** Gives a long delay to `slowFrameCount` of the next `frameCount` frames. */
  scheduleLongDelays(slowFrameCount, frameCount) {
    const getIndex = () => this.#frameIndex + this.#random.getInteger(frameCount);
    this.#slowFrameIndexes = new Set(Array.from({ length: slowFrameCount }, getIndex));
  }

  /** `waitUntilIdle` does not wait for the frames of a closed connection, which the server still receives. */
  async waitForDelivery() {
    this.#slowFrameIndexes.clear();
    await setTimeout(Math.max(0, this.#lastDeliveryTime - Date.now()));
  }
}
