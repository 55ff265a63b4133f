// The d6, and everything that is declared before it is rolled: advantage, help, a story tag and a fate point.
import { type CheckOptions, getSituationalModifiers } from "../../../rules/check-options.ts";
import { addExtraPool, type Check, createNonZeroModifiers, type Modifier, sumModifiers } from "../../../rules/check.ts";
import type { DicePool } from "../../../rules/dice.ts";
import { clampValue } from "../../../rules/math.ts";
import { throwUserError } from "../../../rules/user-error.ts";

declare module "../../../rules/check-options.ts" {
  interface CheckOptions {
    /** Sources of advantage minus sources of disadvantage. */
    advantage?: number;
    help?: number | "advantage";
    /** The id or name of one of the hero's story tags, or a plain +2 or −2. */
    tag?: string | number;
    fate?: boolean;
  }
}

/** The world's optional rules. */
export interface OptionalRules {
  /** Dice do not explode, and there are no critical results. */
  plainD6: boolean;
}

export interface StoryTagStats {
  id: string;
  name: string;
  value: number;
}

export interface BaseCheckInput {
  modifiers: Modifier[];
  /** The roller's standing advantage on the attribute: 1, 0 or −1. */
  standingAdvantage?: number;
  isSpecialized?: boolean;
  storyTags?: readonly StoryTagStats[];
}

export const MAX_HELP_BONUS = 2;
export const MAX_NET_ADVANTAGE = 2;
/** Added by a conflict tag, and subtracted by a flaw. */
export const TAG_VALUE = 2;
export const SPECIALIZED_EXPLOSION_FACE = 5;

const DIE_SIDES = 6;

/** Each point of net advantage or disadvantage adds a die, and the best or worst die counts. */
function buildPool(poolModifiers: readonly Modifier[], isSpecialized: boolean, { plainD6 }: OptionalRules): DicePool {
  const netAdvantage = clampValue(sumModifiers(poolModifiers), -MAX_NET_ADVANTAGE, MAX_NET_ADVANTAGE);
  const explosionFace = isSpecialized ? SPECIALIZED_EXPLOSION_FACE : DIE_SIDES;
  return {
    count: 1 + Math.abs(netAdvantage),
    sides: DIE_SIDES,
    keep: 1,
    keepLowest: netAdvantage < 0 || undefined,
    explodesOn: plainD6 ? undefined : explosionFace,
  };
}

/** A fate die explodes only on a 6, and only if the check's own die can explode. */
export const addFateDie = (check: Check): Check =>
  addExtraPool(check, { count: 1, sides: DIE_SIDES, keep: 1, explodesOn: check.pool.explodesOn && DIE_SIDES });

export function requireStoryTag(tags: readonly StoryTagStats[], idOrName: string): StoryTagStats {
  const tag = tags.find(({ id, name }) => id === idOrName || name === idOrName);
  if (!tag) throwUserError("unknownTag", { name: idOrName });
  return tag;
}

function getStoryTagModifiers(tags: readonly StoryTagStats[], tag: CheckOptions["tag"]): Modifier[] {
  if (tag === undefined) return [];
  if (typeof tag === "number") return [{ kind: "tag", value: tag, isSingleUse: true }];
  const { value, name } = requireStoryTag(tags, tag);
  return [{ kind: "tag", value, label: name, isSingleUse: true }];
}

export function buildD6Check(input: BaseCheckInput, options: CheckOptions, rules: OptionalRules): Check {
  const { help } = options;
  const poolModifiers = [
    ...createNonZeroModifiers("standing", input.standingAdvantage),
    ...createNonZeroModifiers("help", help === "advantage" ? 1 : 0),
    ...createNonZeroModifiers("other", options.advantage),
  ];
  const check: Check = {
    kind: "skill",
    pool: buildPool(poolModifiers, input.isSpecialized ?? false, rules),
    modifiers: [
      ...input.modifiers,
      ...getStoryTagModifiers(input.storyTags ?? [], options.tag),
      ...createNonZeroModifiers("help", typeof help === "number" ? Math.min(help, MAX_HELP_BONUS) : 0),
      ...getSituationalModifiers(options),
    ],
    poolModifiers: poolModifiers.length ? poolModifiers : undefined,
  };
  return options.fate ? addFateDie(check) : check;
}
