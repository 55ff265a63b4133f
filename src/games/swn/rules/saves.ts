import { type CheckOptions, getSituationalModifiers } from "../../../rules/check-options.ts";
import type { Check } from "../../../rules/check.ts";
import type { DicePool } from "../../../rules/dice.ts";
import { normalizeName } from "../../../rules/skills.ts";
import { throwUserError } from "../../../rules/user-error.ts";
import { type Attributes, getMaxModifier } from "./attributes.ts";
import { createBestTwoPool } from "./skill-check.ts";

export const SAVES = ["physical", "evasion", "mental"] as const;
export type Saves = Record<(typeof SAVES)[number], number>;

export const D20_POOL: DicePool = { count: 1, sides: 20, keep: 1 };

export function calculateCharacterSaves(level: number, attributes: Attributes): Saves {
  return {
    physical: 16 - level - getMaxModifier(attributes, ["str", "con"]),
    evasion: 16 - level - getMaxModifier(attributes, ["dex", "int"]),
    mental: 16 - level - getMaxModifier(attributes, ["wis", "cha"]),
  };
}

export const calculateNpcSave = (hitDice: number): number => Math.max(2, 15 - Math.floor(hitDice / 2));

export function buildSavingThrow(saves: Saves, name: string, options: CheckOptions): Check {
  const save = SAVES.find((key) => key === normalizeName(name));
  if (!save) throwUserError("unknownSave", { name });
  return {
    kind: "save",
    save,
    pool: D20_POOL,
    modifiers: getSituationalModifiers(options),
    targetNumber: saves[save],
    automaticFailure: 1,
    automaticSuccess: 20,
  };
}

export const buildMoraleCheck = (morale: number, options: CheckOptions): Check => ({
  kind: "morale",
  pool: createBestTwoPool(2),
  modifiers: getSituationalModifiers(options),
  targetNumber: morale,
  isRollUnder: true,
});

export const buildReactionCheck = (options: CheckOptions): Check => ({
  kind: "reaction",
  pool: createBestTwoPool(2),
  modifiers: getSituationalModifiers(options),
});
