import { type Check, createNonZeroModifiers, type Modifier, toContestCheck } from "./check.ts";
import { calculateExpectedTotal, calculateSuccessProbability } from "./probability.ts";
import { catchUserError, SkillUnavailableError, UserError } from "./user-error.ts";

/** What is decided before a roll. A game adds its own options by declaration merging, and registers each. */
export interface CheckOptions {
  skill?: string;
  attribute?: string;
  save?: string;
  /** The id or name of an item that the actor carries. */
  item?: string;
  /** The key of a check kind that is rolled by name. */
  roll?: string;
  circumstance?: number[];
  /** Any other bonus, outside the limit on circumstances. */
  modifier?: number;
  /** Modifier sources that are switched on or off for this roll, by id. */
  switches?: Record<string, boolean>;
  trainedOnly?: boolean;
}

/** One skill that a request allows, with the options that apply to that skill only. */
export interface SkillOption extends CheckOptions {
  skill: string;
  /** The name of a custom skill, and the key of its base skill if it is a specialty. */
  label?: string;
  base?: string;
  /** A specialty of a requested skill. It is never selected automatically: only the player knows if it applies. */
  isOptional?: boolean;
}

/** Check options that may allow several skills. */
export interface RequestedCheck extends Omit<CheckOptions, "skill"> {
  skills?: SkillOption[];
}

/** The save that an item allows its targets. */
export type SaveRequest = Pick<CheckOptions, "modifier" | "switches"> & { save: string };

export const expandSkillOptions = ({ skills, ...sharedOptions }: RequestedCheck): CheckOptions[] =>
  skills?.length ? skills.map((skillOption) => ({ ...sharedOptions, ...skillOption })) : [sharedOptions];

export const toRequestedCheck = ({ skill, ...otherOptions }: CheckOptions): RequestedCheck =>
  skill ? { ...otherOptions, skills: [{ skill }] } : otherOptions;

export const isSwitchEnabled = (options: CheckOptions, id: string, isEnabledByDefault: boolean): boolean =>
  options.switches?.[id] ?? isEnabledByDefault;

export const getSituationalModifiers = ({ circumstance = [], modifier }: CheckOptions): Modifier[] => [
  ...circumstance.flatMap((value) => createNonZeroModifiers("circumstance", value)),
  ...createNonZeroModifiers("other", modifier),
];

/** Selects the skill with the highest probability, then the highest expected total, then the lowest index. */
export function selectBestOptions(
  request: RequestedCheck,
  buildCheck: (options: CheckOptions) => Check,
  difficulty: number | null,
): CheckOptions {
  const candidates = expandSkillOptions(request);
  const available = candidates.flatMap((options) => {
    const check = catchUserError(() => buildCheck(options));
    if (check instanceof SkillUnavailableError) return [];
    if (check instanceof UserError) throw check;
    const probability = calculateSuccessProbability(check, difficulty) ?? 0;
    // Rounding makes equal expectations compare equal.
    const expectedTotal = Math.round(calculateExpectedTotal(toContestCheck(check)) * 1e9);
    return [{ options, probability, expectedTotal }];
  });
  const [best] = available.sort((a, b) => b.probability - a.probability || b.expectedTotal - a.expectedTotal);
  // If no skill is available, rolling the first one reports the cause.
  return best?.options ?? candidates[0] ?? {};
}
