// Resolves links against this world's skills and its party's custom skills.
import { getPartySkills } from "../../actor/party.ts";
import { findSkillReference, parseSpecialtyName } from "../../checks/resolve-skills.ts";
import { getSkillLabel } from "../../config/labels.ts";
import { type Ruleset, RULESETS } from "../../config/rulesets.ts";
import { getWorldRuleset, getWorldSkills } from "../../config/settings.ts";
import { expandSkillOptions, type RequestedCheck, type SkillOption } from "../../rules/check-options.ts";
import type { SkillMap, SkillReference } from "../../rules/skills.ts";
import { throwUserError } from "../../rules/user-error.ts";
import { cacheUntilWorldChange } from "../../ui/world-observers.ts";
import { validateLinkOptions } from "./link-options.ts";
import { parseLink } from "./parser.ts";
import { serializeLink } from "./serializer.ts";
import type { RollLink } from "./syntax.ts";

const getRulesetsByPriority = (): Ruleset[] => [...new Set([getWorldRuleset(), ...RULESETS.values])];

type SkillFinder = (name: string) => SkillReference | undefined;

/** The parser looks up every phrase of every link, so the party is read at most once and each result is cached. */
function createSkillFinder(ruleset: Ruleset): SkillFinder {
  const worldSkills = getWorldSkills(ruleset);
  const referencesByName = new Map<string, SkillReference | undefined>();
  let partySkills: SkillMap | undefined;
  return (name) => {
    if (referencesByName.has(name)) return referencesByName.get(name);
    const reference =
      findSkillReference([worldSkills], name) ??
      findSkillReference([(partySkills ??= getPartySkills(ruleset))], name) ??
      parseSpecialtyName(ruleset, name);
    referencesByName.set(name, reference);
    return reference;
  };
}

const getSkillFinders = cacheUntilWorldChange(
  () => new Map(RULESETS.values.map((ruleset) => [ruleset, createSkillFinder(ruleset)])),
);

const findRollableSkill = (ruleset: Ruleset, name: string): SkillReference | undefined =>
  getSkillFinders().get(ruleset)?.(name);

/** A skill of a list that this world does not use is found too, since a link may offer it as one alternative. */
function findLinkSkill(name: string): SkillReference | undefined {
  for (const ruleset of getRulesetsByPriority()) {
    const reference = findRollableSkill(ruleset, name);
    if (reference) return reference;
  }
  const otherSkills = getRulesetsByPriority().map(({ allSkills }) => allSkills);
  return findSkillReference(otherSkills, name);
}

/** Adds the label of each custom skill. An unknown name was quoted, and is its own label. */
function addSkillLabels(request: RequestedCheck): RequestedCheck {
  if (!request.skills) return request;
  const skills = request.skills.map((option) => ({
    ...option,
    ...(findLinkSkill(option.skill) ?? { label: option.skill }),
  }));
  return { ...request, skills };
}

/** Returns the ruleset that has the link's attribute, save or skills. */
export function inferLinkRuleset({ request }: Pick<RollLink, "request">): Ruleset {
  const matchesLink = (ruleset: Ruleset): boolean =>
    expandSkillOptions(request).some(
      ({ skill = "", attribute = "", save = "" }) =>
        ruleset.attributes.includes(attribute) ||
        ruleset.saves.includes(save) ||
        (skill !== "" && findRollableSkill(ruleset, skill) !== undefined),
    );
  return getRulesetsByPriority().find(matchesLink) ?? getWorldRuleset();
}

/** Throws if a skill of `request` is another game's, or if all of them are of a list that this world does not use. */
function validateLinkSkills({ skills = [] }: RequestedCheck, ruleset: Ruleset): void {
  const isUnknown = ({ skill }: SkillOption): boolean => findLinkSkill(skill) === undefined;
  const missingSkills = skills.filter((option) => !findRollableSkill(ruleset, option.skill) && !isUnknown(option));
  const foreignSkill = missingSkills.find(({ skill }) => !Object.hasOwn(ruleset.allSkills, skill));
  if (foreignSkill) throwUserError("otherGame", { name: getSkillLabel(foreignSkill.skill, foreignSkill) });
  const [firstSkill] = missingSkills;
  if (firstSkill && missingSkills.length === skills.length) {
    throwUserError("unknownSkill", { name: getSkillLabel(firstSkill.skill) });
  }
}

/** Throws for a link that no character could roll, so that it does not look valid. */
export function parseWorldLink(command: string, text: string, title?: string): RollLink {
  const parsedLink = parseLink(command, text, (name) => findLinkSkill(name)?.skill, title);
  const request = addSkillLabels(parsedLink.request);
  const targetRequest = parsedLink.targetRequest && addSkillLabels(parsedLink.targetRequest);
  const ruleset = inferLinkRuleset({ request });
  for (const sideRequest of targetRequest ? [request, targetRequest] : [request]) {
    validateLinkSkills(sideRequest, ruleset);
    validateLinkOptions(sideRequest, ruleset);
  }
  return { ...parsedLink, request, targetRequest };
}

export const serializeWorldLink = (link: RollLink): string =>
  serializeLink({ ...link, request: addSkillLabels(link.request) });
