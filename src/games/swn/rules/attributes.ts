export const ATTRIBUTES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export type Attributes = Record<Attribute, { score: number; mod: number }>;

export const MIN_SCORE = 3;
export const MAX_SCORE = 18;
export const DEFAULT_SCORE = 10;

export function getAttributeModifier(score: number): number {
  if (score <= 3) return -2;
  if (score <= 7) return -1;
  if (score <= 13) return 0;
  return score <= 17 ? 1 : 2;
}

export const getMaxModifier = (attributes: Attributes, keys: readonly Attribute[]): number =>
  Math.max(...keys.map((key) => attributes[key].mod));
