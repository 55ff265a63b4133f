import type { MessageParameters } from "../rules/user-error.ts";

/** Returns the text of `MOB.<key>` in the language file. */
export function localizeKey(key: string, parameters?: MessageParameters): string {
  if (!parameters) return game.i18n.localize(`MOB.${key}`);
  // `format` converts numbers to text, although its type accepts only strings.
  return game.i18n.format(`MOB.${key}`, parameters as Record<string, string>);
}

export const hasTranslation = (key: string): boolean => game.i18n.has(`MOB.${key}`);

/** Selects `<key>.one`, `<key>.other` or another plural category of the user's language by `count`. */
export function localizePlural(key: string, count: number, parameters?: MessageParameters): string {
  const categoryKey = `${key}.${new Intl.PluralRules(game.i18n.lang).select(count)}`;
  return localizeKey(hasTranslation(categoryKey) ? categoryKey : `${key}.other`, parameters);
}

export const formatList = (items: readonly string[], type: Intl.ListFormatType = "conjunction"): string =>
  game.i18n.getListFormatter({ style: "long", type }).format(items);

export const getTypeLabel = (documentName: "Actor" | "Item", type: string): string =>
  game.i18n.localize(`TYPES.${documentName}.${type}`);
