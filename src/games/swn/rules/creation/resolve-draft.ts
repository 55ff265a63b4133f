import { sumValues } from "../../../../rules/math.ts";
import { calculateMaxHitPoints, CLASSES, HIT_DIE_SIDES } from "../advancement.ts";
import { getAttributeModifier } from "../attributes.ts";
import { resolveBackground } from "./background-grants.ts";
import type { CreationCatalog } from "./catalog.ts";
import { CLASS_GRANTS, NO_CLASS_GRANTS } from "./classes.ts";
import { type Decision, DecisionList, type Draft } from "./decisions.ts";
import { resolveFoci, type SelectedFocus } from "./focus-grants.ts";
import { type EquipmentPackage, PACKAGES } from "./packages.ts";
import { grantDisciplines, resolveTechniques } from "./psionics.ts";
import { resolveScores, type Scores } from "./scores.ts";
import { SkillGrants } from "./skill-grants.ts";
import type { CreationState } from "./state.ts";

const CREDIT_DICE = { count: 2, sides: 6 };
const CREDIT_MULTIPLIER = 100;

/** A level-1 character. It lacks what the pending decisions grant. */
export interface NewCharacter extends EquipmentPackage {
  scores: Scores;
  background?: string;
  className?: string;
  skillLevels: Record<string, number>;
  foci: SelectedFocus[];
  techniques: string[];
  /** Without the bonus of a focus, which the actor derives from the item. 0 until the die is rolled. */
  baseHitPoints: number;
}

export interface ResolvedDraft {
  /** Each depends only on those before it. */
  decisions: Decision[];
  character: NewCharacter;
}

/** The draft keeps the face, so a later change of class or Constitution changes the result. */
function resolveHitPoints({ list, scores }: CreationState, className = ""): number {
  const { faces } = list.addDecision({
    id: "hitPoints",
    step: "class",
    kind: "hitPoints",
    options: [{ value: "rollHitPoints", dice: { count: 1, sides: HIT_DIE_SIDES } }],
  });
  return faces ? calculateMaxHitPoints(faces, className, getAttributeModifier(scores.con), 0) : 0;
}

function resolveEquipment({ list }: CreationState): EquipmentPackage {
  const decision = list.addDecision({
    id: "equipment",
    step: "equipment",
    kind: "equipment",
    options: [
      ...Object.keys(PACKAGES).map((value) => ({ value })),
      { value: "rollCredits", dice: CREDIT_DICE, isExcludedFromRandom: true },
    ],
  });
  if (!decision.faces) return PACKAGES[decision.value ?? ""] ?? { credits: 0, items: [] };
  const credits = sumValues(decision.faces) * CREDIT_MULTIPLIER;
  decision.outcome = `${credits}`;
  return { credits, items: [] };
}

/** Applies the creation rules to `draft`. The character is complete and legal if no decision is pending. */
export function resolveDraft(draft: Draft, catalog: CreationCatalog): ResolvedDraft {
  const list = new DecisionList(draft);
  const state: CreationState = { catalog, list, scores: resolveScores(list), skills: new SkillGrants(list) };
  const background = resolveBackground(state);

  const classOptions = CLASSES.map((value) => ({ value }));
  const classDecision = list.addDecision({ id: "class", step: "class", kind: "class", options: classOptions });
  const className = CLASSES.find((key) => key === classDecision.value);
  const classGrants = className ? CLASS_GRANTS[className] : NO_CLASS_GRANTS;
  grantDisciplines(state, classGrants);

  const foci = resolveFoci(state, classGrants);
  state.skills.grantAnySkill({ id: "freeSkill", step: "foci", kind: "freeSkill" });
  const techniques = resolveTechniques(state, foci);
  const baseHitPoints = resolveHitPoints(state, className);
  const equipment = resolveEquipment(state);

  const { scores, skills } = state;
  return {
    decisions: list.decisions,
    character: {
      scores,
      background,
      className,
      skillLevels: skills.levels,
      foci,
      techniques,
      baseHitPoints,
      ...equipment,
    },
  };
}
