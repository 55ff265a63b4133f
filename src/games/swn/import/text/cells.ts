import type { DraftBuilder } from "../../../../features/import/draft-builder.ts";
import { localizeKey } from "../../../../foundry/i18n.ts";

const EMPTY_CELL_PATTERN = /^(-*|n\/?a|none)$/i;

/** Normalizes the spaces, ligatures, dashes and apostrophes that PDFs and spreadsheets put in values. */
export const normalizeText = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/[\u00ad\u200b]/g, "")
    .replace(/\s+/g, " ")
    .replace(/[‐-—−]/g, "-")
    .replace(/[’′]/g, "'")
    .trim();

/** Also removes a spreadsheet's number formatting, as in `'+4`, `="+4"` and `3.00`. */
export const normalizeCell = (text = ""): string =>
  normalizeText(text)
    .replace(/^="(.*)"$/, "$1")
    .replace(EMPTY_CELL_PATTERN, "")
    .replace(/^['=]?([+-]?) ?(\d+)(?:[.,]0{1,2})?(?=$|\+$)/, "$1$2");

/**
 * Returns the integer of a cell such as `16 (combat)` or `15a`, and lists the whole cell under `Import.Field.<field>`.
 * Any other `cell` is returned as it is, for coercion to accept or list.
 */
export function stripRemark(builder: DraftBuilder, field: string, cell: string): string {
  const integer = /^([+-]?\d+)(?:\+? ?[(*]|\+? [a-z]|[a-ce-z]+\b)/i.exec(cell)?.[1];
  if (integer === undefined) return cell;
  builder.addUnmapped(localizeKey(`Import.Field.${field}`), cell);
  return integer;
}
