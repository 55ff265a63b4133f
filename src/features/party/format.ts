import { localizeKey, localizePlural } from "../../foundry/i18n.ts";
import type { Gain, PartyAction } from "./party-data.ts";

let numberFormat: Intl.NumberFormat | undefined;

/** The formatter is reused, because constructing one for each cell of the party sheet is slow. */
export const formatAmount = (amount: number): string =>
  (numberFormat ??= new Intl.NumberFormat(game.i18n.lang)).format(amount).replace("-", "−");

export const formatGain = ({ path, amount, itemName = "" }: Gain): string =>
  localizeKey(`Gain.${path}`, { amount: formatAmount(amount), name: itemName });

export const formatPartyTitle = (action: PartyAction): string =>
  action.type === "rest"
    ? localizeKey("Party.restTitle")
    : localizeKey(`Award.${action.path}.title`, { amount: formatAmount(action.amount) });

/** Says how `total` of the resource at `path` is divided among the PCs with `names`, and who receives the remainder. */
export function formatSplit(path: string, total: number, names: readonly string[]): string {
  const share = formatGain({ path, amount: Math.floor(total / names.length) });
  const count = total % names.length;
  if (!count) return localizeKey("Party.evenSplit", { share });
  return localizePlural("Party.unevenSplit", count, { share, count, name: names[0] ?? "" });
}
