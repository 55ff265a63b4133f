import type { CheckOptions, RequestedCheck } from "../rules/check-options.ts";
import type { BaseActorModel } from "./base-model.ts";
import type { CreatureModel } from "./creature-model.ts";

/** The participants of a check and its options. */
export interface CheckContext {
  roller: CreatureModel;
  /** The actor that carries the item in `options.item` and pays for its use. Usually the roller. */
  itemOwner: BaseActorModel;
  target?: CreatureModel;
  options: CheckOptions;
}

export type ParticipantRole = "roller" | "itemOwner" | "target";

export type OtherParticipants = Partial<Pick<CheckContext, "itemOwner" | "target">>;

/** A target either has a number to meet, such as an Armor Class, or rolls a check of its own. */
export type Defense = { difficulty: number; request?: undefined } | { request: RequestedCheck; difficulty?: undefined };
