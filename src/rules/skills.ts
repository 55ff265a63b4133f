import { SkillUnavailableError, throwUserError } from "./user-error.ts";

/** A skill as a game, the world or an actor defines it. */
export interface SkillDefinition {
  attribute: string;
  group: string;
  /** The name of a custom skill. Blank for a built-in skill, whose name is in the language file. */
  label: string;
  /** The key of the skill that a specialty belongs to. */
  base: string;
  trainedOnly: boolean;
}

export type SkillMap = Record<string, SkillDefinition>;

/** A GM's changes to a game's skills. An entry with a new key and a `label` adds a skill. */
export type SkillOverrides = Record<string, Partial<Pick<SkillDefinition, "label" | "attribute" | "trainedOnly">>>;

/** A skill as a request or a check names it. `label` and `base` are present for a custom skill. */
export interface SkillReference {
  skill: string;
  label?: string;
  base?: string;
}

export const CUSTOM_SKILL_GROUP = "custom";

const MAX_SKILL_KEY_LENGTH = 40;

export function defineSkills(group: string, attributesBySkill: Record<string, string>, trainedOnly = false): SkillMap {
  return Object.fromEntries(
    Object.entries(attributesBySkill).map(([key, attribute]) => [
      key,
      { attribute, group, label: "", base: "", trainedOnly },
    ]),
  );
}

export const createCustomSkill = (attribute: string): SkillDefinition => ({
  attribute,
  group: CUSTOM_SKILL_GROUP,
  label: "",
  base: "",
  trainedOnly: false,
});

export function applySkillOverrides(skills: SkillMap, overrides: SkillOverrides, defaultAttribute: string): SkillMap {
  const merged = { ...skills };
  for (const [key, override] of Object.entries(overrides)) {
    const skill = skills[key] ?? (override.label ? createCustomSkill(defaultAttribute) : undefined);
    if (skill) merged[key] = { ...skill, ...override };
  }
  return merged;
}

/** Removes case, accents, spaces and punctuation, so that "Hand-to-Hand" equals `handToHand`. */
export const normalizeName = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, "");

export const splitSkillNames = (names: string): string[] => names.split(/[,;]/);

/** `name` is a key, a label, or a specialty's full name such as "Crafting (Cooking)". */
export function findSkillKey(
  skills: Record<string, Pick<SkillDefinition, "label" | "base">>,
  name: string,
): string | undefined {
  if (Object.hasOwn(skills, name)) return name;
  const normalizedName = normalizeName(name);
  if (!normalizedName) return undefined;
  const entries = Object.entries(skills);
  // A specialty's label alone matches last, so that Domain Knowledge (Culture) does not shadow Culture.
  const match =
    entries.find(([, { label, base }]) => label && normalizeName(base + label) === normalizedName) ??
    entries.find(([key]) => normalizeName(key) === normalizedName) ??
    entries.find(([, { label }]) => normalizeName(label) === normalizedName);
  return match?.[0];
}

/** A name of only symbols normalizes to nothing, so it is compared as typed. */
const toComparableName = (name: string): string => normalizeName(name) || name.trim();

/** Returns the name of a custom skill that `findSkillKey` resolves for any actor, such as `crafting (Locks)`. */
export const getFullSkillName = (label: string, base?: string): string => (base ? `${base} (${label})` : label);

export const toSkillReference = (key: string, { label, base }: SkillDefinition): SkillReference => ({
  skill: key,
  ...(label && { label }),
  ...(label && base && { base }),
});

/** A custom skill's key is unique only within one actor, so a `reference` with a label is matched by name. */
export function findReferencedSkillKey(skills: SkillMap, { skill, label, base }: SkillReference): string | undefined {
  if (!label) return findSkillKey(skills, skill);
  const name = toComparableName(label);
  const namesakes = Object.entries(skills).filter(([key, other]) => toComparableName(other.label || key) === name);
  const match =
    namesakes.find(([, other]) => other.base === (base ?? "")) ??
    namesakes.find(([, other]) => other.label && !(base && other.base));
  return match?.[0] ?? (skill === label ? findSkillKey(skills, skill) : undefined);
}

