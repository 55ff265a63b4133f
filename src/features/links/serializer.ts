import { CHECK_OPTIONS, type CheckOptionDescriptor, hasGmOnlyOption } from "../../config/check-options.ts";
import type { CheckOptions, RequestedCheck, SkillOption } from "../../rules/check-options.ts";
import { getFullSkillName, type SkillReference } from "../../rules/skills.ts";
import { throwUserError } from "../../rules/user-error.ts";
import { findKeyword, findOptionKeyword } from "./keywords.ts";
import { type LinkOpponent, MAX_LINK_LENGTH, type RollLink } from "./syntax.ts";

/** Uses an ASCII minus sign, unlike `formatSigned`. */
const serializeSigned = (value: number): string => (value < 0 ? `${value}` : `+${value}`);

/** Removes the characters that would end the link early, or that chat would parse as HTML. */
const sanitizeText = (text: string): string => text.replace(/[[\]{}<>]/g, "").trim();

/** Returns the keywords for `value`, or null if a link cannot express it. */
function serializeOption(descriptor: CheckOptionDescriptor, value: unknown): string[] | null {
  const isUnset = descriptor.neutral?.value === true ? value !== false : !value;
  if (isUnset) return [];
  const keyword = findOptionKeyword(descriptor, value);
  if (!keyword) return null;
  return Array<string>(typeof value === "number" ? Math.abs(value) : 1).fill(keyword);
}

function serializeOptions(options: CheckOptions): string[] {
  return CHECK_OPTIONS.values.flatMap(
    (descriptor) => serializeOption(descriptor, options[descriptor.key]) ?? throwUserError("linkUnsupportedOption"),
  );
}

const quoteName = (name: string): string => `"${sanitizeText(name).replace(/["“”„«»]/g, "'")}"`;

/** A custom skill is written by name, because its key may mean another skill on another actor. */
function serializeSkillName({ skill, label, base }: SkillReference): string {
  if (label) return quoteName(getFullSkillName(label, base));
  return findKeyword(skill) ? quoteName(skill) : skill;
}

function serializeSkill({ skill, attribute, ...constraints }: SkillOption): string {
  const name = serializeSkillName({ skill, ...constraints });
  return [attribute ? `${attribute}/${name}` : name, ...serializeOptions(constraints)].join(":");
}

function serializeOpponent({ name, bonus }: LinkOpponent): string {
  if (!sanitizeText(name)) throwUserError("linkOpponent");
  return `vs ${quoteName(name)} ${serializeSigned(bonus)}`;
}

function serializeRequest(request: RequestedCheck): string[] {
  const { skills = [], attribute, save, circumstance = [], ...otherOptions } = request;
  if (!skills.length && !attribute && !save) throwUserError("nothingToRoll");
  if (hasGmOnlyOption(request)) throwUserError("linkUnsupportedOption");
  const skillTokens = skills.map((option) => serializeSkill({ ...option, attribute: option.attribute ?? attribute }));
  return [
    save ?? "",
    skillTokens.join(" or ") || (attribute ?? ""),
    ...serializeOptions(otherOptions),
    ...circumstance.filter(Boolean).map(serializeSigned),
  ];
}

/** The inverse of `parseLink`. Throws for a roll that a link cannot express. */
export function serializeLink(link: Omit<RollLink, "targetRequest">): string {
  const { request, difficulty, hidden, title = "", opponents, mode } = link;
  const secretField = opponents ? "npc" : "difficulty";
  if (hidden.some((field) => field !== "result" && field !== secretField)) throwUserError("linkHiddenField");
  const tokens = serializeRequest(request);
  if (difficulty !== null) tokens.push(difficulty < 0 ? `dc=${difficulty}` : `${difficulty}`);
  if (hidden.includes(secretField)) tokens.push("secret");
  if (hidden.includes("result")) tokens.push("blind");
  if (mode) tokens.push(mode);
  tokens.push(...(opponents ?? []).map(serializeOpponent));

  const text = ` ${tokens.filter(Boolean).join(" ")}`;
  if (text.length > MAX_LINK_LENGTH) throwUserError("linkTooLong", { max: MAX_LINK_LENGTH });
  const checkCommand = request.save ? "save" : "check";
  const safeTitle = sanitizeText(title);
  return `[[/${opponents ? "contest" : checkCommand}${text}]]${safeTitle && `{${safeTitle}}`}`;
}
