// Finds an NPC's name among the lines above its values.

/** A line of a document that has no NPC values. */
export interface TextLine {
  number: number;
  /** Without Markdown markers. */
  text: string;
  /** As in the source, but without the markers of a quotation or list. */
  markup: string;
  /** 0 if the line is not a heading. */
  headingLevel: number;
  startsParagraph: boolean;
}

const MAX_NAME_LENGTH = 60;

/** Excludes sentences and lines such as `Faction: Guild`. */
export const isPossibleName = (text: string): boolean =>
  text.length <= MAX_NAME_LENGTH && /\p{L}/u.test(text) && !/(?<!\b[A-Z]\w?)[.!?,]$|: \S|^!/.test(text);

const isProminent = ({ headingLevel, markup }: TextLine): boolean =>
  headingLevel > 0 || /^(\*\*|__)[^*]+\1:?$/.test(markup);

/** A subtitle such as `*Small beast*`. */
const isItalic = ({ markup }: TextLine): boolean => /^([*_])[^*_]+\1$/.test(markup);

/** The headings of the part of a page that has the values. */
const isSectionTitle = ({ text }: TextLine): boolean =>
  /^(stats?|statistics|stat ?block|combat|abilities|description):?$/i.test(text);

/** Returns the index in `lines` of the name of the NPC whose values start at line `valuesNumber`, or -1. */
export function findNameIndex(lines: readonly TextLine[], valuesNumber: number): number {
  const isCandidate = (line: TextLine): boolean =>
    (line.headingLevel > 0 || isPossibleName(line.text)) && !isItalic(line) && !isSectionTitle(line);
  const lastLine = lines.at(-1);
  if (lastLine?.startsParagraph && lastLine.number === valuesNumber - 1 && isCandidate(lastLine))
    return lines.length - 1;
  const prominentIndex = lines.findLastIndex((line) => isProminent(line) && isCandidate(line));
  return prominentIndex >= 0 ? prominentIndex : lines.findLastIndex(isCandidate);
}
