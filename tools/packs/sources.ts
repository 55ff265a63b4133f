// Turns the sources in packs/ into documents.
import { join } from "node:path";
import { marked } from "marked";
import { getTokenDefaults } from "../../src/actor/prototype-token.ts";
import { FORMAT_VERSION } from "../../src/config/format-version.ts";
import { expandObject } from "../sandbox/shared/data.ts";
import { addDatabaseKeys, createDocumentId, createJournal, type Fields, type PackDocument } from "./documents.ts";
import { getFolderId } from "./folders.ts";
import { getIconUrl } from "./icons.ts";
import { type EntrySource, readPackSources, readYamlFile, SOURCE_DIRECTORY } from "./source-files.ts";

/** The values of Foundry's `CONST`, which does not exist at build time. */
const TOKEN_CONSTANTS = { TOKEN_DISPOSITIONS: { FRIENDLY: 1, HOSTILE: -1 }, TOKEN_DISPLAY_MODES: { OWNER: 40 } };
const ADD_EFFECT_MODE = 2;

const PLAYER_CHARACTER_TYPES = ["swnCharacter", "osrHero"];

const renderMarkdown = (markdown: string): string => marked.parse(markdown, { async: false }).trim();

export const getItemPackName = (actorPack: string): string => actorPack.replace(/-.*/, "-items");

/** `namespace` is the name of the pack, or the id of the parent. */
const getEntryId = (namespace: string, { name, idName }: EntrySource): string =>
  createDocumentId(namespace, idName ?? name);

export function buildSystemData(source: EntrySource): Fields {
  const { type, name, idName, icon, folder, effect, items, notes = "", footnote, ...system } = source;
  const markdown = footnote ? `${notes}\n\n*${footnote}*` : notes;
  return { ...system, formatVersion: FORMAT_VERSION, notes: renderMarkdown(markdown) };
}

const createDocument = (namespace: string, source: EntrySource): PackDocument => ({
  _id: getEntryId(namespace, source),
  name: source.name,
  type: source.type,
  img: getIconUrl(source.icon ?? ""),
  system: buildSystemData(source),
});

/** The effect has v13's shape, which v14 migrates. */
function createItem(namespace: string, source: EntrySource): PackDocument {
  const item = createDocument(namespace, source);
  if (!source.effect) return item;
  const changes = Object.entries(source.effect).map(([path, value]) => ({
    key: `system.${path}`,
    mode: ADD_EFFECT_MODE,
    value: String(value),
  }));
  const effect = { _id: createDocumentId(item._id, "effect"), name: item.name, img: item.img, transfer: true, changes };
  return { ...item, effects: [effect] };
}

/** Returns the sources of the items that `actor` references, with its changes. */
export function resolveActorItems(actor: EntrySource, itemSources: readonly EntrySource[]): EntrySource[] {
  return (actor.items ?? [])
    .flatMap((reference) => Object.entries(typeof reference === "string" ? { [reference]: {} } : reference))
    .map(([name, changes]) => {
      const item = itemSources.find((source) => source.name === name);
      if (!item) throw new Error(`${actor.name} references "${name}", which is not in its game's item pack.`);
      // A renamed copy gets its id from its own name, so that an actor can have two copies of one item.
      return { ...item, ...("name" in changes && { idName: undefined }), ...changes };
    });
}

export const buildItems = (pack: string, sources = readPackSources(pack)): PackDocument[] =>
  sources.map((source) =>
    addDatabaseKeys("items", { ...createItem(pack, source), folder: getFolderId(pack, source.folder) }),
  );

export function buildActors(
  pack: string,
  sources = readPackSources(pack),
  itemSources = readPackSources(getItemPackName(pack)),
): PackDocument[] {
  return sources.map((source) => {
    const actor = createDocument(pack, source);
    const items = resolveActorItems(source, itemSources).map((item) => createItem(actor._id, item));
    const prototypeToken = {
      name: actor.name,
      texture: { src: actor.img },
      ...expandObject(getTokenDefaults(PLAYER_CHARACTER_TYPES.includes(source.type), TOKEN_CONSTANTS)),
    };
    return addDatabaseKeys("actors", { ...actor, folder: getFolderId(pack, source.folder), prototypeToken, items });
  });
}

export function buildJournals(pack: string): PackDocument[] {
  const pagesByName = readYamlFile(join(SOURCE_DIRECTORY, `${pack}.yaml`)) as Record<string, Record<string, string>>;
  return Object.entries(pagesByName).map(([name, pages]) =>
    createJournal(
      pack,
      name,
      Object.entries(pages).map(([title, markdown]) => ({ slug: title, title, html: renderMarkdown(markdown) })),
    ),
  );
}
