import type { CheckSource } from "../../actor/check-source.ts";
import { getSkillOptionReset } from "../../config/check-options.ts";
import type { Ruleset } from "../../config/rulesets.ts";
import { findActorByUuid } from "../../foundry/documents.ts";
import { type CheckOptions, toRequestedCheck } from "../../rules/check-options.ts";
import { getActingFlags } from "../../rules/contest.ts";
import { throwUserError } from "../../rules/user-error.ts";
import {
  type Contestant,
  type ContestSideConfig,
  getCheckSource,
  getContestantName,
  getContestRuleset,
} from "./create-contest.ts";

export interface ContestRow {
  id: string;
  isPc: boolean;
  contestant: Contestant;
  options: CheckOptions;
  isActing?: boolean;
}

/** The sides of a contest that the GM is setting up. */
export class ContestDialogState {
  rows: ContestRow[] = [];
  /** The skill that was last selected for all sides. Sides that are added later start with it. */
  sharedSkill: string | undefined;

  get sides(): ContestSideConfig[] {
    return this.rows.map(({ contestant, options, isActing }) => ({
      ...contestant,
      isActing,
      request: toRequestedCheck(options),
    }));
  }

  /** The first actor's ruleset. An actor of another ruleset still gets a row, so that the GM can remove it. */
  get ruleset(): Ruleset {
    const firstActorRow = this.rows.find(({ contestant }) => "actor" in contestant);
    return getContestRuleset(firstActorRow ? [firstActorRow.contestant] : []);
  }

  get actingRows(): ContestRow[] {
    const actingFlags = getActingFlags(this.rows);
    return this.rows.filter((_, index) => actingFlags[index]);
  }

  getRowSource(row: ContestRow): CheckSource {
    return getCheckSource(row.contestant, this.ruleset);
  }

  hasActor(actor: Actor): boolean {
    return this.rows.some(({ contestant }) => "actor" in contestant && contestant.actor.uuid === actor.uuid);
  }

  addRow(contestant: Contestant): void {
    const name = getContestantName(contestant);
    if ("actor" in contestant && this.hasActor(contestant.actor)) throwUserError("duplicateActor", { name });
    const source = getCheckSource(contestant, this.ruleset);
    const options = { skill: source.usesFlatBonus ? undefined : this.sharedSkill };
    this.rows.push({ id: foundry.utils.randomID(), isPc: source.isPlayerCharacter, contestant, options });
  }

  removeRow(row: ContestRow): void {
    this.rows = this.rows.filter((candidate) => candidate !== row);
  }

  removeDeletedActors(): void {
    this.rows = this.rows.filter(
      ({ contestant }) => !("actor" in contestant) || findActorByUuid(contestant.actor.uuid),
    );
  }

  setSharedSkill(skill: string): void {
    this.sharedSkill = skill;
    for (const row of this.rows) {
      if (!this.getRowSource(row).usesFlatBonus) row.options = { ...row.options, ...getSkillOptionReset(), skill };
    }
  }

  /** Enabling `row` makes it the only acting side. Disabling the last acting side restores the default for the others. */
  toggleActing(row: ContestRow): void {
    const { actingRows } = this;
    const nextActingRows = actingRows.includes(row) ? actingRows.filter((candidate) => candidate !== row) : [row];
    for (const candidate of this.rows) {
      candidate.isActing = nextActingRows.length ? nextActingRows.includes(candidate) : undefined;
    }
    if (!nextActingRows.length) row.isActing = false;
  }
}
