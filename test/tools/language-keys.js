// Lists the language keys that the system can look up. `description` is the result of `readSystemDescription`.
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { CARD_KINDS, HIDDEN_FIELDS } from "../../src/chat/schema.ts";
import { reduceThread } from "../../src/chat/thread-reducer.ts";
import { buildCardView } from "../../src/chat/visibility.ts";
import { SKILLS } from "../../src/games/osr/rules/skills.ts";
import { ALL_SKILLS, SKILL_LISTS } from "../../src/games/swn/rules/skills.ts";
import { COMMON_MODIFIER_KINDS } from "../../src/rules/check.ts";
import { CONTEST_MODES } from "../../src/rules/contest.ts";
import { CUSTOM_SKILL_GROUP } from "../../src/rules/skills.ts";
import { createViewer, GM, RUN_OPTIONS, THREAD_INPUTS } from "../chat/thread-arbitraries.js";
import { readDirectory } from "./directories.js";

/** Foundry treats nested and dotted language keys alike. */
function flattenKeys(tree, prefix = "") {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [prefix + key] : flattenKeys(value, `${prefix}${key}.`),
  );
}

export const ENGLISH_KEYS = flattenKeys(JSON.parse(readFileSync("lang/en.json", "utf8")));
export const SOURCE_CODE = Object.values(readDirectory("src")).join("\n");
export const TEMPLATES = readDirectory("templates");
export const TEMPLATE_CODE = Object.values(TEMPLATES).join("\n");

/** The texts that `MOB.CheckKind.<kind>` may override. */
const CHECK_KIND_OVERRIDES = ["against", "success", "failure", "criticalSuccess", "criticalFailure"];

export const listCaptures = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);

const getNamespace = (key) => key.split(".")[1];

const buildKeys = (namespace, names) => names.map((name) => `MOB.${namespace}.${name}`);

/** Returns the string literals in the first argument of each call of `callee`, including the branches of a conditional. */
const listStringArguments = (callee) =>
  listCaptures(SOURCE_CODE, new RegExp(`\\b(?:${callee})\\(([^,\`;]*?")\\s*[,)]`, "g")).flatMap((argument) =>
    listCaptures(argument, /(?:^|[?:])\s*"([\w.]+)"/g),
  );

const listModels = ({ models }) => Object.values(models).flatMap((modelsByType) => Object.values(modelsByType));

const listDocumentTypes = ({ models }) =>
  Object.entries(models).flatMap(([documentName, modelsByType]) =>
    Object.keys(modelsByType).map((type) => `${documentName}.${type}`),
  );

