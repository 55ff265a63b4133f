import { expect, test } from "vitest";
import {
  createFocusEntry,
  createTechniqueEntry,
  isStartingFocus,
} from "../../../../src/games/swn/rules/creation/catalog.ts";
import { completeDraft } from "../../../../src/games/swn/rules/creation/complete-draft.ts";
import {
  applyOption,
  createCreationRoll,
  isPending,
  listAvailableOptions,
} from "../../../../src/games/swn/rules/creation/decisions.ts";
import { PACKAGES, UNARMED_ATTACK } from "../../../../src/games/swn/rules/creation/packages.ts";
import { resolveDraft } from "../../../../src/games/swn/rules/creation/resolve-draft.ts";
import { readPackSources } from "../../../../tools/packs/source-files.ts";
import { Random } from "../../../stress/random.js";
import { verifyCharacter } from "./oracle.js";

const SOURCES = readPackSources("swn-items");
const listEntries = (type, createEntry) =>
  SOURCES.filter((source) => source.type === type).map((source) => createEntry(source.name, source));
const CATALOG = {
  foci: listEntries("focus", createFocusEntry).filter(isStartingFocus),
  techniques: listEntries("technique", createTechniqueEntry),
};
const EMPTY_DRAFT = { choices: {}, rolls: [] };

const rollFaces = (random, { count, sides, rollCount = 1 }) =>
  Array.from({ length: count * rollCount }, () => random.getInteger(sides) + 1);

const createSource = (random) => ({
  rollDice: (dice) => rollFaces(random, dice),
  rollIndex: (length) => random.getInteger(length),
});

function selectOption(draft, decisions, decision, option, faces) {
  if (!option.dice) return { ...draft, choices: applyOption(draft.choices, decision, option) };
  return { ...draft, rolls: [...draft.rolls, createCreationRoll(decisions, decision, option, faces)] };
}

/** Each of `answers` is `[decisionId, value, faces]`. */
function applyAnswers(answers, initialDraft = EMPTY_DRAFT) {
  return answers.reduce((draft, [id, value, faces]) => {
    const { decisions } = resolveDraft(draft, CATALOG);
    const decision = decisions.find((candidate) => candidate.id === id);
    return selectOption(
      draft,
      decisions,
      decision,
      decision.options.find((option) => option.value === value),
      faces,
    );
  }, initialDraft);
}

const resolveChoices = (choices) => resolveDraft({ choices, rolls: [] }, CATALOG);
const findDecision = ({ decisions }, id) => decisions.find((decision) => decision.id === id);
const getReason = (resolved, id, value) =>
  findDecision(resolved, id).options.find((option) => option.value === value).reason;

test("1,000 random characters are complete and legal, and use every background, class and defined focus", async () => {
  const source = createSource(new Random(13));
  const characters = [];
  while (characters.length < 1000) {
    const draft = await completeDraft(EMPTY_DRAFT, CATALOG, source);
    const { decisions, character } = resolveDraft(draft, CATALOG);
    expect(decisions.filter(isPending)).toEqual([]);
    verifyCharacter(character, draft);
    characters.push(character);
  }
  const countDistinct = (getValues) => new Set(characters.flatMap(getValues)).size;
  expect(countDistinct(({ background }) => background)).toBe(20);
  expect(countDistinct(({ className }) => className)).toBe(6);
  expect(countDistinct(({ foci }) => foci.map(({ entry }) => entry.name))).toBe(24);
});

test("a character is legal after any sequence of selections and changes", async () => {
  const random = new Random(29);
  for (let characterCount = 0; characterCount < 200; characterCount++) {
    let draft = EMPTY_DRAFT;
    for (let clickCount = 0; clickCount < 30; clickCount++) {
      const { decisions } = resolveDraft(draft, CATALOG);
      const decision = random.pickElement(decisions.filter(({ isFinal }) => !isFinal));
      const option = random.pickElement(listAvailableOptions(decision));
      draft = selectOption(draft, decisions, decision, option, option.dice && rollFaces(random, option.dice));
    }
    draft = await completeDraft(draft, CATALOG, createSource(random));
    verifyCharacter(resolveDraft(draft, CATALOG).character, draft);
  }
});

