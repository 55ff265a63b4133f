// Parses the skill items of swnr and wwn. In a list of alternative paths, swnr's are first.
import type { DraftBuilder } from "../../../../features/import/draft-builder.ts";
import { DOCUMENT_FILTER } from "../../../../features/import/foundry-document.ts";
import type { JsonReader } from "../../../../features/import/json-reader.ts";
import { stringifyValue, toInteger } from "../../../../features/import/values.ts";
import { generateSkillKey, normalizeName } from "../../../../rules/skills.ts";
import { ALL_SKILLS, UNSKILLED_LEVEL } from "../../rules/skills.ts";
import { SKILL_FILTER } from "./unread-filters.ts";

export interface ImportedSkills {
  learned: Record<string, { level: unknown; dice: string; attribute: string; label?: string }>;
  /** Skill keys, by the normalized ids and names with which weapons and foci refer to a skill. */
  keysByAlias: Map<string, string>;
}

/** Returns "" for `ask`, with which the other systems prompt at each roll. */
export const normalizeChoice = (text: string): string => text.toLowerCase().replace(/^ask$/, "");

export function parseSkills(builder: DraftBuilder, items: readonly JsonReader[]): ImportedSkills {
  const learned: ImportedSkills["learned"] = {};
  const usedKeys: Record<string, unknown> = { ...ALL_SKILLS };
  const keysByAlias = new Map(Object.keys(ALL_SKILLS).map((key) => [key, key]));
  for (const item of items) {
    if (item.getValue("type") !== "skill") continue;
    const { system } = item;
    const name = item.getText("name");
    const idAlias = normalizeName(item.getText("_id"));
    const level = system.getValue("rank", "ownedLevel") ?? UNSKILLED_LEVEL;
    const dice = normalizeChoice(system.getText("pool", "skillDice")).replace(/^(?:2(?:d6)?|(\d)d6kh2)$/, "$1");
    const attribute = normalizeChoice(system.getText("defaultStat", "score"));
    const knownKey = keysByAlias.get(normalizeName(name));
    const isBuiltIn = knownKey !== undefined && Object.hasOwn(ALL_SKILLS, knownKey);
    const description = system.getText("description");
    // A skill is not an item here, so it has no icon.
    item.getChild("img").takeValue();
    const unreadValues = [system.takeUnread(SKILL_FILTER), item.takeUnread(DOCUMENT_FILTER)];
    // The description of a built-in skill is the other system's rules text.
    builder.addUnmapped(name, unreadValues, isBuiltIn ? "" : description);
    if (knownKey && idAlias) keysByAlias.set(idAlias, knownKey);
    if (isBuiltIn && toInteger(level) === UNSKILLED_LEVEL && !dice) continue;
    if (knownKey && Object.hasOwn(learned, knownKey)) {
      builder.addUnmapped(name, [stringifyValue(level), dice, attribute]);
      continue;
    }
    const key = knownKey ?? generateSkillKey(name, usedKeys);
    usedKeys[key] = true;
    for (const alias of [normalizeName(name), idAlias].filter(Boolean)) keysByAlias.set(alias, key);
    learned[key] = { level, dice, attribute, ...(knownKey ? {} : { label: name }) };
  }
  return { learned, keysByAlias };
}

/** Returns the key of the skill that `path` refers to. An unknown reference stays unread, and so is listed. */
export function takeSkillKey(system: JsonReader, path: string, skills: ImportedSkills | undefined): string | undefined {
  const key = skills?.keysByAlias.get(normalizeName(system.peekText(path)));
  if (key) system.getChild(path).takeValue();
  return key;
}
