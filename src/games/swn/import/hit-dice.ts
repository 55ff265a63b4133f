import { isValidFormula } from "../../../features/import/coerce.ts";
import type { DraftBuilder } from "../../../features/import/draft-builder.ts";
import { toInteger } from "../../../features/import/values.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { NPC_HIT_DIE_SIDES } from "../rules/advancement.ts";
import { calculateNpcSave, SAVES } from "../rules/saves.ts";

export interface HitDice {
  hitDice?: number;
  hpFormula?: string;
  hp?: { value: string; max: string };
}

/** Returns the mean, rounded down, of a rolled number of hit dice such as `(1d6+2)d8`. */
function findMeanDiceCount(text: string): number | undefined {
  const [, count, sides, bonus = "0"] = /^\((\d*)d(\d+)([+-]\d+)?\)d\d/i.exec(text.replaceAll(" ", "")) ?? [];
  if (!sides) return undefined;
  return Math.floor((Number(count || 1) * (Number(sides) + 1)) / 2) + Number(bonus);
}

/** Parses hit dice as the books and other systems write them: `3`, `3d8+1`, `1 HP`, `3 (14 hp)`, `(1d6+2)d8`. */
export function parseHitDice(builder: DraftBuilder, text: string): HitDice {
  const [, count, suffix = ""] = /^(\d+) ?(.*)$/s.exec(text.toLowerCase()) ?? [];
  if (count && suffix === "hp") return { hitDice: 0, hp: { value: count, max: count } };
  if (count && ["", "hd", `d${NPC_HIT_DIE_SIDES}`].includes(suffix)) return { hitDice: Number(count) };
  const hp = /^\((\d+) ?hp\)$/.exec(suffix)?.[1];
  if (hp) return { hitDice: Number(count), hp: { value: hp, max: hp } };

  const hpFormula = /d\d/i.test(text) && isValidFormula(text) ? text : undefined;
  const meanCount = findMeanDiceCount(hpFormula ?? "");
  if (meanCount !== undefined) {
    builder.addNote(localizeKey("Import.meanHitDice", { formula: text, count: meanCount }));
    return { hitDice: meanCount, hpFormula };
  }
  const hitDice = /^(d\d|[+*(-])/.test(suffix) ? Number(count) : undefined;
  if (!hpFormula || hitDice === undefined) builder.addUnmapped(localizeKey("Import.Field.hitDice"), text);
  return { hitDice, hpFormula };
}

/** Returns only the saves that differ from the rules' value, so that the others follow the hit dice. */
export function getSaveOverrides(
  { hitDice = 1 }: HitDice,
  getSourceSave: (save: string, derivedValue: number) => unknown,
): Record<string, unknown> {
  const derivedValue = calculateNpcSave(hitDice);
  const entries = SAVES.map((save) => [save, getSourceSave(save, derivedValue)] as const);
  return Object.fromEntries(entries.filter(([, value]) => toInteger(value) !== derivedValue));
}
