// Parses the parts of an exported document that are the same in every system.
import { SYSTEM_ID } from "../../foundry/constants.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import type { DraftBuilder } from "./draft-builder.ts";
import type { JsonReader, UnreadFilter } from "./json-reader.ts";
import { isRecord, stringifyValue } from "./values.ts";

/** These properties describe the document's position in the exporting world, or belong to its modules. */
export const DOCUMENT_FILTER: UnreadFilter = {
  ignoredPaths: /^(_id|_key|_stats|folder|sort|ownership|permission|flags)$/,
};

const IMAGE_PATTERN = /\.(png|jpe?g|webp|avif|gif|svg)(\?[^?]*)?$/i;
const VIDEO_PATTERN = /\.(webm|mp4)$/i;

// prettier-ignore
const TOKEN_KEYS = [
  "name", "displayName", "displayBars", "actorLink", "appendNumber", "prependAdjective", "width", "height", "depth",
  "lockRotation", "rotation", "alpha", "disposition", "sight", "detectionModes", "light", "occludable", "ring",
  "turnMarker", "movementAction",
];

const TEXTURE_KEYS = ["anchorX", "anchorY", "offsetX", "offsetY", "rotation", "fit", "alphaThreshold"];

/** The bars name the other system's attributes. The other paths and the defaults are those of Foundry 9 and earlier. */
const TOKEN_FILTER: UnreadFilter = {
  ignoredPaths: /^(bar1|bar2|flags|randomImg|actorId|actorData|x|y|lightAnimation\.(speed|intensity))$/,
  defaults: { lightAlpha: "1", lightAngle: "360", sightAngle: "360" },
};

/** Foundry rejects a document with a path of another file type, so such a path stays unread. */
function findMediaPath(reader: JsonReader, patterns: readonly RegExp[]): string | undefined {
  const path = stringifyValue(reader.value);
  if (!patterns.some((pattern) => pattern.test(path))) return undefined;
  reader.takeValue();
  // Another system's icons are not installed with this system.
  const systemId = /^\/?systems\/([^/]+)\//.exec(path)?.[1] ?? SYSTEM_ID;
  return systemId === SYSTEM_ID ? path : undefined;
}

export const findImagePath = (document: JsonReader, path: string): string | undefined =>
  findMediaPath(document.getChild(path), [IMAGE_PATTERN]);

const omitUndefined = (record: Record<string, unknown>): Record<string, unknown> =>
  Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined));

/** Returns the prototype token of another system's `actor`, or undefined if it has none. */
export function parsePrototypeToken(builder: DraftBuilder, actor: JsonReader): object | undefined {
  const token = actor.getChild("prototypeToken", "token");
  if (!isRecord(token.value)) return undefined;
  const src = findMediaPath(token.getChild("texture.src", "img"), [IMAGE_PATTERN, VIDEO_PATTERN]);
  const texture = omitUndefined({
    src,
    scaleX: token.getValue("texture.scaleX", "scale"),
    scaleY: token.getValue("texture.scaleY", "scale"),
    tint: token.getValue("texture.tint", "tint"),
    ...Object.fromEntries(TEXTURE_KEYS.map((key) => [key, token.getValue(`texture.${key}`)])),
  });
  const prototypeToken = omitUndefined({
    ...Object.fromEntries(TOKEN_KEYS.map((key) => [key, token.getValue(key)])),
    texture,
    randomImg: src === undefined ? undefined : token.getValue("randomImg"),
  });
  builder.addUnmapped(localizeKey("Import.token"), token.takeUnread(TOKEN_FILTER));
  return prototypeToken;
}
