// Resolves a request to the one set of options that is rolled, through a prompt if there is one.
import type { ActorCheckSource, CheckSource } from "../actor/check-source.ts";
import type { HiddenField } from "../chat/schema.ts";
import { applyConstraints } from "../config/check-options.ts";
import { type CheckOptions, type RequestedCheck, selectBestOptions } from "../rules/check-options.ts";
import type { Check } from "../rules/check.ts";
import { throwUserError } from "../rules/user-error.ts";
import { resolveSkillKeys } from "./resolve-skills.ts";
import { findInapplicableOption } from "./validate-options.ts";

/** The part of a prompt's input that depends on the user's target. */
export interface RollTerms {
  source: ActorCheckSource;
  /** Null if the roll can have a target but has none. */
  targetName?: string | null;
  /** Null if there is none, or if this user may not know it. */
  difficulty: number | null;
  isSecret: boolean;
  /** The user cannot change the difficulty. */
  isDifficultyFixed: boolean;
  isContest: boolean;
}

export interface RollPromptInput extends RollTerms {
  purpose: "check" | "answer" | "aid" | "oppose";
  /** What the GM set, which the player cannot remove. */
  constraints: RequestedCheck;
  /** The initial values of the player's own options. */
  options: CheckOptions;
  /** Returns the terms for the current target. Throws if that target is invalid. */
  getCurrentTerms?: () => RollTerms;
  /** What a new card hides regardless of the chat mode. */
  hidden?: readonly HiddenField[];
  /** The card that the roll is posted to. */
  root?: ChatMessage;
  /** The user did not click `root`, and may decline to answer it. */
  canRollSeparately?: boolean;
  /** The check may be posted unrolled, so that others can aid it. */
  canRequestAid?: boolean;
}

export interface RollPromptResult extends Pick<RollPromptInput, "options" | "difficulty" | "isSecret"> {
  /** What the user chose to do instead of rolling. */
  alternative?: "requestAid" | "rollSeparately";
}

/** Resolves with null if the user dismisses the prompt. */
export type RollPrompt = (input: RollPromptInput) => Promise<RollPromptResult | null>;

/** Selects the best of the skills in `playerRequest`, or if it has none, of those that `constraints` allow. */
export function selectBestAllowedOptions(
  source: CheckSource,
  constraints: RequestedCheck,
  playerRequest: RequestedCheck,
  difficulty: number | null,
): CheckOptions {
  const allowedSkills = constraints.skills
    ?.filter(({ isOptional }) => !isOptional)
    .map(({ skill, attribute }) => ({ skill, attribute: playerRequest.attribute ?? attribute }));
  const skills =
    resolveSkillKeys(source, playerRequest).skills?.filter(({ isOptional }) => !isOptional) ?? allowedSkills;
  const buildCheck = (options: CheckOptions): Check => source.buildCheck(applyConstraints(constraints, options));
  return selectBestOptions({ ...playerRequest, skills }, buildCheck, difficulty);
}

/** Splits a user's own `request` into what is rolled (`constraints`) and what the dialog may change (`options`). */
export function splitConstraints(
  source: CheckSource,
  request: RequestedCheck,
  difficulty: number | null,
): Pick<RollPromptInput, "constraints" | "options"> {
  const { save, item, roll, skills = [], ...ownOptions } = resolveSkillKeys(source, request);
  const hasSeveralSkills = skills.length > 1;
  const constraints = { save, item, roll, skills: hasSeveralSkills ? skills : undefined };
  const options = hasSeveralSkills
    ? selectBestAllowedOptions(source, constraints, ownOptions, difficulty)
    : { ...ownOptions, ...skills[0] };
  const name = findInapplicableOption(source, applyConstraints(constraints, options), difficulty);
  if (name) throwUserError("inapplicableOption", { name });
  return { constraints, options };
}

/** Makes all of `request` a constraint, so that the dialog can only add to it. */
export function bindConstraints(
  source: CheckSource,
  request: RequestedCheck,
  difficulty: number | null,
): Pick<RollPromptInput, "constraints" | "options"> {
  // Throws for an option that does not apply.
  splitConstraints(source, request, difficulty);
  const constraints = resolveSkillKeys(source, request);
  return { constraints, options: selectBestAllowedOptions(source, constraints, {}, difficulty) };
}

export const buildBestCheck = (source: CheckSource, constraints: RequestedCheck, difficulty: number | null): Check =>
  source.buildCheck(applyConstraints(constraints, selectBestAllowedOptions(source, constraints, {}, difficulty)));

/** The `options` of the result include the constraints. */
export async function resolveCheckOptions(
  input: RollPromptInput,
  prompt: RollPrompt | undefined,
): Promise<RollPromptResult | null> {
  const result = prompt ? await prompt(input) : input;
  return result && { ...result, options: applyConstraints(input.constraints, result.options) };
}
