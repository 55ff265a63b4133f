import type { Attribute } from "./attributes.ts";

export const TORCHING_DIE_SIDES = 6;

/** From this Metapsionics level, a psychic may take `TORCHING_DAMAGE` instead of rolling. */
export const SAFE_TORCHING_LEVEL = 4;
export const TORCHING_DAMAGE = 10;

/** Returns the attribute that permanently loses 1 point on `face`, if any. */
export function findTorchedAttribute(face: number, chosenAttribute: Attribute): Attribute | undefined {
  if (face <= 2) return "wis";
  if (face <= 4) return "con";
  return face === 5 ? chosenAttribute : undefined;
}
