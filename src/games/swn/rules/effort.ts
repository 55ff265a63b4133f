import { sumValues } from "../../../rules/math.ts";

/** Each is also the key of a skill. */
export const DISCIPLINES = [
  "biopsionics",
  "metapsionics",
  "precognition",
  "telekinesis",
  "telepathy",
  "teleportation",
] as const;
export type Discipline = (typeof DISCIPLINES)[number];

/** The commitments that end by themselves. */
export const TIMED_PERIODS = ["scene", "day"] as const;
export type TimedPeriod = (typeof TIMED_PERIODS)[number];
export type EffortPeriod = TimedPeriod | "held";

/** The Metapsionics levels that each add 1 to maximum Effort. */
const REFINEMENT_EFFORT_LEVELS = [1, 3];

/** A negative level is unskilled. */
export interface PsychicStats {
  highestLevel: number;
  metapsionicsLevel: number;
  attributeModifier: number;
}

export interface EffortTerm {
  key: "base" | "skill" | "attribute" | "refinement" | "minimum" | "hitDice";
  value: number;
}

/** The better of their modifiers adds to maximum Effort. */
export const EFFORT_ATTRIBUTES = ["wis", "con"] as const;

/** Returns the terms whose sum is maximum Effort, or none without a psychic skill. */
export function getEffortTerms({ highestLevel, metapsionicsLevel, attributeModifier }: PsychicStats): EffortTerm[] {
  if (highestLevel < 0) return [];
  return [
    { key: "base", value: 1 },
    { key: "skill", value: highestLevel },
    { key: "attribute", value: attributeModifier },
    { key: "minimum", value: Math.max(0, -highestLevel - attributeModifier) },
    { key: "refinement", value: REFINEMENT_EFFORT_LEVELS.filter((level) => metapsionicsLevel >= level).length },
  ];
}

export const sumEffortTerms = (terms: readonly EffortTerm[]): number => sumValues(terms.map(({ value }) => value));

/** An NPC has a third of its hit dice, rounded up. */
export const getNpcEffortTerms = (hitDice: number): EffortTerm[] => [
  { key: "hitDice", value: Math.max(1, Math.ceil(hitDice / 3)) },
];

export function getPsionicSaveBonus(metapsionicsLevel: number): number {
  if (metapsionicsLevel < 0) return 0;
  return metapsionicsLevel < 2 ? 2 : 3;
}

export interface EffortState extends Record<EffortPeriod, number> {
  max: number;
  /** The unspent points from torching. */
  torched: number;
}

const countUncommitted = ({ max, scene, day, held }: EffortState): number => Math.max(0, max - scene - day - held);

/** A torched point is added last, so that it is available even if its attribute loss has lowered `max`. */
export const calculateAvailableEffort = (state: EffortState): number => countUncommitted(state) + state.torched;

/**
 * Returns, for each of `periods`, whether a torched point pays for it. Those points expire, so timed commitments spend them
 * first. A held commitment always counts against `max`, so it takes one only if no other point is left.
 */
export function assignTorchedPoints(state: EffortState, periods: readonly EffortPeriod[]): boolean[] {
  const heldCount = periods.filter((period) => period === "held").length;
  const torchedHeldCount = Math.min(state.torched, Math.max(0, heldCount - countUncommitted(state)));
  const remainingCounts = { held: torchedHeldCount, timed: state.torched - torchedHeldCount };
  return periods.map((period) => remainingCounts[period === "held" ? "held" : "timed"]-- > 0);
}

/** Returns the holder of each of `total` committed points. A point that no claim covers has none. */
export function assignHolders<Holder>(
  total: number,
  claims: readonly { holder: Holder; count: number }[],
): (Holder | undefined)[] {
  const holders = claims.flatMap(({ holder, count }) => Array.from({ length: count }, () => holder));
  return Array.from({ length: total }, (_, index) => holders[index]);
}
