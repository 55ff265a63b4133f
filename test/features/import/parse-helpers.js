import "./foundry-globals.js";
import { expect } from "vitest";
import { ACTOR_TYPES, ITEM_TYPES } from "../../../src/config/document-types.ts";
import { registerErrorMessages } from "../../../src/config/labels.ts";
import { GearModel } from "../../../src/features/gear/model.ts";
import { loadImportParsers } from "../../../src/features/import/formats.ts";
import { registerImport } from "../../../src/features/import/index.ts";
import { parseImportSources } from "../../../src/features/import/parse-sources.ts";
import { OsrArmorModel } from "../../../src/games/osr/equipment/armor-model.ts";
import { OsrWeaponModel } from "../../../src/games/osr/equipment/weapon-model.ts";
import { OsrHeroModel } from "../../../src/games/osr/hero/model.ts";
import { registerOsrImport } from "../../../src/games/osr/import/index.ts";
import { SpellModel } from "../../../src/games/osr/magic/spell-model.ts";
import { OsrNpcModel } from "../../../src/games/osr/npc/model.ts";
import { StoryTagModel } from "../../../src/games/osr/story-tag/model.ts";
import { SwnCharacterModel } from "../../../src/games/swn/character/model.ts";
import { AmmunitionModel } from "../../../src/games/swn/equipment/ammunition-model.ts";
import { SwnArmorModel } from "../../../src/games/swn/equipment/armor-model.ts";
import { CyberwareModel } from "../../../src/games/swn/equipment/cyberware-model.ts";
import { SwnWeaponModel } from "../../../src/games/swn/equipment/weapon-model.ts";
import { FocusModel } from "../../../src/games/swn/focus/model.ts";
import { registerSwnImport } from "../../../src/games/swn/import/index.ts";
import { SwnNpcModel } from "../../../src/games/swn/npc/model.ts";
import { TechniqueModel } from "../../../src/games/swn/psychic/technique-model.ts";

// The games' own register functions also register sheets, which need a DOM.
const ACTOR_MODELS = {
  swnCharacter: SwnCharacterModel,
  swnNpc: SwnNpcModel,
  osrHero: OsrHeroModel,
  osrNpc: OsrNpcModel,
};
const ITEM_MODELS = {
  gear: GearModel,
  swnWeapon: SwnWeaponModel,
  swnArmor: SwnArmorModel,
  ammunition: AmmunitionModel,
  cyberware: CyberwareModel,
  focus: FocusModel,
  technique: TechniqueModel,
  osrWeapon: OsrWeaponModel,
  osrArmor: OsrArmorModel,
  spell: SpellModel,
  storyTag: StoryTagModel,
};
for (const [type, model] of Object.entries(ACTOR_MODELS)) ACTOR_TYPES.addEntry(type, { type, model });
for (const [type, model] of Object.entries(ITEM_MODELS)) ITEM_TYPES.addEntry(type, { type, model });
registerErrorMessages();
registerSwnImport();
registerOsrImport();
registerImport();

const parsers = await loadImportParsers();

export const parseSources = (sources) => parseImportSources(sources, parsers);

/** Returns the data that Foundry would store, and asserts that it is valid and contains all of `system`. */
function cleanSystem({ schema }, system) {
  const cleaned = schema.clean(system);
  expect(schema.collectErrors(cleaned, "system")).toEqual([]);
  expect(cleaned).toMatchObject(system);
  return cleaned;
}

/** Parses text or JSON data. Each draft also gets its stored `system`, and its stored `items` by name. */
export function parseInput(input) {
  const text = typeof input === "string" ? input : JSON.stringify(input, null, 2);
  const { drafts, errors, warnings } = parseSources([{ name: "file", text }]);
  const cleanedDrafts = drafts.map((draft) => ({
    ...draft,
    system: cleanSystem(ACTOR_MODELS[draft.type] ?? ITEM_MODELS[draft.type], draft.data.system),
    items: Object.fromEntries(
      (draft.data.items ?? []).map(({ name, type, system }) => [
        name,
        { type, ...cleanSystem(ITEM_MODELS[type], system) },
      ]),
    ),
  }));
  return { drafts: cleanedDrafts, errors, warnings };
}

export function parseSingleActor(input) {
  const { drafts, errors } = parseInput(input);
  expect(errors).toEqual([]);
  expect(drafts).toHaveLength(1);
  return drafts[0];
}
