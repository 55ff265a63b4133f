import { sumValues } from "./math.ts";

export interface DiceSpec {
  count: number;
  sides: number;
}

/** Dice that are rolled together, of which `keep` count. */
export interface DicePool extends DiceSpec {
  keep: number;
  keepLowest?: boolean;
  /** A kept die of this face or higher adds another die, and a kept 1 is confirmed for a critical failure. */
  explodesOn?: number;
}

export interface DieResult {
  face: number;
  role: "kept" | "dropped" | "exploded" | "confirming";
}

export interface DiceEvaluation {
  dice: DieResult[];
  sum: number;
  hasExploded: boolean;
  isCriticalFailure: boolean;
  /** A face exceeds the number of sides of its die. */
  hasInvalidFace: boolean;
  /** The dice to roll next, or null if the roll is complete. */
  nextDice: DiceSpec | null;
}

export const CONFIRMATION_DICE: DiceSpec = { count: 2, sides: 6 };

/** Among equal faces, the die that was rolled first is kept. */
export function getKeptIndexes(pool: DicePool, faces: readonly number[]): number[] {
  return [...faces.entries()]
    .sort(([, a], [, b]) => (pool.keepLowest ? a - b : b - a))
    .slice(0, pool.keep)
    .map(([index]) => index);
}

/** Evaluates `faces` in the order rolled, one pool after another. */
export function evaluateDice(pools: readonly DicePool[], faces: readonly number[]): DiceEvaluation {
  const dice: DieResult[] = [];
  let isCriticalFailure = false;
  let hasInvalidFace = false;

  const readFaces = ({ count, sides }: DiceSpec): number[] | null => {
    const nextFaces = faces.slice(dice.length, dice.length + count);
    hasInvalidFace ||= nextFaces.some((face) => face > sides);
    return nextFaces.length < count ? null : nextFaces;
  };

  /** Returns the dice that `pool` still needs, or null if it is complete. */
  const evaluatePool = (pool: DicePool): DiceSpec | null => {
    const poolFaces = readFaces(pool);
    if (!poolFaces) return { count: pool.count, sides: pool.sides };
    const keptIndexes = getKeptIndexes(pool, poolFaces);
    const poolDice = poolFaces.map((face, index): DieResult => ({
      face,
      role: keptIndexes.includes(index) ? "kept" : "dropped",
    }));
    dice.push(...poolDice);

    let die = poolDice.find(({ role }) => role === "kept");
    if (!die || !pool.explodesOn) return null;
    if (die.face === 1) {
      const confirmationFaces = readFaces(CONFIRMATION_DICE);
      if (!confirmationFaces) return CONFIRMATION_DICE;
      dice.push(...confirmationFaces.map((face): DieResult => ({ face, role: "confirming" })));
      isCriticalFailure ||= confirmationFaces.every((face) => face === 1);
    }
    const explosionDie: DiceSpec = { count: 1, sides: pool.sides };
    while (die.face >= pool.explodesOn) {
      die.role = "exploded";
      const [face] = readFaces(explosionDie) ?? [];
      if (face === undefined) return explosionDie;
      die = { face, role: "kept" };
      dice.push(die);
    }
    return null;
  };

  let nextDice: DiceSpec | null = null;
  for (const pool of pools) nextDice ??= evaluatePool(pool);
  return {
    dice,
    sum: sumValues(dice.filter(({ role }) => role === "kept" || role === "exploded").map(({ face }) => face)),
    hasExploded: dice.some(({ role }) => role === "exploded"),
    isCriticalFailure,
    hasInvalidFace,
    nextDice,
  };
}
