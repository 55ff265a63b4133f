import { requireActorModel } from "../actor/base-model.ts";
import { buildRestChange } from "../chat/scene-time.ts";
import { updateDocuments } from "../foundry/documents.ts";
import { buildDirectUpdates } from "./cost-data.ts";

/** Gives `actor` a night's rest, without a confirmation, a notification or a card. */
export async function restActor(actor: Actor): Promise<void> {
  const changes = [buildRestChange(actor), ...requireActorModel(actor).getRecoveryChanges("day")];
  await updateDocuments(buildDirectUpdates(changes));
}
