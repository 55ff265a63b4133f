// Parses characters of swnr and wwn, 1.x and 2.x. In a list of alternative paths, swnr's are first.
import type { DraftBuilder } from "../../../../features/import/draft-builder.ts";
import type { JsonReader } from "../../../../features/import/json-reader.ts";
import { stringifyValue, sumOrStringify, toInteger } from "../../../../features/import/values.ts";
import { localizeKey } from "../../../../foundry/i18n.ts";
import { normalizeName } from "../../../../rules/skills.ts";
import { calculateAttackBonus, CLASSES } from "../../rules/advancement.ts";
import { ATTRIBUTES, DEFAULT_SCORE, getAttributeModifier } from "../../rules/attributes.ts";
import { DISCIPLINES, EFFORT_ATTRIBUTES, getEffortTerms, sumEffortTerms } from "../../rules/effort.ts";
import { UNSKILLED_LEVEL } from "../../rules/skills.ts";
import { parseItems } from "./items.ts";
import { type ImportedSkills, parseSkills } from "./skills.ts";

interface ImportedAttribute {
  score: number | string | undefined;
  bonus: number | string | undefined;
}

const isClassKey = (text: string): boolean => CLASSES.some((key) => key === text);

/** Returns a class key, or else `text`. One partial class of an Adventurer is not the full class. */
function parseClassName(text: string): string {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const parts = words.filter((word) => !/^(full|partial|adventurer|and)$/.test(word)).sort();
  if (parts.length < 2 && /partial|adventurer/i.test(text)) return text;
  return CLASSES.find((key) => normalizeName(key) === parts.join("")) ?? text;
}

function parseClass(builder: DraftBuilder, system: JsonReader, items: readonly JsonReader[]): string {
  const classItems = items.filter((item) => item.getText("type").startsWith("class"));
  const itemNames = classItems.map((item) => item.getText("name")).join("/");
  const classText = system.getText("class", "details.class");
  const candidates = [itemNames, classText].map(parseClassName);
  const className = candidates.find(isClassKey) ?? candidates.find(Boolean) ?? "";
  if (className !== candidates[1]) builder.addUnmapped(localizeKey("Import.Field.class"), classText);
  return className;
}

function parseAttribute(system: JsonReader, key: string, modifierChanges: readonly JsonReader[]): ImportedAttribute {
  const attribute = system.getChild("stats", "scores", "abilities").getChild(key);
  const getValues = (...paths: string[]): unknown[] => paths.map((path) => attribute.getValue(path));
  const effectValues = modifierChanges
    .filter((change) => change.getText("key").includes(`.${key}.`))
    .map((change) => change.getValue("value"));
  return {
    score: sumOrStringify(attribute.getValue("base", "value"), ...getValues("boost", "temp")),
    bonus: sumOrStringify(0, ...getValues("bonus", "modModifier", "tweak", "baseMod"), ...effectValues),
  };
}

/** Returns the export's maximum Effort, or null if the rules derive the same. Most exports store only a bonus to it. */
function parseEffortOverride(
  system: JsonReader,
  { learned }: ImportedSkills,
  attributes: readonly ImportedAttribute[],
): unknown {
  const getLevel = (key: string): number => toInteger(learned[key]?.level) ?? UNSKILLED_LEVEL;
  const modifiers = attributes.map(
    ({ score, bonus }) => getAttributeModifier(toInteger(score) ?? DEFAULT_SCORE) + (toInteger(bonus) ?? 0),
  );
  const stats = { highestLevel: Math.max(...DISCIPLINES.map(getLevel)), attributeModifier: Math.max(...modifiers) };
  const calculateMax = (metapsionicsLevel: number): number =>
    sumEffortTerms(getEffortTerms({ ...stats, metapsionicsLevel }));
  // An export's bonus includes the points from Metapsionics.
  const sourceMax =
    system.getValue("pools.Effort:Psychic.max") ||
    sumOrStringify(calculateMax(UNSKILLED_LEVEL), system.getValue("effort.bonus"));
  return toInteger(sourceMax) === calculateMax(getLevel("metapsionics")) ? null : sourceMax;
}

/** wwn 2 derives the attack bonus from the best progression of the class items. Returns undefined without one. */
function findProgressionBonus(items: readonly JsonReader[], level: number): number | undefined {
  const bonusesByProgression = new Map([
    ["warrior", calculateAttackBonus("warrior", level)],
    ["partialWarrior", calculateAttackBonus("expertWarrior", level)],
    ["expert", calculateAttackBonus("expert", level)],
    ["mage", Math.floor(level / 5)],
  ]);
  const bonuses = items.flatMap((item) => bonusesByProgression.get(item.system.peekText("attackProgression")) ?? []);
  return bonuses.length > 0 ? Math.max(...bonuses) : undefined;
}

/** `modifierChanges` are the effect changes by which wwn 2 adds to attribute modifiers. */
export function parseCharacter(
  builder: DraftBuilder,
  actor: JsonReader,
  modifierChanges: readonly JsonReader[],
): object {
  const { system } = actor;
  const items = actor.getList("items");
  const skills = parseSkills(builder, items);
  parseItems(builder, items, skills);

  const className = parseClass(builder, system, items);
  const level = system.getValue("level.value", "details.level");
  const sourceBonus =
    system.getText("ab", "thac0.bba") || stringifyValue(findProgressionBonus(items, toInteger(level) ?? 1));
  const derivedBonus = calculateAttackBonus(isClassKey(className) ? className : "", toInteger(level) ?? 1);
  if (sourceBonus && toInteger(sourceBonus) !== derivedBonus) {
    builder.addNote(localizeKey("Import.attackBonus", { sourceBonus, derivedBonus }));
  }
  if (system.getChild("warrior").value === true) {
    system.getChild("warrior").takeValue();
    builder.addNote(localizeKey("Import.warriorDamage"));
  }

  const getAttribute = (key: string): ImportedAttribute => parseAttribute(system, key, modifierChanges);
  return {
    attributes: Object.fromEntries(ATTRIBUTES.map((key) => [key, getAttribute(key)])),
    skills: skills.learned,
    class: className,
    level,
    background: system.getValue("background", "details.background"),
    homeworld: system.getValue("homeworld"),
    species: system.getValue("species"),
    languages: system.getValue("languages.value", "languages"),
    goal: system.getValue("goals"),
    xp: system.getValue("level.exp", "details.xp.value"),
    points: { any: system.getValue("unspentSkillPoints", "skills.unspent") },
    strain: { value: system.getValue("systemStrain.value", "details.strain.value", "strain.value") },
    credits: system.getValue("credits.carriedBase") || system.getValue("credits.balance"),
    effort: {
      max: parseEffortOverride(system, skills, EFFORT_ATTRIBUTES.map(getAttribute)),
      scene: system.getValue("effort.scene"),
      day: system.getValue("effort.day"),
    },
  };
}
