// Active effects refer to the other system's data paths, so they are listed instead of imported.
import type { DraftBuilder } from "../../../../features/import/draft-builder.ts";
import type { JsonReader, UnreadFilter } from "../../../../features/import/json-reader.ts";
import { stringifyValue } from "../../../../features/import/values.ts";
import { localizeKey } from "../../../../foundry/i18n.ts";

const EFFECT_FILTER: UnreadFilter = {
  ignoredPaths:
    /^(_\w+|flags|sort|img|icon|tint|origin|transfer|type|showIcon|start|duration\.(start\w+|combat|units)|(system\.)?changes\.(priority|phase))$/,
  defaults: { "changes.mode": "2", "changes.type": "add", "system.changes.type": "add" },
};

const isModifierChange = (change: JsonReader): boolean =>
  /^system\.abilities\.(str|dex|con|int|wis|cha)\.baseMod$/.test(change.peekText("key")) &&
  /^(add|2|)$/.test(change.peekText("type", "mode"));

const listChanges = (effect: JsonReader): JsonReader[] => [
  ...effect.getList("changes"),
  ...effect.getList("system.changes"),
];

/** Returns the name of `effect`, its `changes` and its other unread values. */
function summarizeEffect(effect: JsonReader, changes: readonly JsonReader[]): unknown[] {
  const descriptions = changes.map((change) => `${change.getText("key")} ${change.getText("value")}`);
  return [effect.getValue("name", "label"), descriptions, effect.takeUnread(EFFECT_FILTER)];
}

export const summarizeItemEffects = (item: JsonReader): unknown[] =>
  item.getList("effects").map((effect) => summarizeEffect(effect, listChanges(effect)));

/** Returns the changes that add to a character's attribute modifiers, and lists all the others. */
export function parseActorEffects(builder: DraftBuilder, actor: JsonReader, isCharacter: boolean): JsonReader[] {
  return actor.getList("effects").flatMap((effect) => {
    const changes = listChanges(effect);
    const modifierChanges = isCharacter && !effect.getChild("disabled").value ? changes.filter(isModifierChange) : [];
    // `parseCharacter` stores these values.
    for (const change of modifierChanges) for (const key of ["key", "value"]) change.getChild(key).takeValue();
    const otherChanges = changes.filter((change) => !modifierChanges.includes(change));
    const [name, ...details] = summarizeEffect(effect, otherChanges);
    if (modifierChanges.length === 0 || stringifyValue(details))
      builder.addUnmapped(localizeKey("Import.effect"), [name, details]);
    return modifierChanges;
  });
}
