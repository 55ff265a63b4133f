// The results of the API and of hooks, built from this user's view. `docs/api.md` documents their keys.
import { getModifierLabel } from "../config/labels.ts";
import type { Check, CheckOutcome } from "../rules/check.ts";
import type { ContestRank } from "../rules/contest.ts";
import type { RollView } from "./card-view.ts";
import { getDisplayName } from "./card/format.ts";
import { getCardView } from "./threads.ts";

export interface CheckResult {
  skill: string | null;
  attribute: string | null;
  dice: number[];
  modifiers: { label: string; value: number }[];
  total: number | null;
  difficulty: number | null;
  outcome: CheckOutcome | null;
  damage: number | null;
  message: ChatMessage | null;
}

export interface CardStatus {
  done: boolean;
  sides: { name: string; total: number | null; outcome: CheckOutcome | ContestRank["outcome"] | null }[];
  winners: number[];
}

/** `declaredCheck` gives the skill and attribute if `roll` is pending or hidden. */
export function buildCheckResult(
  declaredCheck: Check | undefined,
  roll: RollView | undefined,
  message: ChatMessage | null,
  damage: number | null = null,
): CheckResult {
  const check = roll?.check ?? declaredCheck;
  return {
    skill: check?.skill ?? null,
    attribute: check?.attribute ?? null,
    dice: roll?.dice.map(({ face }) => face) ?? [],
    modifiers:
      roll?.modifiers.map((modifier) => ({ label: getModifierLabel(roll.check, modifier), value: modifier.value })) ??
      [],
    total: roll?.total ?? null,
    difficulty: roll?.difficulty ?? null,
    outcome: roll?.outcome ?? null,
    damage,
    message,
  };
}

export function getCardStatus(message: ChatMessage): CardStatus {
  const { isComplete, sides, mode } = getCardView(message);
  return {
    done: isComplete,
    sides: sides.map((side) => ({
      name: getDisplayName(side),
      total: side.roll?.total ?? null,
      outcome: (mode ? side.rank?.outcome : (side.roll ?? side.maskedRoll)?.outcome) ?? null,
    })),
    winners: sides.flatMap(({ rank }, index) => (rank?.outcome === "won" ? [index] : [])),
  };
}
