import type { BaseActorModel } from "../actor/base-model.ts";

/** What one render of an actor's sheet depends on. */
export interface SheetState<Model extends BaseActorModel = BaseActorModel> {
  model: Model;
  isEditable: boolean;
  /** Scores and skills can be changed only in edit mode, so that a stray click during play cannot. */
  isEditing: boolean;
  /** The enriched descriptions of the expanded items, by UUID. */
  descriptionsByUuid: ReadonlyMap<string, string>;
  /** Returns whether the row with `key` is already displayed with an equal `context`. */
  recordRow(key: string, context: object): boolean;
}
