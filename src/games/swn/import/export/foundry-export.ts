// Parses the files that Foundry's "Export Data" writes for actors of the swnr and wwn systems.
import { type DocumentDraft, DraftBuilder } from "../../../../features/import/draft-builder.ts";
import type { JsonParser } from "../../../../features/import/formats.ts";
import { DOCUMENT_FILTER, findImagePath, parsePrototypeToken } from "../../../../features/import/foundry-document.ts";
import type { JsonReader } from "../../../../features/import/json-reader.ts";
import { isRecord } from "../../../../features/import/values.ts";
import { parseCharacter } from "./character.ts";
import { parseActorEffects } from "./effects.ts";
import { parseNpc } from "./npc.ts";
import { matchesShape } from "./shapes.ts";
import { ACTOR_FILTER } from "./unread-filters.ts";

const NOTE_PATHS = ["biography", "details.biography", "details.notes"];
const NOTE_PANEL_PATHS = ["left", "right", "public"].map((panel) => `notes.${panel}.contents`);

const CHARACTER_SHAPES = [
  [["stats.str.base"], ["level.exp", "systemStrain", "unspentSkillPoints"]],
  [["scores.str.value"], ["scores.str.tweak", "skills.unspent", "details.strain"]],
  [["abilities.str.value"], ["abilities.str.baseMod", "skills.unspent"], ["details.level"]],
];
const NPC_SHAPES = [
  [["hitDice"], ["moralScore", "skillBonus"], ["baseAc", "ab"]],
  [["hp.hd"], ["details.instinct", "details.skill"], ["aac", "thac0"]],
  [["hd"], ["combat.acManual"]],
];

const isCharacterExport = (actor: JsonReader): boolean => matchesShape(actor, /^(character|pc)$/i, CHARACTER_SHAPES);

const isNpcExport = (actor: JsonReader): boolean => matchesShape(actor, /^(npc|monster)$/i, NPC_SHAPES);

function parseNotes(system: JsonReader): string {
  const paths = [...NOTE_PATHS, ...(isRecord(system.getChild("notes").value) ? NOTE_PANEL_PATHS : ["notes"])];
  const sections = paths.map((path) => system.getText(path)).filter(Boolean);
  return sections.map((html) => `<div>${html}</div>`).join("");
}

function parseFoundryExport(actor: JsonReader): DocumentDraft {
  const isCharacter = isCharacterExport(actor);
  const builder = new DraftBuilder(actor.getText("name"));
  actor.getChild("type").takeValue();
  const modifierChanges = parseActorEffects(builder, actor, isCharacter);
  const hp = actor.system.getChild("health", "hp");
  const source = {
    hp: { value: hp.getValue("value", "max"), max: hp.getValue("max") },
    notes: parseNotes(actor.system),
    ...(isCharacter ? parseCharacter(builder, actor, modifierChanges) : parseNpc(builder, actor)),
  };
  const properties = { img: findImagePath(actor, "img"), prototypeToken: parsePrototypeToken(builder, actor) };
  const { details, ...otherValues } = actor.system.takeUnread(ACTOR_FILTER);
  for (const [label, value] of [otherValues, isRecord(details) ? details : { details }].flatMap(
    Object.entries<unknown>,
  )) {
    builder.addUnmapped(label, value);
  }
  builder.addUnreadValues(actor, DOCUMENT_FILTER);
  return builder.buildActorDraft(isCharacter ? "swnCharacter" : "swnNpc", source, properties);
}

export const SWN_EXPORT_PARSER: JsonParser = {
  findDocument: (entry) => (isCharacterExport(entry) || isNpcExport(entry) ? entry : undefined),
  parseDocument: parseFoundryExport,
};
