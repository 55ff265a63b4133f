import { join } from "node:path";
import { build, type Rolldown } from "vite";
import manifest from "../../system.json" with { type: "json" };
import { hasIcon } from "./icons.ts";
import type * as ModelValidation from "./model-validation.ts";
import { type EntrySource, readPackSources, SOURCE_DIRECTORY } from "./source-files.ts";
import { buildSystemData, getItemPackName, resolveActorItems } from "./sources.ts";

type Models = typeof ModelValidation;
type DocumentName = "Actor" | "Item";

/** The item pack whose game publishes prices. */
const PRICED_PACK = "swn-items";

let modelsPromise: Promise<Models> | undefined;

/** A bundle loads several times faster than Vite's module runner does. */
async function loadModels(): Promise<Models> {
  const [bundle] = (await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: {
      write: false,
      minify: false,
      target: "esnext",
      lib: { entry: join(import.meta.dirname, "model-validation.ts"), formats: ["es"] },
      rolldownOptions: { output: { codeSplitting: false } },
    },
  })) as [Rolldown.RolldownOutput];
  const base64 = Buffer.from(bundle.output[0].code).toString("base64");
  return (await import(`data:text/javascript;base64,${base64}`)) as Models;
}

function collectEntryErrors(models: Models, documentName: DocumentName, pack: string, source: EntrySource): string[] {
  const { type, icon, notes, effect = {} } = source;
  if (!Object.hasOwn(manifest.documentTypes[documentName], type)) return [`unknown ${documentName} type "${type}"`];
  if (typeof notes !== "string" || !notes.trim()) return ["notes: missing description"];
  const errors = models.collectSystemErrors(type, buildSystemData(source));
  if (!icon || !hasIcon(icon)) errors.push(`icon: the game-icons set has no "${String(icon)}"`);
  if (pack === PRICED_PACK && models.getSchema(type).getField("price") && source.price === undefined) {
    errors.push("price: missing; use null if the rules give none");
  }
  const unsupportedKey = documentName === "Actor" ? "effect" : "items";
  if (unsupportedKey in source) errors.push(`${unsupportedKey}: unknown key`);
  for (const [path, value] of Object.entries(effect)) {
    if (!Number.isInteger(value)) errors.push(`effect.${path}: ${JSON.stringify(value)} is not an integer`);
  }
  return errors;
}

/** Returns the errors of sibling `sources`, each prefixed with its entry's name. */
function collectListErrors(sources: EntrySource[], collectErrors: (source: EntrySource) => string[]): string[] {
  return sources.flatMap((source, index) => {
    const errors = collectErrors(source);
    const previousSources = sources.slice(0, index);
    const duplicate = previousSources.find(({ name, idName }) => (idName ?? name) === (source.idName ?? source.name));
    if (duplicate) errors.push(`duplicate id, which ${duplicate.name} has too`);
    else if (previousSources.some(({ name }) => name === source.name)) errors.push("duplicate name");
    return errors.map((error) => `${source.name}: ${error}`);
  });
}

function collectPackErrors(models: Models, pack: string, documentName: DocumentName, directory: string): string[] {
  const itemSources = documentName === "Actor" ? readPackSources(getItemPackName(pack), directory) : [];
  return collectListErrors(readPackSources(pack, directory), (source) => {
    const errors = collectEntryErrors(models, documentName, pack, source);
    if (documentName === "Item") return errors;
    const items = resolveActorItems(source, itemSources);
    return [...errors, ...collectListErrors(items, (item) => collectEntryErrors(models, "Item", pack, item))];
  });
}

/** Throws one error that lists every invalid entry of the actor and item packs in `sourceDirectory`. */
export async function validatePackSources(sourceDirectory = SOURCE_DIRECTORY): Promise<void> {
  const models = await (modelsPromise ??= loadModels());
  const errors = manifest.packs.flatMap(({ name, type }) => {
    if (type !== "Actor" && type !== "Item") return [];
    return collectPackErrors(models, name, type, sourceDirectory).map((error) => `${name}: ${error}`);
  });
  if (errors.length > 0) throw new Error(`Invalid entries in ${sourceDirectory}:\n${errors.join("\n")}`);
}
