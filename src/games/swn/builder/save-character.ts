import { requireActorModel } from "../../../actor/base-model.ts";
import { updateDocument } from "../../../foundry/documents.ts";
import { throwUserError } from "../../../rules/user-error.ts";
import { isPending } from "../rules/creation/decisions.ts";
import type { ResolvedDraft } from "../rules/creation/resolve-draft.ts";
import { isBlankCharacter, requireBlankCharacter } from "./blank-character.ts";
import { buildCharacterData } from "./character-data.ts";
import type { ItemCatalog } from "./item-catalog.ts";
import { getDecisionTitle } from "./labels.ts";

export interface Identity {
  name: string;
  goal: string;
}

/** Writes the values and the items in one update, so that a reload cannot leave half a character. */
export async function saveCharacter(
  actor: Actor,
  { decisions, character }: ResolvedDraft,
  catalog: ItemCatalog,
  identity: Identity,
): Promise<void> {
  const model = requireBlankCharacter(actor);
  const pendingDecision = decisions.find(isPending);
  if (pendingDecision) throwUserError("pendingDecision", { title: getDecisionTitle(pendingDecision) });
  const name = identity.name.trim();
  if (!name) throwUserError("blankCharacterName");

  const { system, items } = buildCharacterData(character, catalog);
  await updateDocument(actor, {
    name,
    ...(actor.prototypeToken.name === actor.name && { "prototypeToken.name": name }),
    system: { ...system, credits: model.getSourceValue("credits") + system.credits, goal: identity.goal },
    items,
  });
  // Foundry resolves an update that a hook has cancelled.
  if (isBlankCharacter(requireActorModel(actor))) throwUserError("characterNotSaved", { name });
}