/**
 * Lists each skill of `skillMaps` once, with its first definition. A custom skill is listed under its full name if its
 * key differs between the maps, or means another skill in one of them.
 */
export function mergeSkillMaps(skillMaps: readonly SkillMap[]): SkillMap {
  const entries = skillMaps
    .flatMap((skills) => Object.entries(skills))
    .map(([key, skill]) => ({ key, skill, name: toComparableName(skill.label ? skill.base + skill.label : key) }));
  const entriesByKey = Map.groupBy(entries, ({ key }) => key.toLowerCase());
  const entriesByLabel = Map.groupBy(entries, ({ skill }) => skill.label && normalizeName(skill.label));
  const entriesByName = Map.groupBy(entries, ({ name }) => name);
  const mergedEntries = [...entriesByName.values()].flatMap(([entry, ...duplicates]) => {
    if (!entry) return [];
    const { key, skill, name } = entry;
    const alias = key.toLowerCase();
    const relatedEntries = [...duplicates, ...(entriesByKey.get(alias) ?? []), ...(entriesByLabel.get(alias) ?? [])];
    const isKeyShared = !skill.label || relatedEntries.every((other) => other.key === key && other.name === name);
    return [[isKeyShared ? key : getFullSkillName(skill.label, skill.base), skill] as const];
  });
  return Object.fromEntries(mergedEntries);
}

/** Whether the label of the skill `key` alone would not distinguish it from another of `skills`. */
export function hasNamesake(skills: SkillMap, key: string): boolean {
  const name = toComparableName(skills[key]?.label ?? "");
  if (!name) return false;
  return Object.entries(skills).some(
    ([otherKey, { label }]) => otherKey !== key && toComparableName(label || otherKey) === name,
  );
}

export function requireSkill<Skill extends SkillDefinition>(
  skills: Record<string, Skill>,
  name: string,
): Skill & { key: string } {
  const key = findSkillKey(skills, name);
  const skill = key === undefined ? undefined : skills[key];
  if (key === undefined || !skill) throwUserError("unknownSkill", { name });
  return { ...skill, key };
}

export function requireAttribute<Attribute extends string>(attributes: readonly Attribute[], name: string): Attribute {
  const attribute = attributes.find((key) => key === normalizeName(name));
  if (!attribute) throwUserError("unknownAttribute", { name, known: attributes.join(", ") });
  return attribute;
}

/** Throws if an untrained roller may not attempt `skill`. The `trainedOnly` option overrides the skill's own flag. */
export function validateUntrainedUse(skill: SkillDefinition & { key: string }, trainedOnly = skill.trainedOnly): void {
  if (trainedOnly) throw new SkillUnavailableError("trainingRequired", { skill: skill.label || skill.key });
}

/** The 32-bit FNV-1a hash of the code units of `text`, in base 36. */
function hashText(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** The key is ASCII because it becomes part of data paths and formulas. It is not among the keys of `existingSkills`. */
export function generateSkillKey(label: string, existingSkills: object): string {
  const words =
    label
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const camelCase = words.map((word, index) => (index ? word.charAt(0).toUpperCase() + word.slice(1) : word)).join("");
  // The hash replaces what ASCII cannot express, so that different labels get different keys on every actor.
  const name = toComparableName(label);
  const hash = /^[a-z\d]+$/.test(name) ? "" : hashText(name);
  const prefix = /^[a-z]/.test(camelCase) ? camelCase : `skill${camelCase}`;
  const baseKey = prefix.slice(0, MAX_SKILL_KEY_LENGTH - hash.length) + hash;
  let key = baseKey;
  for (let suffix = 2; key in existingSkills || key === "prototype"; suffix++) key = `${baseKey}${suffix}`;
  return key;
}
