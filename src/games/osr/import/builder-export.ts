// Parses the JSON of the OSR+ character builder. Only its field names are known, so any number may be a string.
import { type DocumentDraft, DraftBuilder } from "../../../features/import/draft-builder.ts";
import type { JsonParser } from "../../../features/import/formats.ts";
import type { JsonReader, UnreadFilter } from "../../../features/import/json-reader.ts";
import { isRecord, sumOrStringify, toInteger } from "../../../features/import/values.ts";
import { normalizeName } from "../../../rules/skills.ts";
import {
  calculateMaxHitPoints,
  calculateMaxMagicPoints,
  type Caster,
  CASTER_ATTRIBUTES,
} from "../rules/advancement.ts";
import { type Attribute, ATTRIBUTES } from "../rules/skills.ts";
import { parseAttacks, parseBuilderItems } from "./items.ts";
import { getScore, parseTrainedSkills } from "./skills.ts";

/** Matches the metadata of a WordPress post, in which the builder stores each entry, and what follows from the skills. */
const BUILDER_FILTER: UnreadFilter = {
  ignoredPaths:
    /(^|\.)(ID|id|guid|filter|menu_order|to_ping|pinged|(comment|ping)_\w+|post_(author|date|modified|status|name|type|parent|password|mime_type)\w*|object_skills\.modifier|is_weapon|is_proficient)$/,
};

/** Lists of entries with a title and a description, for which no model has a field. */
// prettier-ignore
const DESCRIPTION_PATHS = [
  "object_origin.talent", "object_class.technique", "object_ethos", "object_culture", "object_faction",
  "object_archetype", "object_conflict", "object_flaw", "object_maleficence", "object_stances",
  "object_perks", "custom_perks_raw",
];

const BUILD_FIELDS = ["origin", "class", "kit"];

const NAMED_PATHS = [...BUILD_FIELDS, "languages"].map((field) => `object_${field}`);

const isOsrBuilderExport = (entry: JsonReader): boolean =>
  ATTRIBUTES.every((key) => getScore(entry, key) !== undefined);

const takeTitle = (entry: JsonReader): unknown =>
  entry.getValue("post_title", "title", "perk_type.name") ?? (isRecord(entry.value) ? "" : entry.takeValue());

function addDescriptions(builder: DraftBuilder, character: JsonReader, isNpc: boolean): void {
  for (const path of [...NAMED_PATHS, ...DESCRIPTION_PATHS]) {
    for (const entry of character.getList(path)) {
      const html = entry.getText("post_content", "desc");
      // A hero has fields for the names of its origin, class, kit and languages, but not for their descriptions.
      if (!isNpc && !html && NAMED_PATHS.includes(path)) continue;
      builder.addUnmapped(path.replace("object_", ""), takeTitle(entry), html);
    }
  }
}

/** The builder exports the maximum. The model stores its difference from `derivedMax`. */
const parseDerivedPool = (character: JsonReader, key: string, derivedMax: number): object => ({
  value: character.getValue(`${key}_current`),
  bonus: sumOrStringify(character.getValue(key) ?? derivedMax, -derivedMax),
});

const parseFixedPool = (character: JsonReader, key: string): object => ({
  value: character.getValue(`${key}_current`, key),
  max: character.getValue(key),
});

function parseHeroFields(character: JsonReader): object {
  const scores = Object.fromEntries(
    ATTRIBUTES.map((key) => [key, { score: toInteger(getScore(character, key)) ?? 0 }]),
  ) as Record<Attribute, { score: number }>;
  const className = normalizeName(character.getText("object_class.post_title"));
  const caster = Object.hasOwn(CASTER_ATTRIBUTES, className) ? (className as Caster) : "other";
  return {
    ...Object.fromEntries(BUILD_FIELDS.map((field) => [field, character.getValue(`object_${field}.post_title`)])),
    caster,
    languages: character.getList("object_languages").map(takeTitle),
    gold: character.getValue("gold", "gp"),
    hp: parseDerivedPool(character, "hp", calculateMaxHitPoints(scores)),
    mp: parseDerivedPool(character, "mp", calculateMaxMagicPoints(scores, caster)),
    fate: { value: character.getValue("fp_current", "fp") },
  };
}

const parseNpcFields = (character: JsonReader): object => ({
  hp: parseFixedPool(character, "hp"),
  mp: parseFixedPool(character, "mp"),
});

function parseOsrBuilderExport(character: JsonReader): DocumentDraft {
  const builder = new DraftBuilder(character.getText("name"));
  const isNpc = ["monster_type_label", "npc_attack_pattern"].some((path) => character.getChild(path).value);
  const skills = parseTrainedSkills(character);
  parseAttacks(builder, character, skills);
  parseBuilderItems(builder, character);
  addDescriptions(builder, character, isNpc);
  const source = {
    attributes: Object.fromEntries(ATTRIBUTES.map((key) => [key, { score: getScore(character, key) }])),
    skills,
    level: character.getValue("level"),
    ap: parseDerivedPool(character, "ap", 0),
    soak: { base: character.getValue("soak") },
    ...(isNpc ? parseNpcFields(character) : parseHeroFields(character)),
  };
  builder.addUnreadValues(character, BUILDER_FILTER);
  return builder.buildActorDraft(isNpc ? "osrNpc" : "osrHero", source);
}

export const OSR_BUILDER_PARSER: JsonParser = {
  findDocument: (entry) => [entry.getChild("data"), entry.getChild("character"), entry].find(isOsrBuilderExport),
  parseDocument: parseOsrBuilderExport,
};
