// An entry module for `startSourceSession`. It adds a step that renames a key of an actor, which no real step does yet.
import "../../src/main.ts";
import { FORMAT_VERSION } from "../../src/config/format-version.ts";
import { MIGRATION_STEPS } from "../../src/migration/steps.ts";

/** Renames `courage` to `morale`. */
function convertNpcSource(source) {
  if (!("courage" in source)) return source;
  const { courage, ...otherFields } = source;
  if (!Number.isInteger(courage)) throw new TypeError(`courage must be an integer, but is ${courage}`);
  return { ...otherFields, morale: courage };
}

MIGRATION_STEPS.push({ version: FORMAT_VERSION, converters: { "Actor.swnNpc": convertNpcSource } });

/** The changes of each update that the client requests, by document name. */
globalThis.requestedChanges = { Actor: [], Token: [] };
for (const [documentName, changesList] of Object.entries(globalThis.requestedChanges)) {
  Hooks.on(`preUpdate${documentName}`, (_, changes) => void changesList.push(changes));
}
