// Parses a link's tokens, in any order and letter case.
import type { HiddenField } from "../../chat/schema.ts";
import type { CheckOptions, RequestedCheck } from "../../rules/check-options.ts";
import { sumValues } from "../../rules/math.ts";
import { catchUserError, throwUserError, UserError } from "../../rules/user-error.ts";
import { findKeyword, type LinkTerm } from "./keywords.ts";
import { type LinkOpponent, MAX_LINK_LENGTH, type RollLink } from "./syntax.ts";
import { parseNumberToken, parseTerms, type SkillKeyResolver, tokenizeText } from "./tokenizer.ts";

const getTermValues = <Key extends keyof LinkTerm>(
  terms: readonly LinkTerm[],
  key: Key,
): NonNullable<LinkTerm[Key]>[] => terms.map((term) => term[key]).filter((value) => value !== undefined);

function getSingleTermValue<Key extends keyof LinkTerm>(
  terms: readonly LinkTerm[],
  key: Key,
): LinkTerm[Key] | undefined {
  const values = getTermValues(terms, key);
  if (values.length > 1) throwUserError("linkDuplicateTerm");
  return values[0];
}

function buildKeywordOptions(terms: readonly LinkTerm[]): CheckOptions {
  const optionsByKey = Map.groupBy(getTermValues(terms, "option"), ({ key }) => key);
  return Object.fromEntries(
    [...optionsByKey].map(([key, options]) => {
      const numbers = options.map(({ value }) => value).filter((value) => value !== true);
      return [key, numbers.length ? sumValues(numbers) || undefined : true];
    }),
  );
}

function buildRequest(terms: readonly LinkTerm[]): RequestedCheck {
  const skills = getTermValues(terms, "skill");
  const circumstances = getTermValues(terms, "circumstance");
  const request: RequestedCheck = {
    skills: skills.length ? skills : undefined,
    attribute: getSingleTermValue(terms, "attribute"),
    save: getSingleTermValue(terms, "save"),
    circumstance: circumstances.length ? circumstances : undefined,
    ...buildKeywordOptions(terms),
  };
  // Removes the undefined values, which would override others when requests are merged.
  return JSON.parse(JSON.stringify(request)) as RequestedCheck;
}

const isNumberToken = (token: string): boolean => parseNumberToken(token) !== null;

/** Parses `Guard +1`, `Guard 2 +1` or `+1 Guard`. Tokens after a name and its bonus belong to the rest of the link. */
function parseOpponent(tokens: readonly string[]): { opponent: LinkOpponent; remainingTokens: string[] } {
  const signedIndex = tokens.findIndex((token) => isNumberToken(token) && !/^\d/.test(token));
  const bonusIndex = signedIndex < 0 ? tokens.findIndex(isNumberToken) : signedIndex;
  const isNameFirst = bonusIndex > 0;
  const nameTokens = isNameFirst ? tokens.slice(0, bonusIndex) : tokens.slice(bonusIndex + 1);
  const name = nameTokens.join(" ").replaceAll('"', "").trim();
  if (!name) throwUserError("linkOpponent");
  return {
    opponent: { name, bonus: parseNumberToken(tokens[bonusIndex] ?? "") ?? 0 },
    remainingTokens: isNameFirst ? tokens.slice(bonusIndex + 1) : [],
  };
}

/**
 * Whether the `tokens` after `vs` are what the targeted tokens roll. `wis/notice` always is. A bare skill or attribute
 * is unless it has a bonus or quotes, as in `Pilot +1`.
 */
function isTargetSegment(tokens: readonly string[], resolveSkillKey: SkillKeyResolver): boolean {
  const hasAttributePair = tokens.some(
    (token) => /^[^"]+\//.test(token) && token.split("/").some((name) => findKeyword(name)?.attribute),
  );
  if (hasAttributePair) return true;
  if (tokens.some((token) => isNumberToken(token) || token.includes('"'))) return false;
  const terms = catchUserError(() => parseTerms(tokens, resolveSkillKey));
  return !(terms instanceof UserError) && terms.some(({ skill, attribute }) => skill ?? attribute);
}

interface LinkParts {
  checkTokens: readonly string[];
  opponents: LinkOpponent[] | null;
  targetTokens?: readonly string[];
}

function splitContestTokens(tokens: readonly string[], resolveSkillKey: SkillKeyResolver): LinkParts {
  const flagTokens: string[] = [];
  const segments: string[][] = [[]];
  for (const token of tokens) {
    const { hide, mode } = findKeyword(token) ?? {};
    if (hide ?? mode) flagTokens.push(token);
    else if (/^(vs\.?|versus|against)$/i.test(token)) segments.push([]);
    else segments.at(-1)?.push(token);
  }
  // `Guard +1 vs sneak` is the reverse of `sneak vs Guard +1`.
  const isCheckSegment = (segment: string[] = []): boolean =>
    !(catchUserError(() => parseTerms(segment, resolveSkillKey)) instanceof UserError);
  const isReversed =
    segments[0]?.some(isNumberToken) && !isCheckSegment(segments[0]) && isCheckSegment(segments.at(-1));
  if (isReversed) segments.unshift(segments.pop() ?? []);

  const [checkSegment = [], ...otherSegments] = segments;
  const targetSegments = otherSegments.filter((segment) => isTargetSegment(segment, resolveSkillKey));
  if (targetSegments.length > 1) throwUserError("linkTargetRoll");
  const parsedSegments = otherSegments.filter((segment) => !targetSegments.includes(segment)).map(parseOpponent);
  return {
    checkTokens: [...checkSegment, ...parsedSegments.flatMap(({ remainingTokens }) => remainingTokens), ...flagTokens],
    opponents: parsedSegments.map(({ opponent }) => opponent),
    targetTokens: targetSegments[0],
  };
}

/** Throws for invalid `text`. The error may quote a secret difficulty, so use `formatLinkError` for other viewers. */
export function parseLink(command: string, text: string, resolveSkillKey: SkillKeyResolver, title = ""): RollLink {
  if (text.length > MAX_LINK_LENGTH) throwUserError("linkTooLong", { max: MAX_LINK_LENGTH });
  const verb = command.toLowerCase();
  const tokens = tokenizeText(text);
  const { checkTokens, opponents, targetTokens }: LinkParts =
    verb === "contest" ? splitContestTokens(tokens, resolveSkillKey) : { checkTokens: tokens, opponents: null };
  const terms = parseTerms(checkTokens, resolveSkillKey);
  const targetTerms = parseTerms(targetTokens ?? [], resolveSkillKey);
  const request = buildRequest(terms);
  const targetRequest = targetTokens && buildRequest(targetTerms);
  const difficulty = getSingleTermValue([...terms, ...targetTerms], "difficulty") ?? null;
  const mode = getSingleTermValue(terms, "mode");

  const isSkillCheck = (request.skills ?? request.attribute) !== undefined;
  const isInvalidSave = request.save ? isSkillCheck || difficulty !== null || opponents !== null : verb === "save";
  if (isInvalidSave || targetRequest?.save) throwUserError("linkSave");
  if (!request.save && !isSkillCheck) throwUserError("linkEmpty");
  if (mode && !opponents) throwUserError("linkWord", { word: mode });

  const hideTerms = getTermValues(terms, "hide");
  const hidden: HiddenField[] = [];
  if (hideTerms.includes("secret")) hidden.push(opponents ? "npc" : "difficulty");
  if (hideTerms.includes("blind")) hidden.push("result");
  return { request, difficulty, hidden, title: title.trim() || undefined, opponents, targetRequest, mode };
}
