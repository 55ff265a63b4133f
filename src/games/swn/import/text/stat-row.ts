import { type DocumentDraft, DraftBuilder } from "../../../../features/import/draft-builder.ts";
import { splitLines } from "../../../../features/import/text.ts";
import { localizeKey } from "../../../../foundry/i18n.ts";
import { throwUserError } from "../../../../rules/user-error.ts";
import { getSaveOverrides, type HitDice, parseHitDice } from "../hit-dice.ts";
import { hasDice, parseAttackCell, parseDamageCells } from "./attacks.ts";
import { normalizeCell, stripRemark } from "./cells.ts";
import { type Column, isStatColumn } from "./columns.ts";

/** One NPC's values, from a table row, a stat line or a labelled block. */
export interface StatRow {
  cells: Partial<Record<Column, string>>;
  /** The values under headings that name no `Column`, or that repeat one. */
  extraCells: [heading: string, text: string | undefined][];
  /** What the scanner had to infer. */
  notes?: string[];
}

export function addCell(row: StatRow, column: Column | undefined, heading: string, text: string): void {
  if (column && !row.cells[column]) row.cells[column] = text;
  else row.extraCells.push([heading || localizeKey("Import.extraColumn"), text]);
}

/** "Attack" and "Attacks" are also used as the heading of a bonus or of damage. */
function resolveAttackCells(cells: StatRow["cells"]): StatRow["cells"] {
  const { attackBonus = "", attacks = "", damage } = cells;
  if (!attackBonus && /^[+−-] ?\d/.test(attacks))
    return resolveAttackCells({ ...cells, attackBonus: attacks, attacks: "" });
  if (damage) return cells;
  if (hasDice(attacks)) return { ...cells, damage: attacks, attacks: "" };
  if (!hasDice(attackBonus)) return cells;
  // As in `+3 (1d6 spear)`.
  const [, bonus = "", rest = attackBonus] = /^([+−-]\d+(?: ?[x×] ?\d+)?),? (.*)$/i.exec(attackBonus) ?? [];
  return { ...cells, attackBonus: bonus, damage: rest.replace(/^\((.*)\)$/, "$1") };
}

function parseArmorClassCell(builder: DraftBuilder, cell: string): string {
  // Cities Without Number writes the ranged AC, then the melee AC.
  const rangedAc = /^(\d+)r? ?\/ ?\d/i.exec(cell)?.[1];
  if (rangedAc === undefined) return stripRemark(builder, "ac", cell);
  builder.addUnmapped(localizeKey("Import.Field.ac"), cell);
  return rangedAc;
}

/** Parses `14`, or the current and maximum value as in `9/14`. */
function parseHitPointCell(builder: DraftBuilder, cell: string): HitDice["hp"] {
  const [, value, max = value] = /^(\d+)(?: ?\/ ?(\d+))?$/.exec(stripRemark(builder, "hp_max", cell)) ?? [];
  if (value && max) return { value, max };
  builder.addUnmapped(localizeKey("Import.Field.hp_max"), cell);
  return undefined;
}

function parseSaveCell(builder: DraftBuilder, cell: string): string | undefined {
  // A signed value is a bonus, not a target.
  const target = /^(\d{1,2}) ?\+?$/.exec(stripRemark(builder, "save", cell))?.[1];
  if (target === undefined) builder.addUnmapped(localizeKey("Import.Field.save"), cell);
  return target;
}

function renderParagraphs(text: string): string {
  const lines = splitLines(text).filter((line) => line.trim());
  return lines.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join("");
}

export function parseStatRow({ cells: sourceCells, extraCells, notes = [] }: StatRow): DocumentDraft {
  const cells = resolveAttackCells(sourceCells);
  const hasNumber = Object.entries(cells).some(
    ([column, text]) => isStatColumn(column as Column) && /\p{N}/u.test(text),
  );
  if (!hasNumber) throwUserError("importNoValues");
  const builder = new DraftBuilder(cells.name?.replace(/\s+/g, " ") ?? "");
  const getCell = (column: Column): string => normalizeCell(cells[column]);
  for (const note of notes) builder.addNote(note);

  const hitDice = parseHitDice(builder, getCell("hitDice"));
  const ac = parseArmorClassCell(builder, getCell("ac"));
  const attack = parseAttackCell(builder, getCell("attackBonus"));
  const damage = parseDamageCells(builder, getCell("damage"), getCell("shock"));
  const attacks = attack.attacks ?? (stripRemark(builder, "attacks", getCell("attacks")) || damage.attacks);
  if (attack.attacks && getCell("attacks") !== attack.attacks) {
    builder.addUnmapped(localizeKey("Import.Field.attacks"), getCell("attacks"));
  }
  const hp = parseHitPointCell(builder, getCell("hp"));
  if (hp && hitDice.hp && hp.max !== hitDice.hp.max)
    builder.addUnmapped(localizeKey("Import.Field.hitDice"), getCell("hitDice"));
  const save = parseSaveCell(builder, getCell("save"));
  builder.addUnmapped(localizeKey("Import.instinct"), getCell("instinct"));
  for (const [heading, text] of extraCells) builder.addUnmapped(heading, text);

  return builder.buildActorDraft("swnNpc", {
    ...hitDice,
    hp: hp ?? hitDice.hp,
    ac,
    attackBonus: attack.attackBonus,
    attacks,
    damageBonus: damage.damageBonus,
    move: getCell("move"),
    morale: stripRemark(builder, "morale", getCell("morale")),
    skillBonus: stripRemark(builder, "skillBonus", getCell("skillBonus")),
    saves: getSaveOverrides(hitDice, () => save),
    notes: renderParagraphs(cells.notes ?? ""),
  });
}
