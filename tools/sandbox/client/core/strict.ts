/** Keys that `await` and `JSON.stringify` read on any object. */
const PROBED_KEYS = new Set(["then", "toJSON"]);

/** Reading a key that is not in `members` throws, so a system cannot depend on an unverified API. */
export function createStrictProxy<T extends object>(name: string, members: T): T {
  return new Proxy(members, {
    get(target, key, receiver) {
      if (typeof key === "symbol" || key in target || PROBED_KEYS.has(key)) return Reflect.get(target, key, receiver);
      throw new Error(`${name}.${key} is unknown, deprecated, not set up yet or absent in this version of Foundry`);
    },
  });
}

export function forbidMember(target: object, name: string, reason: string): void {
  Object.defineProperty(target, name, {
    configurable: true,
    get() {
      throw new Error(`${name} ${reason}`);
    },
  });
}
