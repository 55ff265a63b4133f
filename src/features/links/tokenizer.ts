import type { SkillOption } from "../../rules/check-options.ts";
import { MAX_INTEGER_INPUT, parseInteger } from "../../rules/math.ts";
import { throwUserError } from "../../rules/user-error.ts";
import { findKeyword, findSkillConstraint, type LinkTerm } from "./keywords.ts";

/** Returns the key of the skill called `name`, if there is one. */
export type SkillKeyResolver = (name: string) => string | undefined;

const MAX_TOKENS_PER_NAME = 6;

function normalizeUnquotedText(text: string): string {
  return text
    .replace(/\(([a-z]+(?: [a-z]+)?)\)/gi, (match, words: string) => (findSkillConstraint(words) ? `:${words}` : match))
    .replace(/\s*([/:=])\s*/g, "$1")
    .replace(/\b(?:dc|tn|difficulty)[:=\s]*(?=[+\-−–]?\d)/gi, "dc=");
}

/** Quoted text is one token, and so are `dex / sneak`, `dc 8` and `pilot (trained)`. */
export function tokenizeText(text: string): string[] {
  const normalizedText = text
    .replace(/[“”„«»]/g, '"')
    .replace(/"[^"]*"|[^"]+/g, (part) => (part.startsWith('"') ? part : normalizeUnquotedText(part)));
  return normalizedText.match(/(?:"[^"]*"|[^\s,;"])+/g) ?? [];
}

/** Returns null if `token` is not numeric. Throws if it is numeric but not an integer within the limit. */
export function parseNumberToken(token: string): number | null {
  if (!/^[+\-−–]?[\d.]+$/.test(token)) return null;
  const value = parseInteger(token);
  if (value === null || Math.abs(value) > MAX_INTEGER_INPUT) throwUserError("linkNumber");
  return value;
}

/** `8` and `dc=-1` are difficulties. `+1` is a circumstance. */
function parseNumberTerm(token: string): LinkTerm | undefined {
  const value = parseNumberToken(token.replace(/^dc=/, ""));
  if (value === null) return undefined;
  return /^[+\-−–]/.test(token) ? { circumstance: value } : { difficulty: value };
}

/** Parses `sneak`, `dex/sneak`, `sneak/dex` or `pilot:trained`. A quoted name is accepted even if it is unknown. */
function parseSkillTerm(phrase: string, resolveSkillKey: SkillKeyResolver): LinkTerm | undefined {
  const [pair = "", ...suffixes] = phrase.match(/(?:"[^"]*"|[^:])+/g) ?? [];
  const names: string[] = pair.match(/(?:"[^"]*"|[^/])+/g) ?? [];
  const attribute = names.map((name) => findKeyword(name)?.attribute).find(Boolean);
  const skillName = names.find((name) => !findKeyword(name)?.attribute) ?? "";
  const quotedName = /^"([^"]+)"$/.exec(skillName)?.[1];
  const key = resolveSkillKey(quotedName ?? skillName) ?? quotedName;
  if (!key || names.length > (attribute ? 2 : 1)) return undefined;

  const skill: SkillOption = { skill: key, attribute };
  for (const suffix of suffixes) {
    const constraint = findSkillConstraint(suffix);
    if (!constraint) return undefined;
    Object.assign(skill, { [constraint.key]: constraint.value });
  }
  return { skill };
}

/** A name may contain digits, as in `3D Printing`. A number after it is a difficulty, and a quoted name stands alone. */
function canFormName(tokens: readonly string[]): boolean {
  const [firstToken = "", lastToken = ""] = [tokens[0], tokens.at(-1)];
  return /^\(?[\p{L}\p{N}]/u.test(firstToken) && /^\(?\p{N}*\p{L}/u.test(lastToken);
}

/** Parses the longest prefix of `tokens` that has a meaning, because names such as Domain Knowledge contain spaces. */
function parseFirstTerm(
  tokens: readonly string[],
  resolveSkillKey: SkillKeyResolver,
): { term: LinkTerm; length: number } {
  for (let length = Math.min(MAX_TOKENS_PER_NAME, tokens.length); length > 0; length--) {
    const prefix = tokens.slice(0, length);
    if (length > 1 && !canFormName(prefix)) continue;
    const phrase = prefix.join(" ");
    const term = parseNumberTerm(phrase) ?? findKeyword(phrase) ?? parseSkillTerm(phrase, resolveSkillKey);
    if (term) return { term, length };
  }
  return throwUserError("linkWord", { word: tokens[0] ?? "" });
}

export function parseTerms(tokens: readonly string[], resolveSkillKey: SkillKeyResolver): LinkTerm[] {
  if (!tokens.length) return [];
  const { term, length } = parseFirstTerm(tokens, resolveSkillKey);
  return [term, ...parseTerms(tokens.slice(length), resolveSkillKey)];
}
