// The Markdown that wikis and note-taking apps put around values. A full CommonMark parser would read the asterisks of
// `1d6*2, HD 3*` as emphasis, so these patterns accept a marker only at the edge of a word.

/** Longer text is prose, which is kept as it is. */
const MAX_MARKUP_LENGTH = 1000;

const WIKI_LINK_PATTERN = /\[\[(?:[^[\]|]*\|)?([^[\]|]+)\]\]/g;
const LINK_PATTERN = /\[([^[\]]+)\]\([^()\s]*\)/g;
const EMPHASIS_PATTERN = /(?<![\p{L}\p{N})*_])(\*{1,3}|_{1,3}|`)(?![\s*_])([^*`]+?)\1/gu;

export function stripInlineMarkup(text: string): string {
  if (text.length > MAX_MARKUP_LENGTH) return text;
  return text
    .replace(WIKI_LINK_PATTERN, "$1")
    .replace(LINK_PATTERN, "$1")
    .replace(EMPHASIS_PATTERN, "$2")
    .replace(/<br ?\/?>|&nbsp;/gi, " ")
    .replace(/\\([*_+\-.()[\]#])/g, "$1");
}

/** Removes the markers of a quotation, a callout and a list item. */
export const stripBlockMarkers = (line: string): string =>
  line.trim().replace(/^(?:> ?){0,4}(?:\[!\w+\][+-]? *)?(?:[-*+•] +|\d{1,3}[.)] +)?/, "");

/** Returns 0 if `line` is not a heading. */
export const getHeadingLevel = (line: string): number => /^#{1,6}(?= )/.exec(line)?.[0].length ?? 0;

/** Whether `line` is a horizontal rule, a heading's underline, or the row under a table's header. */
export const isRuleLine = (line: string): boolean => !/[^\s\-=_*|:+>]/.test(line);

export function splitTableRow(line: string): string[] {
  // An unescaped `|` inside a wiki link does not end the cell.
  const content = line.replace(/\[\[[^[\]|]{0,200}\|/g, "[[").replace(/^\||(?<!\\)\|$/g, "");
  return content.split(/(?<!\\)\|/).map((cell) => stripInlineMarkup(cell.replaceAll("\\|", "|")).trim());
}
