import { sumValues } from "../../../../rules/math.ts";
import { SCORE_ARRAY } from "../advancement.ts";
import { type Attribute, ATTRIBUTES, DEFAULT_SCORE } from "../attributes.ts";
import type { DecisionList, Option } from "./decisions.ts";

export type Scores = Record<Attribute, number>;

const SCORE_DICE = { count: 3, sides: 6, rollCount: ATTRIBUTES.length };
const REPLACEMENT_SCORE = 14;

const createScores = (getScore: (index: number) => number | undefined): Scores =>
  Object.fromEntries(ATTRIBUTES.map((key, index) => [key, getScore(index) ?? DEFAULT_SCORE])) as Scores;

const getArrayDecisionId = (attribute: Attribute): string => `score-${attribute}`;

function resolveRolledScores(list: DecisionList, faces: readonly number[]): Scores {
  const { count } = SCORE_DICE;
  const scores = createScores((index) => sumValues(faces.slice(index * count, (index + 1) * count)));
  const options = ATTRIBUTES.map((key): Option => ({
    value: key,
    currentValue: scores[key],
    reason: scores[key] >= REPLACEMENT_SCORE ? "alreadyFourteen" : undefined,
  }));
  const { value } = list.addDecision({
    id: "fourteen",
    step: "scores",
    kind: "fourteen",
    options: [...options, { value: "keepScores", isExcludedFromRandom: true }],
  });
  const attribute = ATTRIBUTES.find((key) => key === value);
  return attribute ? { ...scores, [attribute]: REPLACEMENT_SCORE } : scores;
}

/** Selecting a score swaps it with the attribute that has it, so every state uses each score once. */
function resolveArrayScores(list: DecisionList): Scores {
  const selectedScores = ATTRIBUTES.map((key, index) =>
    Number(list.draft.choices[getArrayDecisionId(key)] ?? SCORE_ARRAY[index]),
  );
  const isPermutation = SCORE_ARRAY.every((score) => selectedScores.includes(score));
  const scores = createScores((index) => (isPermutation ? selectedScores : SCORE_ARRAY)[index]);
  for (const attribute of ATTRIBUTES) {
    const options = SCORE_ARRAY.map((score): Option => {
      const holder = ATTRIBUTES.find((key) => scores[key] === score) ?? attribute;
      return {
        value: `${score}`,
        linkedChoices: { [getArrayDecisionId(holder)]: `${scores[attribute]}` },
        isExcludedFromRandom: true,
      };
    });
    const id = getArrayDecisionId(attribute);
    const defaultValue = `${scores[attribute]}`;
    list.addDecision({ id, step: "scores", kind: "arrayScore", subject: attribute, options, defaultValue });
  }
  return scores;
}

/** Returns the default scores until a method is selected. */
export function resolveScores(list: DecisionList): Scores {
  const { value, faces } = list.addDecision({
    id: "scoreMethod",
    step: "scores",
    kind: "scoreMethod",
    options: [
      { value: "rollScores", dice: SCORE_DICE },
      { value: "array", isExcludedFromRandom: true },
    ],
  });
  if (faces) return resolveRolledScores(list, faces);
  return value ? resolveArrayScores(list) : createScores(() => DEFAULT_SCORE);
}
