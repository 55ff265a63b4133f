import { findActorModel } from "../../actor/base-model.ts";
import { resolveHiddenFields } from "../../checks/hidden-npc.ts";
import { buildItemText } from "../../checks/item-text.ts";
import { FORMAT_VERSION } from "../../config/format-version.ts";
import { getMessageVisibility } from "../../foundry/compatibility.ts";
import { createMessage } from "../../foundry/documents.ts";
import { getTypeLabel, localizeKey } from "../../foundry/i18n.ts";
import { getPublicName } from "../../foundry/tokens.ts";
import { findItemModel, type ItemModel } from "../../item/model.ts";
import { PhysicalItemModel } from "../../item/physical-model.ts";
import { omitUndefinedValues } from "../../rules/json.ts";
import { throwUserError } from "../../rules/user-error.ts";
import { getItemRuleset } from "../../sheets/item-skills.ts";
import type { PostedItem } from "./message-model.ts";

function buildPostedItem(model: ItemModel): PostedItem {
  const { parent, summaryParts, costLabel } = model;
  const rulesetId = getItemRuleset(parent).id;
  return {
    ...buildItemText(model),
    rulesetId,
    name: parent.name,
    typeLabel: getTypeLabel("Item", parent.type),
    // The cost has a line of its own.
    values: summaryParts.flatMap((part) => (part && part !== costLabel ? [part] : [])),
    ...(model instanceof PhysicalItemModel && {
      price: model.formatPrice(rulesetId),
      techLevel: model.techLevel ?? undefined,
    }),
  };
}

/** The user speaks for an item without an actor, and for one of a hidden NPC. */
function buildSpeaker(actor: Actor | null): object {
  const isNamed = actor && findActorModel(actor) && !resolveHiddenFields([], [actor]).includes("npc");
  return isNamed ? ChatMessage.getSpeaker({ actor, alias: getPublicName(actor) }) : { alias: game.user.name };
}

/** Shows `item` in this user's chat mode, without using it. */
export function postItem(item: Item): Promise<ChatMessage> {
  const model = findItemModel(item) ?? throwUserError("noUse", { name: item.name });
  return createMessage({
    type: "item",
    system: { formatVersion: FORMAT_VERSION, data: omitUndefinedValues(buildPostedItem(model)) },
    speaker: buildSpeaker(item.actor),
    // Foundry enriches the content, so it holds no user's text.
    content: `<p>${localizeKey("ItemCard.posted")}</p>`,
    ...getMessageVisibility(),
  });
}
