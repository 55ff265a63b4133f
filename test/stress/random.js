const MODULUS = 2147483647;

/** A seeded Lehmer generator. */
export class Random {
  #state;

  constructor(seed) {
    this.#state = seed;
  }

  /** Returns an integer from 0 to `limit` − 1. */
  getInteger(limit) {
    return this.getSeed() % limit;
  }

  /** Returns an integer from 1 to 2³¹ − 2. */
  getSeed() {
    return (this.#state = (this.#state * 48271) % MODULUS);
  }

  pickElement(list) {
    return list[this.getInteger(list.length)];
  }
}