test("the compendium has the 25 foci and every starting item", () => {
  expect(CATALOG.foci).toHaveLength(25);
  const names = new Set(SOURCES.map(({ name }) => name));
  const items = [UNARMED_ATTACK, ...Object.values(PACKAGES).flatMap((equipment) => equipment.items)];
  expect(items.filter(({ name }) => !names.has(name))).toEqual([]);
});

test("an illegal choice is pending, and counts again when it becomes legal", () => {
  const choices = { class: "warrior", anyFocus: "Psychic Training", combatFocus: "Diplomat" };
  const warrior = resolveChoices(choices);
  expect(warrior.character.foci).toEqual([]);
  expect(getReason(warrior, "anyFocus", "Psychic Training")).toBe("psychicOnly");
  expect(getReason(warrior, "combatFocus", "Diplomat")).toBe("notCombat");
  expect(findDecision(resolveChoices({ ...choices, class: "psychic" }), "anyFocus").value).toBe("Psychic Training");
});

test("a partial psychic trains only their discipline, which brings a technique", () => {
  const resolved = resolveChoices({
    class: "expertPsychic",
    "discipline-1": "telepathy",
    anyFocus: "Psychic Training",
    "anyFocus-skill": "telepathy",
  });
  expect(getReason(resolved, "anyFocus-skill", "biopsionics")).toBe("otherDiscipline");
  expect(findDecision(resolved, "technique-telepathy").options.map(({ value }) => value)).toEqual([
    "Facile Mind",
    "Transmit Thought",
  ]);
});

test.each([
  ["fix", [["fix", 2]], { fix: 0 }],
  [
    "heal",
    [
      ["fix", 1],
      ["heal", 1],
    ],
    { fix: 0, heal: 0 },
  ],
])("Specialist for fix and then for %s", (skill, expectedFoci, expectedLevels) => {
  const { foci, skillLevels } = resolveChoices({
    class: "expert",
    anyFocus: "Specialist",
    "anyFocus-skill": "fix",
    generalFocus: "Specialist",
    "generalFocus-skill": skill,
  }).character;
  expect(foci.map((focus) => [focus.skill, focus.level])).toEqual(expectedFoci);
  expect(skillLevels).toEqual(expectedLevels);
});

test("a table roll makes the background final, and Growth stops at 18", () => {
  const draft = applyAnswers([
    ["scoreMethod", "rollScores", [6, 6, 6, ...Array(15).fill(3)]],
    ["background", "soldier"],
    ["skillMethod", "tables"],
    ["table-1", "growth", [2]],
  ]);
  const choices = { scoreMethod: "array", background: "noble", skillMethod: "quick" };
  const resolved = resolveDraft({ ...draft, choices }, CATALOG);
  expect(Object.keys(choices).map((id) => findDecision(resolved, id).value)).toEqual([
    "rollScores",
    "soldier",
    "tables",
  ]);
  expect(getReason(resolved, "table-1-point-1", "str")).toBe("maxScore");
});

test("only the first roll with valid faces counts, and a later class changes its hit points", () => {
  const rolls = [[7], [1, 2], [2], [6]].map((faces) => ({
    decisionId: "hitPoints",
    faces,
    choices: { hitPoints: "rollHitPoints" },
  }));
  const getHitPoints = (choices) => resolveDraft({ choices, rolls }, CATALOG).character.baseHitPoints;
  expect([getHitPoints({}), getHitPoints({ class: "warrior" })]).toEqual([2, 4]);
});

test("catalog entries do not depend on the names of the items", () => {
  const omitName = (entry) => ({ ...entry, name: undefined });
  const listRenamedEntries = (type, createEntry) => listEntries(type, (_, source) => createEntry("Renamed", source));
  const foci = listRenamedEntries("focus", createFocusEntry).filter(isStartingFocus);
  expect(foci.map(omitName)).toEqual(CATALOG.foci.map(omitName));
  expect(listRenamedEntries("technique", createTechniqueEntry).map(omitName)).toEqual(CATALOG.techniques.map(omitName));
  expect(CATALOG.techniques.find(({ name }) => name === "Synthetic Adaptation")).toMatchObject({
    isStandalone: false,
    requiredSkills: ["fix", "program"],
  });
});
