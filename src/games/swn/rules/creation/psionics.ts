import { createRange } from "../../../../rules/math.ts";
import { PSYCHIC_SKILLS, type TechniqueEntry } from "./catalog.ts";
import type { ClassGrants } from "./classes.ts";
import type { Option } from "./decisions.ts";
import type { SelectedFocus } from "./focus-grants.ts";
import type { GrantSpec } from "./skill-grants.ts";
import type { CreationState } from "./state.ts";

export function grantDisciplines({ skills }: CreationState, { psychicPickCount }: ClassGrants): void {
  for (const pickNumber of createRange(1, psychicPickCount)) {
    const spec: GrantSpec = { id: `discipline-${pickNumber}`, step: "class", kind: "discipline" };
    skills.grantListedSkill(spec, PSYCHIC_SKILLS);
  }
}

/** Returns the core power of `discipline`, and at level 1 the free technique. */
function resolveDiscipline({ catalog, list, skills }: CreationState, discipline: string): string[] {
  const step = skills.stepsBySkill.get(discipline);
  if (!step) return [];
  const entries = catalog.techniques.filter((entry) => entry.discipline === discipline);
  const coreNames = entries.filter(({ isCore }) => isCore).map(({ name }) => name);
  if (skills.getLevel(discipline) < 1) return coreNames;

  const hasRequiredSkill = ({ requiredSkills }: TechniqueEntry): boolean =>
    !requiredSkills.length || requiredSkills.some((skill) => skill in skills.levels);
  const options = entries
    .filter(({ isCore, level }) => !isCore && level <= 1)
    .map((entry): Option => ({ value: entry.name, reason: hasRequiredSkill(entry) ? undefined : "missingSkill" }));
  const id = `technique-${discipline}`;
  const { value } = list.addDecision({ id, step, kind: "technique", subject: discipline, options });
  return value ? [...coreNames, value] : coreNames;
}

function resolveWildTalent({ catalog, list }: CreationState, { entry }: SelectedFocus): string[] {
  if (entry.requirement !== "nonPsychic") return [];
  const options = catalog.techniques
    .filter(({ level }) => level <= 1)
    .map(({ name, isStandalone }): Option => ({ value: name, reason: isStandalone ? undefined : "notStandalone" }));
  const { value } = list.addDecision({ id: "wildTalent", step: "foci", kind: "wildTalent", options });
  return value ? [value] : [];
}

/** Returns the names of the character's powers. Call it after all skills are granted, since a technique can require one. */
export const resolveTechniques = (state: CreationState, foci: readonly SelectedFocus[]): string[] => [
  ...PSYCHIC_SKILLS.flatMap((discipline) => resolveDiscipline(state, discipline)),
  ...foci.flatMap((focus) => resolveWildTalent(state, focus)),
];
