// What techniques need from their owner. The actor models import the technique model, so this is an interface.
import { type CreatureModel, findCreatureModel } from "../../../actor/creature-model.ts";
import { createIntegerField, createOverrideField, createSchemaField, type DataField } from "../../../foundry/fields.ts";
import type { Discipline, EffortState, EffortTerm } from "../rules/effort.ts";
import { SWN_RULESET } from "../ruleset.ts";

export interface EffortPool extends EffortState {
  /** The points that can be committed. */
  value: number;
}

export interface Psychic extends CreatureModel {
  effort: EffortPool;
  /** The parts of maximum Effort, without an override or effects. */
  readonly effortTerms: EffortTerm[];
  readonly canTorch: boolean;
  /** Returns -1 if unskilled. A blank `discipline` means the best one. */
  getDisciplineLevel(discipline: Discipline | ""): number;
}

export const EFFORT_PATHS = ["effort.scene", "effort.day", "effort.torched"];

export const createEffortField = (): DataField =>
  createSchemaField({
    max: createOverrideField(),
    scene: createIntegerField(),
    day: createIntegerField(),
    torched: createIntegerField(),
  });

export function findPsychic(actor: Actor | null): Psychic | undefined {
  const model = findCreatureModel(actor);
  return model?.ruleset === SWN_RULESET && "effort" in model ? (model as Psychic) : undefined;
}
