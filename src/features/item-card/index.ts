import { registerCardSection } from "../../chat/card/extensions.ts";
import { formatHtmlAsText } from "../../chat/card/plain-text.ts";
import { type MessageContent, registerMessageType } from "../../chat/message-types.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { registerItemAction } from "../../sheets/sheet-actions.ts";
import { renderTemplate } from "../../ui/templates.ts";
import { prepareItemDetails } from "./details.ts";
import { ItemMessageModel, parsePostedItem } from "./message-model.ts";
import { postItem } from "./post-item.ts";
import { registerSaveButtons } from "./save-buttons.ts";

/** The longest description that starts expanded. An attack is repeated often, and an item is posted to be read. */
const MAX_EXPANDED_LENGTHS = { attack: 0, use: 280, post: 700 };

function preparePostedItemContent(message: ChatMessage, isExport = false): MessageContent {
  const item = parsePostedItem(message);
  if (!item) return { template: "chat/malformed", context: {} };
  const extraFacts = [
    { label: localizeKey("ItemCard.price"), value: item.price },
    { label: localizeKey("ItemCard.techLevel"), value: item.techLevel?.toString() },
  ];
  const options = { maxExpandedLength: MAX_EXPANDED_LENGTHS.post, isExport, extraFacts };
  const { rulesetId, img, name, typeLabel, values } = item;
  const details = prepareItemDetails(message, item, options);
  return { template: "features/item-card/card", context: { rulesetId, img, name, typeLabel, values, details } };
}

function formatPostedItemText(message: ChatMessage): string {
  const { template, context } = preparePostedItemContent(message, true);
  return formatHtmlAsText(renderTemplate(template, context));
}

export function registerItemCards(): void {
  registerCardSection({
    template: "features/item-card/details",
    scope: "card",
    order: -20,
    prepareContext({ root, view: { item, sides }, isExport }) {
      const isAttack = sides[0]?.check?.kind === "attack";
      const maxExpandedLength = MAX_EXPANDED_LENGTHS[isAttack ? "attack" : "use"];
      return item && prepareItemDetails(root, item, { maxExpandedLength, isExport });
    },
  });
  registerSaveButtons();
  registerMessageType({
    type: "item",
    model: ItemMessageModel,
    prepareContent: ({ message }) => preparePostedItemContent(message),
    formatText: formatPostedItemText,
  });
  registerItemAction({ key: "postItem", isOnItemSheet: true, isAvailable: () => true, onClick: postItem });
}
