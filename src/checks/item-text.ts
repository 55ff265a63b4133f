// Copies what an item says into a message, so that its card outlives the item.
import type { ItemText } from "../chat/schema.ts";
import type { ItemModel } from "../item/model.ts";
import { sanitizeRichText } from "../ui/rich-text.ts";

/** Captures the command, if any, and the formula of one of Foundry's inline rolls. */
const INLINE_ROLL_PATTERN = /\[\[(\/[a-z]*r(?:oll)? )?([^[\]/<>][^[\]<>]*)\]\]/gi;

/**
 * Each viewer enriches the description, without the actor. So roll data is inserted here, and an immediate roll becomes a
 * button, since it would show every viewer another total.
 */
function freezeInlineRolls(html: string, item: Item): string {
  return html.replace(INLINE_ROLL_PATTERN, (source, command: string | undefined, formula: string) => {
    if (!Roll.validate(formula)) return source;
    const rollData = (item.actor ?? item).getRollData();
    const resolvedFormula = Roll.replaceFormulaData(formula, rollData, { missing: "0" });
    return `[[${command ?? "/r "}${resolvedFormula}]]`;
  });
}

export function buildItemText({ parent, notes, costLabel, target, saveLabel }: ItemModel): ItemText {
  return {
    img: parent.img ?? undefined,
    description: sanitizeRichText(freezeInlineRolls(notes, parent)) || undefined,
    cost: costLabel || undefined,
    target: target === "" ? undefined : target,
    save: saveLabel || undefined,
  };
}
