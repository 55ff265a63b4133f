export type CarriedLocation = "readied" | "stowed";

export type Loads = Record<CarriedLocation, { value: number; max: number }>;

export interface EncumbranceBand {
  key: "unencumbered" | "light" | "heavy" | "overloaded";
  /** The most by which each load may exceed its limit. */
  maxExcess: Record<CarriedLocation, number>;
  /** In meters. */
  move: number;
}

export const CARRIED_LOCATIONS = ["readied", "stowed"] as const;

const BANDS: readonly EncumbranceBand[] = [
  { key: "unencumbered", maxExcess: { readied: 0, stowed: 0 }, move: 10 },
  { key: "light", maxExcess: { readied: 2, stowed: 4 }, move: 7 },
  { key: "heavy", maxExcess: { readied: 4, stowed: 8 }, move: 5 },
];

/** The rules allow no load beyond the last band. */
const OVERLOADED_BAND: EncumbranceBand = {
  key: "overloaded",
  maxExcess: { readied: Infinity, stowed: Infinity },
  move: 0,
};

export const getEncumbranceLimits = (strengthScore: number): Record<CarriedLocation, number> => ({
  readied: Math.floor(strengthScore / 2),
  stowed: strengthScore,
});

/** The worse of the two `loads` decides. */
export const getEncumbranceBand = (loads: Loads): EncumbranceBand =>
  BANDS.find(({ maxExcess }) =>
    CARRIED_LOCATIONS.every((location) => loads[location].value - loads[location].max <= maxExcess[location]),
  ) ?? OVERLOADED_BAND;
