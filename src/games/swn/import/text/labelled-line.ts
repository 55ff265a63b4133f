// Splits a line such as `Pier Watcher: HD 3, AC 16, Atk +4` or `Hit Dice: 2` into its labelled values.
import { type Column, countStatColumns, findColumn, HEADINGS_BY_COLUMN } from "./columns.ts";

export interface LabelledCell {
  column: Column | undefined;
  heading: string;
  text: string;
}

export interface LabelledLine {
  /** The text before the first label. */
  prefix: string;
  cells: LabelledCell[];
}

/** A longer line is prose. */
const MAX_LINE_LENGTH = 2000;

const LABEL_ALTERNATIVES = Object.values(HEADINGS_BY_COLUMN)
  .flat()
  .toSorted((first, second) => second.length - first.length)
  .map((heading) => heading.replaceAll(" ", "\\.?[ _-]?"))
  .join("|");

/** A label needs a colon, or a value that starts as one. `2/AC 15` is a Shock value, and `1 HP` a number of hit dice. */
const LABEL_PATTERN = new RegExp(
  `(?<=^|[ ,;•·(])(?<!/ )(${LABEL_ALTERNATIVES})\\.?` +
    `(?: ?(?:\\([^()]{1,20}\\))?(?:::?|=) ?| (?=[+-]? ?\\d|\\(\\d|-(?: |$)|(?:by |as )?(?:wpn|weapon)|none\\b|n/a\\b|[\\p{L} ]{1,20}\\(\\d*d\\d))`,
  "giu",
);

const trimSeparators = (text: string): string => text.replace(/^[ ,;:•·]+|(?<![ ,;:•·(])[ ,;:•·(]+$| -$/g, "");

/** Removes what encloses a value in YAML or in a sentence. */
function unwrapValue(text: string): string {
  const value = trimSeparators(text)
    .replace(/^(["'])(.*)\1$/, "$2")
    .replace(/(?<=[\d+)'])\.$/, "");
  return value.includes("(") ? value : value.replace(/\)\.?$/, "");
}

/** The text after a separator belongs to an unknown label, as in `Dmg 1d8 • TR 1d8/x2`. */
function splitValue(column: Column | undefined, heading: string, text: string): LabelledCell[] {
  const allowsComma = column === "name" || column === "damage" || column === "attacks" || column === "move";
  const separatorPattern = allowsComma ? / ?[;•·] ?|, (?=\p{Lu}{2})/u : /(?: ?[;•·] ?|, |(?<=[\d+])\. )(?![^(]*\))/;
  const [value = "", ...extraValues] = trimSeparators(text).split(separatorPattern);
  return [
    { column, heading, text: unwrapValue(value) },
    ...extraValues.map((extraText) => ({ column: undefined, heading: "", text: extraText })),
  ];
}

/** Returns undefined unless `line` starts with a label, or has at least two labels of values. */
export function parseLabelledLine(line: string): LabelledLine | undefined {
  if (line.length > MAX_LINE_LENGTH) return undefined;
  const allLabels = [...line.matchAll(LABEL_PATTERN)].map(({ 0: label, 1: heading = "", index }) => ({
    column: findColumn(heading),
    heading,
    index,
    valueIndex: index + label.length,
  }));
  // Notes take the rest of the line, whatever it contains.
  const notesIndex = allLabels.findIndex(({ column }) => column === "notes");
  const labels = notesIndex < 0 ? allLabels : allLabels.slice(0, notesIndex + 1);
  const prefix = trimSeparators(line.slice(0, labels[0]?.index));
  if (labels.length === 0 || (prefix && countStatColumns(labels.map(({ column }) => column)) < 2)) return undefined;

  const cells = labels.flatMap(({ column, heading, valueIndex }, labelIndex) => {
    const text = line.slice(valueIndex, labels[labelIndex + 1]?.index);
    return column === "notes" ? [{ column, heading, text }] : splitValue(column, heading, text);
  });
  return { prefix, cells };
}
