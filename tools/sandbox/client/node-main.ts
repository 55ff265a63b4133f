/** The entry point in Node. node/bundles.ts wraps the bundle in a function whose parameter is `loadSystem`. */
import { startClient } from "./startup";

declare const loadSystem: () => Promise<void>;

await startClient(loadSystem);
