import { buildDirectUpdates } from "../../costs/cost-data.ts";
import { updateDocuments } from "../../foundry/documents.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { notifyInfo } from "../../foundry/notifications.ts";
import { getAllActors } from "../../foundry/tokens.ts";
import { getItemModels, ItemModel } from "../../item/model.ts";
import { registerTool } from "../../ui/tools.ts";

/** A game session can begin in the middle of a scene, so this restores nothing that a scene or a day does. */
async function startNewSession(): Promise<void> {
  const items = getAllActors().flatMap((actor) => getItemModels(actor, ItemModel));
  await updateDocuments(buildDirectUpdates(items.flatMap((item) => item.getSessionChanges())));
  notifyInfo(localizeKey("Tool.newSessionDone"));
}

export function registerNewSession(): void {
  registerTool({ key: "newSession", onActivate: startNewSession });
}
