// Verifies that some legal sequence of choices explains a finished character and its dice.
import { expect } from "vitest";
import {
  BACKGROUNDS,
  CORE_POWERS,
  FIRST_LEVEL_TECHNIQUES,
  FOCI,
  GROWTH_POINTS,
  PACKAGES,
  SKILL_SETS,
  WILD_TALENTS,
} from "./oracle-tables.js";

const ATTRIBUTES = ["str", "dex", "con", "int", "wis", "cha"];
const SKILLS_BY_FOCUS = { ...FOCI.combat, ...FOCI.general, ...FOCI.other };

const sumNumbers = (numbers) => numbers.reduce((total, number) => total + number, 0);
const expandEntry = (entry) => SKILL_SETS[entry] ?? entry.split("/");
const getModifier = (score) => [4, 8, 14, 18].filter((threshold) => score >= threshold).length - 2;
const getFaces = ({ rolls }, id) => rolls.find(({ decisionId }) => decisionId === id)?.faces;
const hasFocus = ({ foci }, name) => foci.some(({ entry }) => entry.name === name);

/** Whether each of `grants`, a list of keys, can take one unit of `counts` so that none remains. */
function canAssignGrants([grant, ...otherGrants], counts) {
  if (!grant) return Object.values(counts).every((count) => count === 0);
  return grant.some((key) => counts[key] > 0 && canAssignGrants(otherGrants, { ...counts, [key]: counts[key] - 1 }));
}

function listRolledEntries({ background }, { rolls }) {
  const tableRolls = rolls.filter(({ decisionId }) => decisionId.startsWith("table"));
  expect([0, 3]).toContain(tableRolls.length);
  return tableRolls.map(({ decisionId, choices, faces }) => BACKGROUNDS[background][choices[decisionId]][faces[0] - 1]);
}

function listStartingScores(draft) {
  const faces = getFaces(draft, "scoreMethod");
  if (!faces) {
    const scores = ATTRIBUTES.map((key, index) =>
      Number(draft.choices[`score-${key}`] ?? [14, 12, 11, 10, 9, 7][index]),
    );
    expect(scores.toSorted((a, b) => b - a)).toEqual([14, 12, 11, 10, 9, 7]);
    return [scores];
  }
  const scores = ATTRIBUTES.map((_, index) => sumNumbers(faces.slice(index * 3, index * 3 + 3)));
  return [scores, ...scores.map((_, index) => scores.with(index, 14))];
}

function verifyScores(character, draft) {
  const points = listRolledEntries(character, draft).flatMap((entry) => GROWTH_POINTS[entry] ?? []);
  const isExplained = listStartingScores(draft).some((scores) =>
    canAssignGrants(
      points,
      Object.fromEntries(ATTRIBUTES.map((key, index) => [key, character.scores[key] - scores[index]])),
    ),
  );
  expect(isExplained, "scores").toBe(true);
  expect(Math.max(...Object.values(character.scores))).toBeLessThanOrEqual(18);
}

function listBackgroundGrants(character, draft) {
  const { free, quick, learning } = BACKGROUNDS[character.background];
  const freeGrant = expandEntry(character.background === "worker" ? "any" : free);
  const rolledEntries = listRolledEntries(character, draft);
  if (rolledEntries.length)
    return [freeGrant, ...rolledEntries.filter((entry) => !GROWTH_POINTS[entry]).map(expandEntry)];
  if (draft.choices.skillMethod !== "picks") return [freeGrant, ...quick.map(expandEntry)];
  const pick = learning.filter((entry) => entry !== "any").flatMap(expandEntry);
  return [freeGrant, pick, pick];
}

function verifySkills(character, draft) {
  const { className, foci, skillLevels } = character;
  const psychicPickCount = className === "psychic" ? 2 : Number(/psychic/i.test(className));
  const grants = [
    ...listBackgroundGrants(character, draft),
    ...Array(psychicPickCount).fill(SKILL_SETS.psychic),
    ...foci.flatMap(({ entry, skill }) => skill ?? SKILLS_BY_FOCUS[entry.name] ?? []).map(expandEntry),
    SKILL_SETS.any,
  ];
  // A grant of a skill at level 1 may have gone to another skill.
  const movableGrants = grants.map((grant) =>
    grant.some((skill) => skillLevels[skill] === 1) ? [...new Set([...grant, ...SKILL_SETS.any])] : grant,
  );
  const counts = Object.fromEntries(Object.entries(skillLevels).map(([skill, level]) => [skill, level + 1]));
  expect(Object.values(skillLevels).filter((level) => level !== 0 && level !== 1)).toEqual([]);
  expect(sumNumbers(Object.values(counts))).toBe(grants.length);
  expect(
    canAssignGrants(
      movableGrants.toSorted((a, b) => a.length - b.length),
      counts,
    ),
    "skills",
  ).toBe(true);
}

function verifyFoci(character) {
  const { className, foci } = character;
  const slots = [
    Object.keys(SKILLS_BY_FOCUS),
    ...(/expert/i.test(className) ? [Object.keys(FOCI.general)] : []),
    ...(/warrior/i.test(className) ? [Object.keys(FOCI.combat)] : []),
  ];
  const counts = {};
  for (const { entry, level } of foci) counts[entry.name] = (counts[entry.name] ?? 0) + level;
  expect(canAssignGrants(slots, counts), "foci").toBe(true);
  expect(new Set(foci.map(({ entry, skill }) => `${entry.name} ${skill}`)).size).toBe(foci.length);
  for (const { entry, skill } of foci)
    expect(entry.name === "Specialist" ? SKILL_SETS.general : [undefined]).toContain(skill);
  expect(hasFocus(character, /psychic/i.test(className) ? "Wild Psychic Talent" : "Psychic Training")).toBe(false);
}

function verifyPsionics(character) {
  const { className, skillLevels, techniques } = character;
  const disciplines = SKILL_SETS.psychic.filter((skill) => skill in skillLevels);
  if (className === "psychic") expect(disciplines.length).toBeGreaterThan(0);
  else expect(disciplines).toHaveLength(Number(/psychic/i.test(className)));
  const grants = [
    ...disciplines.map((skill) => [CORE_POWERS[skill]]),
    ...disciplines.filter((skill) => skillLevels[skill] === 1).map((skill) => FIRST_LEVEL_TECHNIQUES[skill]),
    ...(hasFocus(character, "Wild Psychic Talent") ? [WILD_TALENTS] : []),
  ];
  expect(techniques).toHaveLength(grants.length);
  expect(canAssignGrants(grants, Object.fromEntries(techniques.map((name) => [name, 1]))), "techniques").toBe(true);
  if (techniques.includes("Synthetic Adaptation")) expect("fix" in skillLevels || "program" in skillLevels).toBe(true);
}

function verifyHitPointsAndEquipment({ className, scores, baseHitPoints, credits, items }, draft) {
  const [face] = getFaces(draft, "hitPoints");
  expect(baseHitPoints).toBe(Math.max(1, face + getModifier(scores.con) + (/warrior/i.test(className) ? 2 : 0)));
  const creditFaces = getFaces(draft, "equipment");
  expect([credits, sumNumbers(items.map(({ quantity = 1 }) => quantity))]).toEqual(
    creditFaces ? [sumNumbers(creditFaces) * 100, 0] : PACKAGES[draft.choices.equipment],
  );
}

export function verifyCharacter(character, draft) {
  verifyScores(character, draft);
  verifySkills(character, draft);
  verifyFoci(character);
  verifyPsionics(character);
  verifyHitPointsAndEquipment(character, draft);
}
