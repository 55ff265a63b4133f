// The context of `templates/features/item-card/details.hbs`, which a use, a check and a posted item share.
import type { ItemText } from "../../chat/schema.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { getDescription, getPlainDescription } from "./description.ts";

export interface DetailsOptions {
  /** A description with more characters starts collapsed. */
  maxExpandedLength: number;
  isExport?: boolean;
  /** Labels and values that precede those of `ItemText`. */
  extraFacts?: Fact[];
}

/** It is omitted if it has no value. */
export interface Fact {
  label: string;
  value: string | undefined;
}

/** Returns undefined if `item` has nothing to show. */
export function prepareItemDetails(message: ChatMessage, item: ItemText, options: DetailsOptions): object | undefined {
  const { maxExpandedLength, isExport, extraFacts = [] } = options;
  const facts = [
    ...extraFacts,
    { label: localizeKey("ItemCard.cost"), value: item.cost },
    { label: localizeKey("ItemCard.effect"), value: item.effect },
    { label: localizeKey("ItemCard.target"), value: item.target },
    { label: localizeKey("ItemCard.save"), value: item.save },
  ].filter(({ value }) => value);
  if (!item.description) return facts.length ? { facts } : undefined;
  const description = (isExport ? getPlainDescription : getDescription)(message, item.description);
  return { facts, description, isCollapsed: description.textLength > maxExpandedLength };
}
