import { findActorModel } from "../../../actor/base-model.ts";
import { registerActorType } from "../../../config/document-types.ts";
import { runWithErrorNotification } from "../../../foundry/notifications.ts";
import { SwnNpcModel } from "./model.ts";
import { SwnNpcSheet } from "./sheet.ts";

export function registerSwnNpc(): void {
  registerActorType({
    type: "swnNpc",
    model: SwnNpcModel,
    sheet: SwnNpcSheet,
    tokenAttributes: { bar: ["hp"], value: ["ac", "effort.value"] },
  });
  Hooks.on("createToken", (token, _options, userId) => {
    // Only the client that created the token rolls, however many GMs are connected.
    if (userId !== game.user.id || token.actorLink) return;
    const model = findActorModel(token.actor);
    if (model instanceof SwnNpcModel && !model.hp.max) void runWithErrorNotification(() => model.rollHitPoints());
  });
}
