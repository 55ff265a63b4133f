/** A named difficulty, or the lowest total of a named result band. */
export interface Threshold {
  name: string;
  value: number;
}

export const createThresholds = (valuesByName: Record<string, number>): Threshold[] =>
  Object.entries(valuesByName).map(([name, value]) => ({ name, value }));

/** Returns the highest of the ascending `thresholds` that `total` reaches. */
export const findThreshold = (thresholds: readonly Threshold[], total: number): Threshold | undefined =>
  thresholds.findLast(({ value }) => value <= total);
