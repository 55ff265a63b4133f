import { CHECK_OPTIONS, type CheckOptionDescriptor, type OptionKey } from "../../config/check-options.ts";
import { cacheByRegistry } from "../../config/registry.ts";
import { RULESETS } from "../../config/rulesets.ts";
import type { SkillOption } from "../../rules/check-options.ts";
import { CONTEST_MODES, type ContestMode } from "../../rules/contest.ts";
import { normalizeName } from "../../rules/skills.ts";

/** The meaning of one token, or of one name of several tokens. A filler such as "or" is an empty term. */
export interface LinkTerm {
  skill?: SkillOption;
  attribute?: string;
  save?: string;
  difficulty?: number;
  circumstance?: number;
  /** A check option from its `linkKeywords`. The numeric values of one key add up. */
  option?: { key: OptionKey; value: number | true };
  hide?: "secret" | "blind";
  mode?: ContestMode;
}

const FILLER_WORDS = ["or", "and", "check", "save", "dc", "tn", "difficulty", "vs", "versus", "against"];

/** The rulesets share no keyword, so a link is parsed without knowing its game. */
const getKeywords = cacheByRegistry([RULESETS, CHECK_OPTIONS], () => {
  const keywords = new Map<string, LinkTerm>([
    ["secret", { hide: "secret" }],
    ["blind", { hide: "blind" }],
  ]);
  for (const word of FILLER_WORDS) keywords.set(word, {});
  for (const mode of CONTEST_MODES) keywords.set(mode, { mode });
  for (const { key, linkKeywords = {} } of CHECK_OPTIONS.values) {
    for (const [word, value] of Object.entries(linkKeywords)) keywords.set(word, { option: { key, value } });
  }
  for (const { attributes, attributeAliases = {}, saves, difficulties } of RULESETS.values) {
    for (const attribute of attributes) keywords.set(attribute, { attribute });
    for (const [alias, attribute] of Object.entries(attributeAliases)) keywords.set(alias, { attribute });
    for (const save of saves) keywords.set(save, { save });
    for (const { name, value } of difficulties) keywords.set(normalizeName(name), { difficulty: value });
  }
  return keywords;
});

/** A quoted `token` is always a name. */
export const findKeyword = (token: string): LinkTerm | undefined =>
  token.includes('"') ? undefined : getKeywords().get(normalizeName(token));

/** Returns the option of a `token` that may follow a single skill, after a colon or in parentheses. */
export function findSkillConstraint(token: string): LinkTerm["option"] {
  const option = findKeyword(token)?.option;
  return option && CHECK_OPTIONS.getEntry(option.key).isPerSkill ? option : undefined;
}

/** Returns the keyword that sets `descriptor`'s option to `value`, or to its sign if it is a number. */
export function findOptionKeyword({ linkKeywords = {} }: CheckOptionDescriptor, value: unknown): string | undefined {
  const unitValue = typeof value === "number" ? Math.sign(value) : value;
  return Object.keys(linkKeywords).find((word) => linkKeywords[word] === unitValue);
}
