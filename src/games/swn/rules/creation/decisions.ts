// A draft holds only the player's answers. The rules list their decisions again from it after every change.

export const STEPS = ["scores", "background", "class", "foci", "equipment"] as const;
export type Step = (typeof STEPS)[number];

export type SkillDecisionKind =
  "backgroundSkill" | "jobSkill" | "skillPick" | "discipline" | "focusSkill" | "spareSkill" | "freeSkill";

export type FocusDecisionKind = "anyFocus" | "combatFocus" | "generalFocus";

export type DecisionKind =
  | SkillDecisionKind
  | FocusDecisionKind
  | "scoreMethod"
  | "fourteen"
  | "arrayScore"
  | "background"
  | "skillMethod"
  | "tableRoll"
  | "growthPoint"
  | "class"
  | "hitPoints"
  | "technique"
  | "wildTalent"
  | "equipment";

export type UnavailableReason =
  | "alreadyFourteen"
  | "maxScore"
  | "maxSkill"
  | "notCombat"
  | "notGeneral"
  | "gmDecides"
  | "psychicOnly"
  | "nonPsychicOnly"
  | "otherDiscipline"
  | "missingSkill"
  | "notStandalone";

/** The selected value, by the id of its decision. */
export type Choices = Partial<Record<string, string>>;

/** `rollCount` separate rolls of `count` dice. */
export interface CreationDice {
  count: number;
  sides: number;
  rollCount?: number;
}

export interface CreationRoll {
  decisionId: string;
  faces: number[];
  /** The choices that this roll makes final: its own, and those of its decision's `prerequisiteIds`. */
  choices: Choices;
}

export interface Draft {
  choices: Choices;
  /** In chronological order. Only the first valid roll of a decision counts. */
  rolls: readonly CreationRoll[];
}

export interface Option {
  value: string;
  /** Present if it cannot be selected. */
  reason?: UnavailableReason;
  /** Selecting it rolls these dice, and is final. */
  dice?: CreationDice;
  /** The score, skill level or focus level before it is selected. */
  currentValue?: number;
  /** Other choices that change with it. */
  linkedChoices?: Choices;
  isExcludedFromRandom?: boolean;
}

export interface DecisionSpec {
  id: string;
  step: Step;
  kind: DecisionKind;
  /** What it is about: an attribute, a skill, a focus's name or an ordinal number, depending on `kind`. */
  subject?: string;
  options: readonly Option[];
  defaultValue?: string;
  prerequisiteIds?: readonly string[];
}

export interface Decision extends DecisionSpec {
  /** Undefined while the decision is pending. */
  value?: string;
  /** A roll has made `value` final. */
  isFinal: boolean;
  faces?: number[];
  /** The key or the amount that `faces` select. */
  outcome?: string;
}

const matchesDice = (faces: readonly number[], { count, sides, rollCount = 1 }: CreationDice): boolean =>
  faces.length === count * rollCount && faces.every((face) => Number.isInteger(face) && face >= 1 && face <= sides);

export const listAvailableOptions = ({ options }: DecisionSpec): Option[] => options.filter(({ reason }) => !reason);

export const isPending = ({ value }: Decision): boolean => value === undefined;

/** Collects the decisions of one pass through the rules, with the answers of `draft`. */
export class DecisionList {
  readonly decisions: Decision[] = [];
  readonly draft: Draft;

  constructor(draft: Draft) {
    this.draft = draft;
  }

  #resolveDecision(spec: DecisionSpec): Decision {
    const { id, defaultValue } = spec;
    const options = listAvailableOptions(spec);
    for (const { decisionId, faces, choices } of this.draft.rolls) {
      const option = options.find(({ value }) => value === choices[id]);
      if (!option) continue;
      if (!option.dice) return { ...spec, value: option.value, isFinal: true };
      if (decisionId === id && matchesDice(faces, option.dice)) {
        return { ...spec, value: option.value, isFinal: true, faces };
      }
    }
    // An illegal choice stays in the draft, and counts again if a later change makes it legal.
    const option = options.find(({ value, dice }) => !dice && value === this.draft.choices[id]);
    return { ...spec, value: option?.value ?? defaultValue, isFinal: false };
  }

  /** A decision with no available option is not listed, so that it cannot block the character. */
  addDecision(spec: DecisionSpec): Decision {
    const decision = this.#resolveDecision(spec);
    if (listAvailableOptions(spec).length) this.decisions.push(decision);
    return decision;
  }
}

export const applyOption = (choices: Choices, { id }: Decision, option: Option): Choices => ({
  ...choices,
  ...option.linkedChoices,
  [id]: option.value,
});

/** `decisions` provide the values of the prerequisites of `decision`. */
export function createCreationRoll(
  decisions: readonly Decision[],
  decision: Decision,
  option: Option,
  faces: number[],
): CreationRoll {
  const prerequisites = decisions.filter(({ id }) => decision.prerequisiteIds?.includes(id));
  const choices = Object.fromEntries(prerequisites.map(({ id, value }) => [id, value]));
  return { decisionId: decision.id, faces, choices: { ...choices, [decision.id]: option.value } };
}
