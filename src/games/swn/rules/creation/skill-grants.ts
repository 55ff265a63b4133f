import { UNSKILLED_LEVEL } from "../skills.ts";
import { NON_PSYCHIC_SKILLS } from "./catalog.ts";
import type { DecisionList, DecisionSpec, Option, SkillDecisionKind, Step } from "./decisions.ts";

export const MAX_STARTING_SKILL_LEVEL = 1;

export interface GrantSpec extends Omit<DecisionSpec, "options"> {
  kind: SkillDecisionKind;
}

/** The skills of a new character. The first grant of a skill gives level 0, and the second level 1. */
export class SkillGrants {
  readonly levels: Record<string, number> = {};
  /** The step of each skill's latest grant. */
  readonly stepsBySkill = new Map<string, Step>();

  readonly #list: DecisionList;

  constructor(list: DecisionList) {
    this.#list = list;
  }

  getLevel(skill: string): number {
    return this.levels[skill] ?? UNSKILLED_LEVEL;
  }

  createOption(skill: string): Option {
    return { value: skill, currentValue: this.getLevel(skill) };
  }

  /** A third grant of `skill` goes to another non-psychic skill. */
  grantSkill({ id, step }: GrantSpec, skill: string): void {
    if (this.getLevel(skill) >= MAX_STARTING_SKILL_LEVEL) {
      this.grantAnySkill({ id: `${id}-spare`, step, kind: "spareSkill", subject: skill });
      return;
    }
    this.levels[skill] = this.getLevel(skill) + 1;
    this.stepsBySkill.set(skill, step);
  }

  grantAnySkill(spec: GrantSpec): void {
    const options = NON_PSYCHIC_SKILLS.map((skill): Option => ({
      ...this.createOption(skill),
      reason: this.getLevel(skill) >= MAX_STARTING_SKILL_LEVEL ? "maxSkill" : undefined,
    }));
    const { value } = this.#list.addDecision({ ...spec, options });
    if (value) this.grantSkill(spec, value);
  }

  /** Returns the selected one of `skills`. A list of one skill needs no decision. */
  selectSkill(spec: GrantSpec, skills: readonly string[]): string | undefined {
    if (skills.length <= 1) return skills[0];
    return this.#list.addDecision({ ...spec, options: skills.map((skill) => this.createOption(skill)) }).value;
  }

  grantListedSkill(spec: GrantSpec, skills: readonly string[]): void {
    const skill = this.selectSkill(spec, skills);
    if (skill) this.grantSkill(spec, skill);
  }
}