/** Returns the keys that appear as literals in the source or in a template. */
export function listLiteralKeys(description) {
  const namespaces = new Set(ENGLISH_KEYS.filter((key) => key.startsWith("MOB.")).map(getNamespace));
  const pluralKeys = listStringArguments("localizePlural");
  // These look like keys, but are prefixes of keys or the names of document types.
  const otherLiterals = [...pluralKeys, ...listDocumentTypes(description)];
  const modelPrefixes = listModels(description).flatMap(({ prefixes }) => prefixes);
  const indirectKeys = listCaptures(SOURCE_CODE, /"([A-Z]\w+\.[a-z][\w.]*)"/g).filter(
    (key) => namespaces.has(key.split(".")[0]) && !otherLiterals.includes(key),
  );
  const relativeKeys = [
    ...listStringArguments("localizeKey"),
    ...pluralKeys.flatMap((key) => [`${key}.one`, `${key}.other`]),
    ...indirectKeys,
    ...listCaptures(TEMPLATE_CODE, /[{(]localize ["'](?:MOB\.)?([\w.]+)/g),
  ];
  const settings = listStringArguments("getSettingLabels");
  return [
    ...relativeKeys.map((key) => `MOB.${key}`),
    ...listCaptures(SOURCE_CODE, /"(MOB\.[\w.]+)"/g).filter((key) => ![...modelPrefixes, "MOB.Tab"].includes(key)),
    ...buildKeys("Error", listStringArguments("throwUserError|UserError|SkillUnavailableError|super")),
    ...buildKeys("Control", listStringArguments("createChipControl|createSelectControl|createToggleOption")),
    ...buildKeys("Stat", listStringArguments("buildStat|buildBar")),
    ...buildKeys(
      "Tab",
      listCaptures(SOURCE_CODE, /= defineTabs\(([^)]*)\)/g).flatMap((ids) => listCaptures(ids, /"(\w+)"/g)),
    ),
    ...buildKeys(
      "Setting",
      settings.flatMap((key) => [`${key}.name`, `${key}.hint`]),
    ),
  ];
}

/** A reply type computes its history key from the reply, so this reads the keys of generated threads. */
async function listHistoryKeys() {
  const inputs = await fc.sample(THREAD_INPUTS, { ...RUN_OPTIONS, numRuns: 1000 });
  const threads = inputs.map(({ card, hidden, events }) => reduceThread("root", card, hidden, events));
  return threads.flatMap((thread) => buildCardView(thread, createViewer(GM)).history).map(({ textKey }) => textKey);
}

/** Returns the keys that the registries, the models and the rules' lists imply. Requires `fillRegistries`. */
export async function listDerivedKeys(description) {
  const { models, registries } = description;
  const collectRulesetValues = (property) => registries.rulesets.flatMap((ruleset) => ruleset[property]);
  const skills = { ...ALL_SKILLS, ...SKILLS };
  const namesByNamespace = {
    Action: [...registries.sheetActions, ...registries.itemActions],
    Attribute: collectRulesetValues("attributes"),
    Band: collectRulesetValues("bands"),
    Button: registries.defaultLabelCardActions,
    Card: CARD_KINDS,
    CheckKind: registries.checkKinds.map((kind) => `${kind}.label`),
    Constraint: collectRulesetValues("skillConstraints"),
    Control: collectRulesetValues("skillConstraints"),
    Difficulty: collectRulesetValues("difficulties"),
    DifficultyHint: collectRulesetValues("difficulties"),
    Game: collectRulesetValues("id"),
    HiddenField: HIDDEN_FIELDS,
    Hide: HIDDEN_FIELDS,
    History: await listHistoryKeys(),
    ItemList: [...Object.keys(models.Item), "readiedGear"],
    Mode: CONTEST_MODES,
    Modifier: [...COMMON_MODIFIER_KINDS, ...collectRulesetValues("modifierKinds")],
    Reveal: HIDDEN_FIELDS,
    Save: collectRulesetValues("saves"),
    Skill: Object.keys(skills),
    SkillGroup: [CUSTOM_SKILL_GROUP, ...Object.values(skills).map(({ group }) => group)],
    SkillList: Object.keys(SKILL_LISTS),
    TieRule: collectRulesetValues("tieRule"),
    Tool: registries.tools.flatMap((key) => [key, `${key}Short`]),
  };
  return [
    ...Object.entries(namesByNamespace).flatMap(([namespace, names]) => buildKeys(namespace, names)),
    ...listModels(description).flatMap(({ fields }) => fields.flatMap(({ choiceKeys }) => choiceKeys)),
    ...listDocumentTypes(description).map((type) => `TYPES.${type}`),
  ];
}

/** Returns the keys at which Foundry looks for the `label` or the `hint` of the field at `path` of `model`. */
export const listFieldKeys = ({ prefixes }, path, property) =>
  prefixes.map((prefix) => `${prefix}.FIELDS.${path}.${property}`);

/** Returns the keys that are looked up, but need not exist. */
export function listOptionalKeys(description) {
  const fieldKeys = listModels(description).flatMap((model) =>
    model.fields.flatMap(({ path }) => [...listFieldKeys(model, path, "label"), ...listFieldKeys(model, path, "hint")]),
  );
  const checkKindKeys = description.registries.checkKinds.flatMap((kind) =>
    buildKeys(`CheckKind.${kind}`, CHECK_KIND_OVERRIDES),
  );
  return [...fieldKeys, ...checkKindKeys];
}

/** The functions above list every used key of these namespaces. */
const FULLY_LISTED_NAMESPACES =
  `Action Attribute Band Button Card CheckKind Constraint Control Difficulty Game HiddenField
  Hide History ItemList Mode Model Modifier Reveal Save Setting Skill SkillGroup SkillList TieRule Tool`.split(/\s+/);

/** Whether `word` is a string literal, a segment of a dotted string literal, or an object key in the source. */
const isSourceWord = (word) => new RegExp(`"(?:[\\w.]+\\.)?${word}(?:\\.[\\w.]+)?"|\\s${word}: `).test(SOURCE_CODE);

/** Whether a template literal in the source, such as `Die.${role}`, can produce `key` from words of the source. */
export function isComputedKey(key) {
  if (FULLY_LISTED_NAMESPACES.includes(getNamespace(key))) return false;
  return listCaptures(SOURCE_CODE, /`(?:MOB\.)?([A-Z][\w.]*\.\$\{[^`]*)`/g).some((template) => {
    const pattern = template
      .split(/\$\{[^}]*\}/)
      .map((text) => RegExp.escape(text))
      .join("([\\w.]+)");
    const substitutions = new RegExp(`^MOB\\.${pattern}$`).exec(key)?.slice(1);
    return substitutions?.flatMap((text) => text.split(/[._]/)).every(isSourceWord);
  });
}
