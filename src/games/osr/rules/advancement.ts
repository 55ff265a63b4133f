import { sumValues } from "../../../rules/math.ts";
import type { HeroStats } from "./skill-check.ts";
import type { Attribute } from "./skills.ts";

export const MAX_HERO_LEVEL = 10;
export const STARTING_FATE = 3;
export const PERK_HP = 2;
export const PERK_MP = 3;

/** The two scores whose sum is the MP of each type of caster. */
export const CASTER_ATTRIBUTES = {
  other: ["mighty", "deft"],
  mage: ["smart", "smart"],
  cleric: ["deft", "smart"],
  psychic: ["mighty", "smart"],
} satisfies Record<string, Attribute[]>;

export type Caster = keyof typeof CASTER_ATTRIBUTES;

/** Each new level grants one. */
export type Perk =
  | { kind: "hp" | "mp" | "spell" }
  | { kind: "attribute"; key: Attribute }
  | { kind: "skill" | "specialty" | "specialize"; key: string };

type Scores = Record<Attribute, { score: number }>;

export const calculateMaxHitPoints = (scores: Scores): number => scores.mighty.score + 1;

export const calculateMaxMagicPoints = (scores: Scores, caster: Caster): number =>
  sumValues(CASTER_ATTRIBUTES[caster].map((attribute) => scores[attribute].score));

export const getRestHealing = ({ skills }: HeroStats): number => (skills.survival?.trained ? 2 : 1);
