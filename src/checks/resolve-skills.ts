// Resolves the skills that a request names to those of one roller. Sheets, links, cards and the API all use it.
import type { CheckSource } from "../actor/check-source.ts";
import { getPartySkills } from "../actor/party.ts";
import { CHECK_KINDS } from "../config/check-kinds.ts";
import { getSkillLabel } from "../config/labels.ts";
import type { Ruleset } from "../config/rulesets.ts";
import { formatList } from "../foundry/i18n.ts";
import type { RequestedCheck, SkillOption } from "../rules/check-options.ts";
import type { Check } from "../rules/check.ts";
import {
  findReferencedSkillKey,
  findSkillKey,
  getFullSkillName,
  normalizeName,
  requireSkill,
  type SkillMap,
  type SkillReference,
  toSkillReference,
} from "../rules/skills.ts";
import { SkillUnavailableError, throwUserError } from "../rules/user-error.ts";

/** Parses a specialty's full name, such as "Crafting (Locks)", even if no actor has that specialty. */
export function parseSpecialtyName({ specialtySkills = [] }: Ruleset, name: string): SkillReference | undefined {
  const [, baseName = "", label = ""] = /^([^()]+)\(([^()]+)\)$/.exec(name.trim()) ?? [];
  const base = specialtySkills.find((key) => normalizeName(key) === normalizeName(baseName));
  return base && label.trim() ? { skill: getFullSkillName(label.trim(), base), label: label.trim(), base } : undefined;
}

/** Returns the skill called `name` in the first of `skillMaps` that has one. */
export function findSkillReference(skillMaps: readonly SkillMap[], name: string): SkillReference | undefined {
  for (const skills of skillMaps) {
    if (findSkillKey(skills, name) === undefined) continue;
    const skill = requireSkill(skills, name);
    return toSkillReference(skill.key, skill);
  }
  return undefined;
}

/** Identifies a skill that `source` lacks. Throws if nobody has it and no list defines it, which suggests a typo. */
function requireForeignSkill(
  { ruleset }: CheckSource,
  option: SkillOption,
  peers: readonly CheckSource[],
): SkillReference {
  if (option.label) return option;
  const skillMaps = [...peers.map(({ skills }) => skills), getPartySkills(ruleset), ruleset.allSkills];
  const reference = findSkillReference(skillMaps, option.skill) ?? parseSpecialtyName(ruleset, option.skill);
  return reference ?? throwUserError("unknownSkill", { name: option.skill });
}

/** A specialty that `source` lacks becomes its base skill. Any other missing skill is returned under its name. */
function resolveSkillOption(source: CheckSource, option: SkillOption, peers: readonly CheckSource[]): SkillOption {
  const { skill: _skill, label: _label, base: _base, ...constraints } = option;
  let key = findReferencedSkillKey(source.skills, option);
  if (key === undefined) {
    const { skill, label, base } = requireForeignSkill(source, option, peers);
    key = findReferencedSkillKey(source.skills, { skill, label, base }) ?? base;
    // Another actor's key could be that of an unrelated skill of `source`.
    if (key === undefined) return { ...constraints, ...(label ? { skill: label, label } : { skill }) };
  }
  return { ...constraints, ...toSkillReference(key, requireSkill(source.skills, key)) };
}

const removeDuplicates = (options: readonly SkillOption[]): SkillOption[] => [
  ...new Map(options.map((option) => [JSON.stringify(option), option])).values(),
];

/** No skill of a request is on the roller's sheet. `skills` are those skills, by name. */
export class MissingSkillError extends SkillUnavailableError {
  readonly skills: SkillOption[];

  constructor(skills: SkillOption[]) {
    const labels = skills.map((option) => getSkillLabel(option.skill, option));
    super("skillNotOnSheet", { skill: formatList(labels, "disjunction") });
    this.skills = skills;
  }
}

/**
 * Replaces the skill names in `request` with the keys of `source`, and omits those that it cannot roll. `peers` are the
 * others on the same card, whose custom skills `request` may name. Throws if no skill remains.
 */
export function resolveSkillKeys(
  source: CheckSource,
  request: RequestedCheck,
  peers: readonly CheckSource[] = [],
): RequestedCheck {
  if (!request.skills?.length || CHECK_KINDS.findEntry(request.roll ?? "")?.borrowsSkill) return request;
  const options = removeDuplicates(request.skills.map((option) => resolveSkillOption(source, option, peers)));
  const skills = options.filter(({ skill }) => Object.hasOwn(source.skills, skill));
  if (skills.length) return { ...request, skills };
  // A flat bonus is the same for every skill.
  if (source.usesFlatBonus) return { ...request, skills: undefined };
  throw new MissingSkillError(options);
}

/** Resolves the GM's `request` for `source`, and offers the specialties of each requested skill as optional skills. */
export function adaptRequestToSource(
  source: CheckSource,
  request: RequestedCheck,
  peers: readonly CheckSource[] = [],
): RequestedCheck {
  const resolvedRequest = resolveSkillKeys(source, request, peers);
  const requestedSkills = resolvedRequest.skills;
  if (!requestedSkills) return resolvedRequest;
  const isRequested = (key: string): boolean => requestedSkills.some(({ skill }) => skill === key);
  const skills = requestedSkills.flatMap((option) => [
    option,
    ...Object.entries(source.skills)
      .filter(([key, { base }]) => base === option.skill && !isRequested(key))
      .map(([key, specialty]) => ({ ...option, ...toSkillReference(key, specialty), isOptional: true })),
  ]);
  return { ...resolvedRequest, skills };
}

/** Returns the options for rolling the same skill as another actor's `references`, as far as `source` has them. */
export const findSharedSkills = (source: CheckSource, references: readonly SkillReference[]): SkillOption[] =>
  references.flatMap((reference) => {
    const skill = findReferencedSkillKey(source.skills, reference) ?? reference.base;
    return skill ? [{ skill }] : [];
  });

export const getCheckSkills = ({ skill, skillLabel, skillBase }: Check): SkillReference[] =>
  skill ? [{ skill, label: skillLabel, base: skillBase }] : [];
