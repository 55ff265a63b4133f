// The entry module of `startSourceSession`. It loads the system, and lets code in `evaluate` reach its modules.
import "../../src/main.ts";

const MODULES = import.meta.glob("./**/*.ts", { base: "../../src", eager: true });

globalThis.sourceModules = Object.fromEntries(
  Object.entries(MODULES).map(([path, exports]) => [path.slice("./".length), exports]),
);
