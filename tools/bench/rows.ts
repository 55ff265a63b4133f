// The table that the benchmark prints.

export type Row = [measure: string, result: string, goal?: string];

const formatNumber = (value: number, digits = 0): string =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });

export type Formatter = (value: number) => string;

export const formatInteger: Formatter = (value) => formatNumber(value);
export const formatMilliseconds: Formatter = (value) => `${formatNumber(value, value < 100 && value % 1 ? 1 : 0)} ms`;
export const formatBytes: Formatter = (value) => `${formatNumber(value)} B`;
export const formatRatio: Formatter = (value) => `${formatNumber(value, 2)}×`;

/** Creates a row that compares `value` with its goal, `maximum`. */
export const createGoalRow = (label: string, value: number, maximum: number, format: Formatter): Row => [
  label,
  format(value),
  `at most ${format(maximum)}: ${value <= maximum ? "met" : "**missed**"}`,
];

export const TABLE_HEADER = "| Measure | Result | Goal |\n| --- | --- | --- |";

export const formatRow = ([label, result, goal = ""]: Row): string => `| ${label} | ${result} | ${goal} |`;
