import { createRange } from "../../../../rules/math.ts";
import { MAX_SCORE } from "../attributes.ts";
import { type Background, BACKGROUNDS, listEntrySkills, SCORE_GAINS } from "./backgrounds.ts";
import type { Option } from "./decisions.ts";
import type { GrantSpec } from "./skill-grants.ts";
import type { CreationState } from "./state.ts";

const STEP = "background";
const PICK_COUNT = 2;
const TABLE_ROLL_COUNT = 3;

function grantEntry({ list, scores, skills }: CreationState, id: string, entry: string): void {
  const gain = SCORE_GAINS[entry];
  if (!gain) {
    const spec: GrantSpec = { id: `${id}-skill`, step: STEP, kind: "backgroundSkill" };
    if (entry === "anySkill") skills.grantAnySkill(spec);
    else skills.grantListedSkill(spec, listEntrySkills(entry));
    return;
  }
  for (const pointNumber of createRange(1, gain.points)) {
    const options = gain.attributes.map((key): Option => ({
      value: key,
      currentValue: scores[key],
      reason: scores[key] >= MAX_SCORE ? "maxScore" : undefined,
    }));
    const { value } = list.addDecision({ id: `${id}-point-${pointNumber}`, step: STEP, kind: "growthPoint", options });
    const attribute = gain.attributes.find((key) => key === value);
    if (attribute) scores[attribute] += 1;
  }
}

function grantPicks({ skills }: CreationState, { learning }: Background): void {
  const pickableSkills = new Set(learning.filter((entry) => entry !== "anySkill").flatMap(listEntrySkills));
  for (const pickNumber of createRange(1, PICK_COUNT)) {
    const spec: GrantSpec = { id: `pick-${pickNumber}`, step: STEP, kind: "skillPick", subject: `${pickNumber}` };
    skills.grantListedSkill(spec, [...pickableSkills].sort());
  }
}

function grantTableRolls(state: CreationState, { growth, learning }: Background): void {
  for (const rollNumber of createRange(1, TABLE_ROLL_COUNT)) {
    const decision = state.list.addDecision({
      id: `table-${rollNumber}`,
      step: STEP,
      kind: "tableRoll",
      subject: `${rollNumber}`,
      options: [
        { value: "growth", dice: { count: 1, sides: growth.length } },
        { value: "learning", dice: { count: 1, sides: learning.length } },
      ],
      // Another background would give the same face another result.
      prerequisiteIds: ["background", "skillMethod"],
    });
    const [face = 0] = decision.faces ?? [];
    decision.outcome = (decision.value === "growth" ? growth : learning)[face - 1];
    if (!decision.outcome) return;
    grantEntry(state, decision.id, decision.outcome);
  }
}

function grantBackground(state: CreationState, background: Background): void {
  const { freeSkill, isFreeSkillReplaceable, quickSkills } = background;
  if (isFreeSkillReplaceable) {
    state.skills.grantAnySkill({ id: "job", step: STEP, kind: "jobSkill", defaultValue: freeSkill });
  } else {
    grantEntry(state, "background", freeSkill);
  }
  const { value: method } = state.list.addDecision({
    id: "skillMethod",
    step: STEP,
    kind: "skillMethod",
    options: [{ value: "quick" }, { value: "picks" }, { value: "tables" }],
    defaultValue: "quick",
  });
  if (method === "picks") grantPicks(state, background);
  else if (method === "tables") grantTableRolls(state, background);
  else for (const [index, entry] of quickSkills.entries()) grantEntry(state, `quick-${index + 1}`, entry);
}

/** Grants the skills and scores of the selected background, and returns its key. */
export function resolveBackground(state: CreationState): string | undefined {
  const keys = Object.keys(BACKGROUNDS);
  const decision = state.list.addDecision({
    id: "background",
    step: STEP,
    kind: "background",
    options: [
      ...keys.map((value) => ({ value })),
      { value: "rollBackground", dice: { count: 1, sides: keys.length }, isExcludedFromRandom: true },
    ],
  });
  const [face = 0] = decision.faces ?? [];
  decision.outcome = keys[face - 1];
  const key = decision.outcome ?? decision.value;
  const background = BACKGROUNDS[key ?? ""];
  if (background) grantBackground(state, background);
  return key;
}
