import { normalizeName } from "../../../../rules/skills.ts";

/** In lower case. A heading matches whatever its case, spaces and punctuation are. */
export const HEADINGS_BY_COLUMN = {
  name: ["name", "npc name"],
  hitDice: ["hd", "hit dice", "hit die"],
  hp: ["hp", "hit points", "max hp"],
  ac: ["ac", "armor class", "armour class"],
  attackBonus: ["atk", "attack", "att", "ab", "bab", "attack bonus", "atk bonus", "to hit", "hit bonus"],
  attacks: ["attacks", "no of attacks", "number of attacks"],
  damage: ["dmg", "damage", "dam"],
  shock: ["shock"],
  move: ["move", "mv", "movement", "speed"],
  morale: ["ml", "morale"],
  instinct: ["inst", "instinct"],
  skillBonus: ["skill", "skills", "skl", "skill bonus"],
  save: ["save", "saves", "sv", "saving throw", "saving throws"],
  notes: ["notes", "note", "description"],
};

export type Column = keyof typeof HEADINGS_BY_COLUMN;

const COLUMNS_BY_HEADING = new Map(
  Object.entries(HEADINGS_BY_COLUMN).flatMap(([column, headings]) =>
    headings.map((heading) => [normalizeName(heading), column as Column]),
  ),
);

const MAX_HEADING_LENGTH = 60;

/** Headings of equipment, drones, vehicles and ships, and of another game's creatures. */
const FOREIGN_HEADING_PATTERN = /^(cost|price|fittings|crew|tonnage|hardpoints|mass|tl|enc|encumbrance|cr|challenge)$/;

/** Ignores a remark in parentheses, as in `HP (1d8/HD)`. */
export function findColumn(heading: string): Column | undefined {
  if (heading.length > MAX_HEADING_LENGTH) return undefined;
  return COLUMNS_BY_HEADING.get(normalizeName(heading.normalize("NFKC").replace(/(?<=\S) ?[([].*[)\]]$/, "")));
}

export const isStatColumn = (column: Column | undefined): boolean =>
  column !== undefined && column !== "name" && column !== "notes";

export const countStatColumns = (columns: readonly (Column | undefined)[]): number =>
  new Set(columns.filter(isStatColumn)).size;

/** Drones and vehicles also have HP, AC and speed, but neither hit dice nor morale. */
export function areNpcHeadings(headings: readonly string[]): boolean {
  const columns = new Set(headings.map(findColumn));
  if (columns.has("hitDice") || columns.has("morale")) return true;
  if (headings.some((heading) => FOREIGN_HEADING_PATTERN.test(normalizeName(heading)))) return false;
  return columns.has("hp") || (columns.has("ac") && columns.has("attackBonus"));
}
