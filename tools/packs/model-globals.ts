import * as containers from "../sandbox/client/data/containers.ts";
import * as fields from "../sandbox/client/data/fields.ts";

/** The Foundry globals that a model's module reads as it loads. */
const MODEL_GLOBALS = {
  foundry: {
    abstract: { TypeDataModel: Object.assign(function TypeDataModel() {}, { LOCALIZATION_PREFIXES: [] }) },
    data: { fields: { ...fields, ...containers } },
  },
  ActiveEffect: Object,
};

/** Defines the globals until `loadModules` settles. */
export async function runWithModelGlobals<Result>(loadModules: () => Promise<Result>): Promise<Result> {
  const previousEntries = Object.keys(MODEL_GLOBALS).map((key) => [key, Reflect.get(globalThis, key) as unknown]);
  Object.assign(globalThis, MODEL_GLOBALS);
  try {
    return await loadModules();
  } finally {
    Object.assign(globalThis, Object.fromEntries(previousEntries));
  }
}
