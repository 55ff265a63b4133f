import type { CreationCatalog } from "./catalog.ts";
import {
  applyOption,
  createCreationRoll,
  type CreationDice,
  type Decision,
  type Draft,
  isPending,
  listAvailableOptions,
  type Option,
} from "./decisions.ts";
import { resolveDraft } from "./resolve-draft.ts";

export interface RandomSource {
  /** Returns the faces of a roll that the rules require. */
  rollDice(dice: CreationDice): Promise<number[]>;
  /** Returns an integer from 0 to `length` − 1. */
  rollIndex(length: number): Promise<number>;
}

/** The skill method has a default to save a click, but random characters must use all three methods. */
const needsRandomAnswer = (decision: Decision, { choices }: Draft): boolean =>
  isPending(decision) || (decision.kind === "skillMethod" && !decision.isFinal && choices[decision.id] === undefined);

async function selectRandomOption(decision: Decision, source: RandomSource): Promise<Option> {
  const availableOptions = listAvailableOptions(decision);
  const preferredOptions = availableOptions.filter(({ isExcludedFromRandom }) => !isExcludedFromRandom);
  const options = preferredOptions.length ? preferredOptions : availableOptions;
  const index = options.length > 1 ? await source.rollIndex(options.length) : 0;
  const option = options[index];
  if (!option) throw new RangeError(`The decision "${decision.id}" has no option at index ${index}`);
  return option;
}

/** Returns `draft` with a random, legal answer to each pending decision. Its rolls and legal choices are kept. */
export async function completeDraft(draft: Draft, catalog: CreationCatalog, source: RandomSource): Promise<Draft> {
  const { decisions } = resolveDraft(draft, catalog);
  const decision = decisions.find((candidate) => needsRandomAnswer(candidate, draft));
  if (!decision) return draft;
  const option = await selectRandomOption(decision, source);
  const newRolls = option.dice
    ? [createCreationRoll(decisions, decision, option, await source.rollDice(option.dice))]
    : [];
  const nextDraft = { choices: applyOption(draft.choices, decision, option), rolls: [...draft.rolls, ...newRolls] };
  return completeDraft(nextDraft, catalog, source);
}
