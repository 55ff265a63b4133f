// Checks the manifest, the templates and the language file against what the source refers to.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";
import { beforeAll, expect, test, vi } from "vitest";
import { REPLY_TYPES } from "../../src/chat/reply-types.ts";
import { buildSystem } from "../../tools/build-system.ts";
import { fillRegistries } from "../config/fill-registries.js";
import { createTempDirectory } from "./directories.js";
import {
  ENGLISH_KEYS,
  isComputedKey,
  listCaptures,
  listDerivedKeys,
  listFieldKeys,
  listLiteralKeys,
  listOptionalKeys,
  SOURCE_CODE,
  TEMPLATE_CODE,
  TEMPLATES,
} from "./language-keys.js";
import { readSystemDescription } from "./system-description.js";

/** The keys that Foundry's package schema has for a system. Any other raises a warning. */
const VALID_KEYS = `id title version description authors url license readme bugs changelog media flags compatibility
  scripts esmodules styles languages packs packFolders relationships socket manifest download protected exclusive
  persistentStorage documentTypes background initiative grid primaryTokenAttribute secondaryTokenAttribute`.split(
  /\s+/,
);

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

const mapValues = (object, transform) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value)]));

const filterMissingKeys = (keys) => [...new Set(keys).difference(new Set(ENGLISH_KEYS))];

const manifest = readJson("system.json");

let description;

beforeAll(async () => {
  fillRegistries();
  description = await readSystemDescription();
}, 60_000);

test("the built manifest has only valid keys and the package's id and version, and every file that it names is built", async () => {
  const outputDirectory = createTempDirectory();
  await buildSystem(outputDirectory);
  const builtManifest = readJson(join(outputDirectory, "system.json"));
  expect(Object.keys(builtManifest).filter((key) => !VALID_KEYS.includes(key))).toEqual([]);

  const { name, version } = readJson("package.json");
  expect(builtManifest).toMatchObject({ id: name, version });

  const { esmodules, styles, languages, packs = [], license } = builtManifest;
  const dataPaths = [...languages, ...packs].map(({ path }) => path);
  const paths = [...esmodules, ...styles.map(({ src }) => src), ...dataPaths, license, "NOTICE"];
  expect(paths.filter((path) => !existsSync(join(outputDirectory, path)))).toEqual([]);
});

test("the manifest's document types and HTML fields are exactly those of the models", () => {
  const buildDeclaration = ({ fields }) => {
    const htmlFields = fields.filter(({ isHtml }) => isHtml).map(({ path }) => path);
    return htmlFields.length ? { htmlFields } : {};
  };
  expect(manifest.documentTypes).toEqual(mapValues(description.models, (types) => mapValues(types, buildDeclaration)));
});

test("every document type has a label in English", () => {
  const keys = Object.entries(manifest.documentTypes).flatMap(([documentName, types]) =>
    Object.keys(types).map((type) => `TYPES.${documentName}.${type}`),
  );
  expect(filterMissingKeys(keys)).toEqual([]);
});

test("every partial and template that is named is registered", async () => {
  const handlebars = Handlebars.create();
  vi.stubGlobal("Handlebars", { create: () => handlebars });
  await import("../../src/ui/templates.ts");
  const bundledCode = Object.entries(TEMPLATES)
    .filter(([path]) => !path.includes("sheets/"))
    .map(([, code]) => code);
  const names = [
    ...listCaptures(bundledCode.join("\n"), /\{\{> ([^\s}]+)/g),
    ...listCaptures(SOURCE_CODE, /(?:\btemplate(?::| =) |renderTemplate\()"([^"]+)"/g),
  ];
  expect(names).toEqual(expect.arrayContaining(["ui/button", "chat/card", "checks/roll-dialog"]));
  expect(names.filter((name) => !handlebars.partials[name])).toEqual([]);
});

test("no template is unused", () => {
  const partials = listCaptures(TEMPLATE_CODE, /\{\{[~#]?> ([^\s}]+)/g).map((name) =>
    name.replace("mob.", "sheets/partials/"),
  );
  const names = Object.keys(TEMPLATES).map((path) => path.replace(/\.hbs$/, ""));
  expect(names.filter((name) => !partials.includes(name) && !SOURCE_CODE.includes(`"${name}"`))).toEqual([]);
});

test("every language key that the source or a template names exists", () => {
  const keys = listLiteralKeys(description);
  expect(keys).toEqual(
    expect.arrayContaining(["MOB.Button.roll", "MOB.Pool.worst", "MOB.Error.emptyNumber", "MOB.Control.act"]),
  );
  expect(filterMissingKeys(keys)).toEqual([]);
});

test("every language key that a registry or a model implies exists", async () => {
  // The history keys come from this process's registry, so it must have the reply types of the running system.
  expect(REPLY_TYPES.keys.toSorted()).toEqual(description.registries.replyTypes.toSorted());
  expect(filterMissingKeys(await listDerivedKeys(description))).toEqual([]);
});

test("every generated input of a sheet has a label, and no sheet shows a language key", () => {
  const { labelledFields, html } = description.sheets;
  expect(labelledFields).toContainEqual({ documentName: "Actor", type: "osrHero", path: "ap.value" });
  expect(labelledFields).toContainEqual({ documentName: "Actor", type: "swnCharacter", path: "points.any" });
  expect(labelledFields).toContainEqual({ documentName: "Item", type: "swnWeapon", path: "shock.ac" });
  // A template passes the label of an attribute's field, which names the attribute.
  const hasLabel = ({ documentName, type, path }) =>
    path.startsWith("attributes.") ||
    listFieldKeys(description.models[documentName][type], path, "label").some((key) => ENGLISH_KEYS.includes(key));
  expect(labelledFields.filter((field) => !hasLabel(field))).toEqual([]);
  expect(listCaptures(html, /\b((?:MOB|TYPES)\.[\w.]+)/g)).toEqual([]);
});

test("no two elements of a sheet's tab have the same key", () => {
  expect(description.sheets.duplicateKeys).toEqual([]);
});

test("no language key is unused", async () => {
  const usedKeys = new Set([
    ...listLiteralKeys(description),
    ...(await listDerivedKeys(description)),
    ...listOptionalKeys(description),
    // An error code can also be returned, or chosen by a condition.
    ...listCaptures(SOURCE_CODE, /(?:return|[?:]) "(\w+)"/g).map((code) => `MOB.Error.${code}`),
  ]);
  expect(ENGLISH_KEYS.filter((key) => !usedKeys.has(key) && !isComputedKey(key))).toEqual([]);
});
