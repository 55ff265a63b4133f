import { findActorModel } from "../../actor/base-model.ts";
import { recordSceneStart } from "../../chat/scene-time.ts";
import { buildDirectUpdates } from "../../costs/cost-data.ts";
import { updateDocuments } from "../../foundry/documents.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { notifyInfo } from "../../foundry/notifications.ts";
import { getAllActors } from "../../foundry/tokens.ts";
import { registerTool } from "../../ui/tools.ts";

async function startNewScene(): Promise<void> {
  // Otherwise a restored reroll would be offered on the last scene's rolls in between.
  await recordSceneStart();
  const changes = getAllActors().flatMap((actor) => findActorModel(actor)?.getRecoveryChanges("scene") ?? []);
  await updateDocuments(buildDirectUpdates(changes));
  notifyInfo(localizeKey("Tool.newSceneDone"));
}

export function registerNewScene(): void {
  registerTool({ key: "newScene", icon: "fa-clapperboard", onActivate: startNewScene });
}
