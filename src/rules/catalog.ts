// Searches and filters the entries of the item picker.

export interface FilterableEntry {
  type: string;
  /** The name, as `normalizeSearchText` returns it. */
  searchText: string;
  techLevel: number | null;
  price: number | null;
}

/** An undefined property excludes nothing. */
export interface CatalogFilter {
  query?: string;
  type?: string;
  maxTechLevel?: number;
  maxPrice?: number;
}

/** Removes case and diacritics. */
export const normalizeSearchText = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase();

/**
 * Returns the `entries` that match `filter`, in their order, except that names that start with the query are first.
 * An entry without a tech level passes `maxTechLevel`. One without a price is not for sale, so it fails `maxPrice`.
 */
export function filterCatalog<Entry extends FilterableEntry>(
  entries: readonly Entry[],
  { query = "", type, maxTechLevel, maxPrice }: CatalogFilter,
): Entry[] {
  const words = normalizeSearchText(query).split(/\s+/).filter(Boolean);
  const matches = entries.filter(
    (entry) =>
      (type === undefined || entry.type === type) &&
      (maxTechLevel === undefined || (entry.techLevel ?? 0) <= maxTechLevel) &&
      (maxPrice === undefined || (entry.price !== null && entry.price <= maxPrice)) &&
      words.every((word) => entry.searchText.includes(word)),
  );
  const prefix = words.join(" ");
  const hasPrefix = ({ searchText }: Entry): boolean => searchText.startsWith(prefix);
  return [...matches.filter(hasPrefix), ...matches.filter((entry) => !hasPrefix(entry))];
}
