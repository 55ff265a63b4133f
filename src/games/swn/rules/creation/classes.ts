import type { CLASSES } from "../advancement.ts";
import type { FocusDecisionKind } from "./decisions.ts";

export interface ClassGrants {
  /** The focus levels besides the one that every character has. */
  extraFoci: readonly FocusDecisionKind[];
  psychicPickCount: number;
  /** It never learns a second discipline. */
  isPartialPsychic?: boolean;
}

export const NO_CLASS_GRANTS: ClassGrants = { extraFoci: [], psychicPickCount: 0 };

export const CLASS_GRANTS: Record<(typeof CLASSES)[number], ClassGrants> = {
  expert: { extraFoci: ["generalFocus"], psychicPickCount: 0 },
  psychic: { extraFoci: [], psychicPickCount: 2 },
  warrior: { extraFoci: ["combatFocus"], psychicPickCount: 0 },
  expertPsychic: { extraFoci: ["generalFocus"], psychicPickCount: 1, isPartialPsychic: true },
  expertWarrior: { extraFoci: ["generalFocus", "combatFocus"], psychicPickCount: 0 },
  psychicWarrior: { extraFoci: ["combatFocus"], psychicPickCount: 1, isPartialPsychic: true },
};
