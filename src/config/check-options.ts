// The registry of check options, and the rules that are derived from their descriptors.
import type * as v from "valibot";
import { type CheckOptions, expandSkillOptions, type RequestedCheck } from "../rules/check-options.ts";
import { throwUserError } from "../rules/user-error.ts";
import { Registry } from "./registry.ts";

export type OptionKey = keyof CheckOptions;

export type BooleanOptionKey = { [Key in OptionKey]-?: boolean extends CheckOptions[Key] ? Key : never }[OptionKey];

/** How the GM's value of an option and the player's value combine. No strategy lets the player replace a term. */
const MERGE_STRATEGIES = {
  gmOnly: (gmValue: unknown): unknown => gmValue,
  gmFirst: (gmValue: unknown, playerValue: unknown): unknown => gmValue ?? playerValue,
  gmFirstByKey: (gmValue: unknown, playerValue: unknown): unknown =>
    gmValue && playerValue ? { ...playerValue, ...gmValue } : (gmValue ?? playerValue),
  playerOnly: (_gmValue: unknown, playerValue: unknown): unknown => playerValue,
  either: (gmValue: unknown, playerValue: unknown): unknown => (gmValue === true ? true : playerValue),
  sum: (gmValue: unknown = 0, playerValue: unknown = 0): unknown => Number(gmValue) + Number(playerValue) || undefined,
  concat: (gmValue: unknown = [], playerValue: unknown = []): unknown => [gmValue, playerValue].flat(),
};

export interface CheckOptionDescriptor<Key extends OptionKey = OptionKey> {
  key: Key;
  schema: v.GenericSchema<unknown, NonNullable<CheckOptions[Key]>>;
  merge: keyof typeof MERGE_STRATEGIES;
  /** The value that requests nothing. If present, any other value that does not change the check is rejected. */
  neutral?: { value: CheckOptions[Key] };
  /** It can be set for a single skill of a request. */
  isPerSkill?: boolean;
  /** A dialog clears it when the skill changes. */
  resetsWithSkill?: boolean;
  /** Words that set it in a link. The serializer writes the first word whose value matches. */
  linkKeywords?: Record<string, number | true>;
  /** Whether `value` spends an item or a resource, which only the owner of the roller may decide. */
  spendsResource?(value: NonNullable<CheckOptions[Key]>): boolean;
  requiresGm?(value: NonNullable<CheckOptions[Key]>): boolean;
}

export const CHECK_OPTIONS = new Registry<CheckOptionDescriptor>("check option");

export function registerCheckOption<Key extends OptionKey>(descriptor: CheckOptionDescriptor<Key>): void {
  CHECK_OPTIONS.addEntry(descriptor.key, descriptor);
}

/** A `gmOnly` option defines the roll. Any other that spends is the owner's choice, so the GM's value is ignored. */
function getGmValue(descriptor: CheckOptionDescriptor, gmOptions: CheckOptions): CheckOptions[OptionKey] {
  const value = gmOptions[descriptor.key];
  const isOwnersChoice = value !== undefined && descriptor.merge !== "gmOnly" && descriptor.spendsResource?.(value);
  return isOwnersChoice ? undefined : value;
}

/** Combines a player's `options` with the GM's `constraints`. The player can add to them, but not remove them. */
export function applyConstraints(constraints: RequestedCheck, options: CheckOptions): CheckOptions {
  const allowed = expandSkillOptions(constraints).filter(({ skill }) => skill === undefined || skill === options.skill);
  const gmOptions = allowed.find(({ attribute }) => attribute === options.attribute) ?? allowed[0];
  if (!gmOptions) throwUserError("skillNotRequested");

  const merged: Record<string, unknown> = {};
  for (const descriptor of CHECK_OPTIONS.values) {
    const value = MERGE_STRATEGIES[descriptor.merge](getGmValue(descriptor, gmOptions), options[descriptor.key]);
    if (value !== undefined) merged[descriptor.key] = value;
  }
  return merged;
}

/** Whether the `constraints` on `skill` would override a value that `change` sets, so that a dialog omits it. */
export function isChangeOverridden(
  constraints: RequestedCheck,
  skill: string | undefined,
  change: CheckOptions,
): boolean {
  const gmOptions: CheckOptions = { ...applyConstraints(constraints, { skill }), skill: undefined };
  return CHECK_OPTIONS.values.some((descriptor) => {
    const gmValue = gmOptions[descriptor.key];
    if (gmValue === undefined || !(descriptor.key in change)) return false;
    const value = change[descriptor.key];
    if (descriptor.merge === "either") return gmValue === true;
    // A change that only clears a dependent option is not a choice of that option.
    if (descriptor.merge === "gmFirst") return value !== undefined || Object.keys(change).length === 1;
    if (descriptor.merge !== "gmFirstByKey") return false;
    const entries = new Map(Object.entries(value ?? {}));
    return Object.entries(gmValue).some(([key, gmEntry]) => entries.has(key) && entries.get(key) !== gmEntry);
  });
}

function hasMatchingOption(request: RequestedCheck, predicateName: "spendsResource" | "requiresGm"): boolean {
  const optionSets: CheckOptions[] = [request, ...(request.skills ?? [])];
  return optionSets.some((options) =>
    CHECK_OPTIONS.values.some((descriptor) => {
      const value = options[descriptor.key];
      return value !== undefined && descriptor[predicateName]?.(value);
    }),
  );
}

export const hasSpendingOption = (request: RequestedCheck): boolean => hasMatchingOption(request, "spendsResource");

export const hasGmOnlyOption = (request: RequestedCheck): boolean => hasMatchingOption(request, "requiresGm");

/** Returns the change that clears the options which belong to the previous skill. */
export const getSkillOptionReset = (): CheckOptions =>
  Object.fromEntries(
    CHECK_OPTIONS.values.filter(({ resetsWithSkill }) => resetsWithSkill).map(({ key }) => [key, undefined]),
  );

/** Returns the values of `options` that are added to the GM's values instead of replacing them. */
export const pickAdditiveOptions = (options: CheckOptions): CheckOptions =>
  Object.fromEntries(
    CHECK_OPTIONS.values
      .filter(({ merge }) => merge === "sum" || merge === "concat")
      .map(({ key }) => [key, options[key]]),
  );

/** Whether `request` spends something that its item does not, which only the roller's owner may decide. */
export const hasOptionalSpending = (request: RequestedCheck): boolean =>
  hasSpendingOption({ ...request, item: undefined });

/** Returns each roll that `request` allows, as text that does not depend on key order, labels or absent values. */
const serializeAllowedRolls = ({ skills, ...sharedOptions }: RequestedCheck): string[] =>
  expandSkillOptions({ ...sharedOptions, skills: skills?.filter(({ isOptional }) => !isOptional) }).map((options) =>
    JSON.stringify(applyConstraints(options, { skill: options.skill })),
  );

export const isSameRequest = (a: RequestedCheck, b: RequestedCheck): boolean =>
  new Set(serializeAllowedRolls(a)).symmetricDifference(new Set(serializeAllowedRolls(b))).size === 0;

/** Whether `request` sets more than which skill or save is rolled. */
export const hasSituationalTerms = (request: RequestedCheck): boolean =>
  !isSameRequest(request, { save: request.save, roll: request.roll, ...pickSkillNames(request) });

function pickSkillNames({ skills, attribute }: RequestedCheck): RequestedCheck {
  return skills ? { skills: skills.map(({ skill, isOptional }) => ({ skill, isOptional })) } : { attribute };
}
