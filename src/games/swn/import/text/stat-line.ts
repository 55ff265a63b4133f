// Parses one NPC on one line, with its values in the books' order and separated by spaces.
import type { DocumentDraft } from "../../../../features/import/draft-builder.ts";
import { localizeKey } from "../../../../foundry/i18n.ts";
import { throwUserError } from "../../../../rules/user-error.ts";
import { calculateNpcSave } from "../../rules/saves.ts";
import { findColumn, isStatColumn } from "./columns.ts";
import { parseStatRow, type StatRow } from "./stat-row.ts";

/** `STAT_LINE_PATTERN` backtracks, so it is applied only to lines of a realistic length. */
const MAX_LINE_LENGTH = 250;

// Cells can contain spaces, so each column is recognized by its syntax. Only WWN has Shock and Instinct.
const STAT_LINE_PATTERN = new RegExp(
  [
    /^(?<name>.+?)/,
    /(?<hitDice>\d+(?: ?HP|[d+*/⁄-]\S*)?|\(\S+\)d\d+)/,
    /(?<ac>\d+[a-z*]*(?:\/\d+[a-z*]*)?(?: ?\([^)]*\))?)/,
    /(?<attackBonus>(?:[+-] ?\d+|0)(?: ?[x×] ?\d+|(?: ?\/ ?[+-]\d+)+)?|N\/A|None|-)/,
    /(?<damageAndShock>.+?)/,
    /(?<move>(?:(?:fly|swim) )?\d+ ?(?:m|'|ft)\S*(?: [a-z(]\S*)*|\d+|N\/A|None|-)/,
    /(?<morale>\d+|N\/A|-)(?: (?<instinct>\d+|N\/A|-))?/,
    /(?<skillBonus>[+-] ?\d+|0|N\/A|-)/,
    /(?<save>\d+ ?\+|\d+$)(?: (?<remainder>.*))?$/,
  ]
    .map(({ source }) => source)
    .join(" "),
  "i",
);

const DAMAGE_AND_SHOCK_PATTERN =
  /^(.+?)(?<! by| or) (\d+ ?\/ ?(?:AC ?)?(?:\d+|-|any)|(?:by )?(?:wpn|weapon)\S*|None|N\/A|-)$/i;

const BOOK_ORDER_PATTERN = /^hitDice (hp )?ac attackBonus damage (shock )?move morale (instinct )?skillBonus save/;

/** What the header above a stat line says about it. */
export interface StatLineHeader {
  isInBookOrder: boolean;
  hasHpColumn: boolean;
}

/** Whether `line` has so many numbers that it is meant as a stat line, even if it is not a valid one. */
export function isPossibleStatLine(line: string): boolean {
  const prefix = line.slice(0, MAX_LINE_LENGTH);
  if ((prefix.match(/\d+/g)?.length ?? 0) < 3) return false;
  return /(^|[ ,;])\d+[ ,;](HP )?\d+[a-z]?[ ,;]/i.test(prefix) || /\d ?\+$|\d ?\+ ?\d+ .*\d\+/.test(prefix);
}

const matchStatLine = (line: string): Record<string, string | undefined> | undefined =>
  line.length <= MAX_LINE_LENGTH ? STAT_LINE_PATTERN.exec(line)?.groups : undefined;

export const isStatLine = (line: string): boolean =>
  /\d \S*\d.* \d/.test(line.slice(0, MAX_LINE_LENGTH)) && matchStatLine(line) !== undefined;

/** Returns undefined if `line` is not a header of words that are separated by spaces. */
export function parseStatLineHeader(line: string): StatLineHeader | undefined {
  if (line.length > MAX_LINE_LENGTH || /\d/.test(line) || !/\bHD\b/i.test(line) || !/\bAC\b/i.test(line))
    return undefined;
  const words = line.split(" ");
  const columns = words.map(findColumn).filter(isStatColumn);
  // A sentence can mention both.
  if (columns.length < words.length / 2) return undefined;
  return { isInBookOrder: BOOK_ORDER_PATTERN.test(columns.join(" ")), hasHpColumn: columns.includes("hp") };
}

/**
 * In `Guard 3 14 16 +4`, the 3 ends the name, or is the hit dice before a column of hit points. Without a `header`,
 * the save decides, because the rules derive it from the hit dice.
 */
function resolveHpColumn(row: StatRow, header: StatLineHeader | undefined): StatRow {
  const { name = "", hitDice = "", save = "" } = row.cells;
  const [, shortName, count] = /^(.+) (\d+(?:d\d\S*)?)$/.exec(name) ?? [];
  if (!count || !/^\d+$/.test(hitDice)) return row;
  const shiftedRow = { ...row, cells: { ...row.cells, name: shortName, hitDice: count, hp: hitDice } };
  if (header) return header.hasHpColumn ? shiftedRow : row;

  const matchesSave = (text: string): boolean => calculateNpcSave(Number.parseInt(text)) === Number.parseInt(save);
  if (matchesSave(hitDice) && !matchesSave(count)) return row;
  if (matchesSave(count) && !matchesSave(hitDice)) {
    return { ...shiftedRow, notes: [localizeKey("Import.hpColumn", { hitDice: count, hp: hitDice })] };
  }
  return { ...row, notes: [localizeKey("Import.numberInName", { number: count, hitDice })] };
}

export function parseStatLine(line: string, header?: StatLineHeader): DocumentDraft {
  const groups = matchStatLine(line);
  if (!groups) throwUserError("importStatLine");
  const { damageAndShock = "", remainder, ...cells } = groups;
  const [, damage = damageAndShock, shock] = /^by \S+$/i.test(damageAndShock)
    ? []
    : (DAMAGE_AND_SHOCK_PATTERN.exec(damageAndShock) ?? []);
  const row: StatRow = {
    cells: { ...cells, damage, shock },
    extraCells: [[localizeKey("Import.extraColumn"), remainder]],
  };
  return parseStatRow(resolveHpColumn(row, header));
}
