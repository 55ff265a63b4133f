// Parses the attack, damage and Shock cells of an NPC.
import { isValidFormula } from "../../../../features/import/coerce.ts";
import type { DraftBuilder } from "../../../../features/import/draft-builder.ts";
import { localizeKey } from "../../../../foundry/i18n.ts";
import { stripRemark } from "./cells.ts";

export interface AttackValues {
  attackBonus?: string;
  attacks?: string;
  damageBonus?: string;
}

interface ParsedWeapon {
  name: string;
  formula: string;
  count: string | undefined;
  /** Whether the text says more than `name` and `formula`. */
  hasRemark: boolean;
}

/** The patterns below backtrack, so a longer cell is only listed. */
const MAX_DAMAGE_LENGTH = 200;

const DICE_PATTERN = /(?<![\p{L}\d])\d*d\d+(?: ?[+-] ?(?:\d*d)?\d+)*(?![\d*.]?\d|\*)/iu;
const BY_WEAPON_PATTERN = /^(?:by |as )?(?:weapon|wpn|w)\.? ?([+-] ?\d+)?$/i;
const SHOCK_PATTERN = /^(\d+) ?\/ ?(?:(?:AC ?)?(\d+)|-|any)$/i;

export const hasDice = (text: string): boolean => text.length <= MAX_DAMAGE_LENGTH && DICE_PATTERN.test(text);

/** Parses `+4`, `+4 x2`, `2 x +4` and `+8/+8`. */
export function parseAttackCell(builder: DraftBuilder, cell: string): AttackValues {
  const match =
    /^(?<attacks>\d+) ?[x×] ?(?<bonus>[+-]\d+)(?<remark> .*)?$/i.exec(cell) ??
    /^(?<bonus>[+-]? ?\d+) ?\(?[x×] ?(?<attacks>\d+)\)?(?<remark> .*)?$/i.exec(cell);
  if (match?.groups) {
    const { bonus, attacks, remark } = match.groups;
    if (remark) builder.addUnmapped(localizeKey("Import.Field.attackBonus"), cell);
    return { attackBonus: bonus?.replace(" ", ""), attacks };
  }
  if (!/^[+-]\d+( ?\/ ?[+-]\d+){1,9}$/.test(cell)) return { attackBonus: stripRemark(builder, "attackBonus", cell) };
  const bonuses = cell.split("/").map((bonus) => bonus.trim());
  if (new Set(bonuses).size > 1) builder.addUnmapped(localizeKey("Import.Field.attackBonus"), cell);
  return { attackBonus: bonuses[0], attacks: `${bonuses.length}` };
}

/** Parses `1d8`, `2d4 bite`, `1d6 x2`, `Rifle (1d10+2)` and `2 claws (1d4)`. */
function parseWeaponText(text: string): ParsedWeapon | undefined {
  const match = DICE_PATTERN.exec(text);
  if (!match || !isValidFormula(match[0])) return undefined;
  const prefix = text.slice(0, match.index).replace(/[ (:]+$/, "");
  const suffix = text.slice(match.index + match[0].length).replace(/^[ )]+/, "");
  const [, leadingCount, name] = /^(?:(\d+) ?(?:[x×](?= |$))? ?)?(\p{L}[\p{L} '-]*)?$/iu.exec(prefix) ?? [];
  const count = leadingCount ?? /^\(?[x×] ?(\d+)\b/i.exec(suffix)?.[1];
  // As in `Wpn+1d6` and `2+1d6`, where the dice are only a part of the damage.
  if (/[+*-]$/.test(prefix)) return undefined;
  return {
    name: name ?? "",
    formula: match[0].toLowerCase(),
    count,
    hasRemark: suffix !== "" || prefix !== (name ?? ""),
  };
}

/** Returns one element for each alternative in `damage`, which is undefined if it has no dice. */
function parseWeaponList(damage: string): (ParsedWeapon | undefined)[] {
  if (damage.length > MAX_DAMAGE_LENGTH) return [undefined];
  if (/^\d+( \D*)?$|^\d+ ?\+ ?\d*d\d+$/.test(damage)) {
    const [formula = ""] = /^[\dd +]*\d/.exec(damage) ?? [];
    return [{ name: "", formula, count: undefined, hasRemark: formula !== damage }];
  }
  return damage.split(/ ?[/,;&] ?| or | and /i).map(parseWeaponText);
}

/** Adds a weapon for each formula in `damage`. `shock` applies to the first. */
export function parseDamageCells(builder: DraftBuilder, damage: string, shock: string): AttackValues {
  const byWeaponMatch = BY_WEAPON_PATTERN.exec(damage);
  const alternatives = byWeaponMatch ? [] : parseWeaponList(damage);
  const weapons = alternatives.filter((weapon) => weapon !== undefined);
  const shockMatch = weapons.length > 0 ? SHOCK_PATTERN.exec(shock) : null;
  for (const [index, { name, formula }] of weapons.entries()) {
    const defaultName = localizeKey(index === 0 ? "Import.attack" : "Import.numberedAttack", { number: index + 1 });
    const [, shockDamage, shockAc] = index === 0 && shockMatch ? shockMatch : [];
    builder.addItem("swnWeapon", name || defaultName, { formula, shock: { damage: shockDamage, ac: shockAc } });
  }

  if (byWeaponMatch) builder.addNote(localizeKey("Import.byWeapon"));
  if (alternatives.some((weapon) => !weapon || weapon.hasRemark))
    builder.addUnmapped(localizeKey("Import.damage"), damage);
  if (!shockMatch || weapons.length > 1) builder.addUnmapped(localizeKey("Import.shock"), shock);
  return { damageBonus: byWeaponMatch?.[1]?.replace(" ", ""), attacks: weapons.find(({ count }) => count)?.count };
}
