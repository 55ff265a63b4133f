// Renders a stored description for this viewer.
import { scheduleRender } from "../../chat/renderer.ts";
import { runWithErrorNotification } from "../../foundry/notifications.ts";
import { createElement } from "../../ui/dom.ts";
import { getTextLength, sanitizeRichText } from "../../ui/rich-text.ts";
import { enrichLink } from "../links/enricher.ts";
import { LINK_PATTERN } from "../links/syntax.ts";

export interface Description {
  html: string;
  textLength: number;
  /** The element keeps its children, and the listeners of its links, until this changes. */
  version: string;
}

interface CacheEntry {
  source: string;
  plain: Description;
  enrichment?: Promise<void>;
  current: Description;
}

/** Captures the label of a document link, or the formula and the label of an inline roll. */
const CORE_LINK_PATTERN = /@\w+\[[^[\]]*\](?:\{([^{}]*)\})?|\[\[\/\w+ ([^[\]]*)\]\](?:\{([^{}]*)\})?/g;

const entriesByMessage = new WeakMap<ChatMessage, CacheEntry>();

/** Returns the label that this viewer sees on a roll link, which omits its secrets. */
function formatRollLink(source: string): string {
  // Formatting may split the link, and its text may contain entities.
  const text = createElement("template", { innerHTML: source }).content.textContent;
  const [match] = text.matchAll(LINK_PATTERN);
  return foundry.utils.escapeHTML((match && enrichLink(match).firstChild?.textContent) ?? "");
}

/** Replaces each link in `html` with its label. Unlike enrichment, it is synchronous. */
const replaceLinksWithLabels = (html: string): string =>
  html
    .replace(LINK_PATTERN, formatRollLink)
    .replace(CORE_LINK_PATTERN, (_, documentLabel?: string, formula?: string, rollLabel?: string) => {
      return documentLabel ?? rollLabel ?? formula ?? "…";
    });

function getCacheEntry(message: ChatMessage, source: string): CacheEntry {
  const cachedEntry = entriesByMessage.get(message);
  if (cachedEntry?.source === source) return cachedEntry;
  // Any client can write a message, and the server does not sanitize its data.
  const html = sanitizeRichText(replaceLinksWithLabels(source));
  const plain = { html, textLength: getTextLength(html), version: foundry.utils.randomID() };
  const entry = { source, plain, current: plain };
  entriesByMessage.set(message, entry);
  return entry;
}

async function enrichDescription(message: ChatMessage, entry: CacheEntry): Promise<void> {
  const { implementation } = foundry.applications.ux.TextEditor;
  const html = await implementation.enrichHTML(sanitizeRichText(entry.source), { secrets: false });
  if (html === entry.plain.html) return;
  entry.current = { ...entry.plain, html, version: foundry.utils.randomID() };
  scheduleRender(message);
}

/** Returns the description `source` of `message`, with labels in place of links. */
export const getPlainDescription = (message: ChatMessage, source: string): Description =>
  getCacheEntry(message, source).plain;

/** Returns the plain description until it is enriched, and then renders `message` again. */
export function getDescription(message: ChatMessage, source: string): Description {
  const entry = getCacheEntry(message, source);
  entry.enrichment ??= runWithErrorNotification(() => enrichDescription(message, entry));
  return entry.current;
}
