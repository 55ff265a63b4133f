import { type FocusEntry, PSYCHIC_SKILLS } from "./catalog.ts";
import type { ClassGrants } from "./classes.ts";
import type { FocusDecisionKind, Option, UnavailableReason } from "./decisions.ts";
import type { GrantSpec } from "./skill-grants.ts";
import type { CreationState } from "./state.ts";

export interface SelectedFocus {
  entry: FocusEntry;
  level: number;
  /** The skill that a repeatable focus applies to. */
  skill?: string;
}

function findUnavailableReason(
  { category, requirement }: FocusEntry,
  kind: FocusDecisionKind,
  isPsychic: boolean,
): UnavailableReason | undefined {
  if (kind !== "anyFocus" && !category) return "gmDecides";
  if (kind === "combatFocus" && category !== "combat") return "notCombat";
  if (kind === "generalFocus" && category !== "general") return "notGeneral";
  if (requirement === "psychic" && !isPsychic) return "psychicOnly";
  return requirement === "nonPsychic" && isPsychic ? "nonPsychicOnly" : undefined;
}

function selectFocusSkill(
  { list, skills }: CreationState,
  spec: GrantSpec,
  entry: FocusEntry,
  { isPartialPsychic }: ClassGrants,
): string | undefined {
  if (!isPartialPsychic || !entry.skills.some((skill) => PSYCHIC_SKILLS.includes(skill))) {
    return skills.selectSkill(spec, entry.skills);
  }
  const options = entry.skills.map((skill): Option => ({
    ...skills.createOption(skill),
    reason: skill in skills.levels ? undefined : "otherDiscipline",
  }));
  return list.addDecision({ ...spec, options }).value;
}

/** Mutates `foci`. A second level grants no skill. */
function addFocusLevel(
  state: CreationState,
  foci: SelectedFocus[],
  decisionId: string,
  entry: FocusEntry,
  classGrants: ClassGrants,
): void {
  const spec: GrantSpec = { id: `${decisionId}-skill`, step: "foci", kind: "focusSkill", subject: entry.name };
  const isSecondLevel = !entry.isRepeatable && foci.some((focus) => focus.entry === entry);
  const grantedSkill = isSecondLevel ? undefined : selectFocusSkill(state, spec, entry, classGrants);
  const skill = entry.isRepeatable ? grantedSkill : undefined;
  const existingFocus = foci.find((focus) => focus.entry === entry && focus.skill === skill);
  if (existingFocus) {
    existingFocus.level += 1;
    return;
  }
  foci.push({ entry, level: 1, skill });
  if (grantedSkill) state.skills.grantSkill(spec, grantedSkill);
}

/** Grants the skills of the selected foci, and returns those foci. */
export function resolveFoci(state: CreationState, classGrants: ClassGrants): SelectedFocus[] {
  const { catalog, list } = state;
  const foci: SelectedFocus[] = [];
  for (const kind of ["anyFocus" as const, ...classGrants.extraFoci]) {
    const options = catalog.foci.map((entry): Option => ({
      value: entry.name,
      reason: findUnavailableReason(entry, kind, classGrants.psychicPickCount > 0),
      currentValue: entry.isRepeatable ? undefined : foci.find((focus) => focus.entry === entry)?.level,
      // Only the GM can complete a focus that has no category.
      isExcludedFromRandom: !entry.category,
    }));
    const { value } = list.addDecision({ id: kind, step: "foci", kind, options });
    const entry = catalog.foci.find(({ name }) => name === value);
    if (entry) addFocusLevel(state, foci, kind, entry, classGrants);
  }
  return foci;
}
