// The rule that a card must not name an NPC whose tokens the players cannot see.
import { requireActorModel } from "../actor/base-model.ts";
import { getDisplayName } from "../chat/card/format.ts";
import { HIDDEN_FIELDS, type HiddenField } from "../chat/schema.ts";
import { areTokensHidden, getPublicName } from "../foundry/tokens.ts";

const isHiddenNpc = (actor: Actor): boolean => !requireActorModel(actor).isPlayerCharacter && areTokensHidden(actor);

/** Returns `hidden`, with `npc` added if any of the `actors` on a card is a hidden NPC. */
export const resolveHiddenFields = (hidden: readonly HiddenField[], actors: readonly Actor[]): HiddenField[] =>
  HIDDEN_FIELDS.filter((field) => hidden.includes(field) || (field === "npc" && actors.some(isHiddenNpc)));

/** Returns the name to store where `actor` is mentioned but is not a side, which the card cannot mask. */
export const getDisclosableName = (actor: Actor): string =>
  getDisplayName({ name: isHiddenNpc(actor) ? null : getPublicName(actor) });
