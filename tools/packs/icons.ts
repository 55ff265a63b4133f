// Renders the icons that the packs and the item types use, from the game-icons.net set.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { icons } from "@iconify-json/game-icons";
import { getIconData, iconToSVG } from "@iconify/utils";
import manifest from "../../system.json" with { type: "json" };
import { type EntrySource, readYamlFile, SOURCE_DIRECTORY } from "./source-files.ts";

/** In pixels. Firefox cannot use an SVG without a size as a token's texture. */
const TILE_SIZE = 512;
const TILE_PADDING = 48;
const TILE_COLOR = "#1d2430";
const GLYPH_COLOR = "#eef1f6";

export const getIconUrl = (name: string): string => `systems/${manifest.id}/icons/${name}.svg`;

export const hasIcon = (name: string): boolean => getIconData(icons, name) !== null;

/** The tile is opaque, so that the glyph has the same contrast in both themes. */
function renderIcon(name: string): string {
  const icon = getIconData(icons, name);
  if (!icon) throw new Error(`The game-icons set has no icon "${name}".`);
  const { body, attributes } = iconToSVG(icon);
  const formatSize = (size: number): string => `width="${String(size)}" height="${String(size)}"`;
  const offset = String(TILE_PADDING);
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" ${formatSize(TILE_SIZE)} viewBox="0 0 ${String(TILE_SIZE)} ${String(TILE_SIZE)}">` +
    `<rect ${formatSize(TILE_SIZE)} fill="${TILE_COLOR}"/>` +
    `<svg x="${offset}" y="${offset}" ${formatSize(TILE_SIZE - 2 * TILE_PADDING)} viewBox="${attributes.viewBox}">` +
    `${body.replaceAll("currentColor", GLYPH_COLOR)}</svg></svg>\n`
  );
}

function writeIcon(path: string, name: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, renderIcon(name));
}

export function writeEntryIcons(sources: readonly EntrySource[], outputDirectory: string): void {
  const names = new Set(sources.map(({ icon = "" }) => icon));
  for (const name of names) writeIcon(join(outputDirectory, "icons", `${name}.svg`), name);
}

/** Writes the icon of each item type to the path that `registerDefaultArtwork` gives a new item. */
export function writeDefaultIcons(outputDirectory: string): void {
  const defaultsPath = join(SOURCE_DIRECTORY, "default-icons.yaml");
  const namesByType = readYamlFile(defaultsPath) as Partial<Record<string, string>>;
  for (const type of Object.keys(manifest.documentTypes.Item)) {
    const name = namesByType[type];
    if (!name) throw new Error(`${defaultsPath} has no icon for the item type "${type}".`);
    writeIcon(join(outputDirectory, "icons/types", `${type}.svg`), name);
  }
}
