import { readPackSources } from "../../../../tools/packs/source-files.ts";
import {
  buildActor,
  buildItem,
  buildScores,
  buildSkillLevels,
  buildWorld,
} from "../../../support/fixtures/builders.js";

export const TECHNIQUE_SOURCES = readPackSources("swn-items").filter(({ type }) => type === "technique");

/** The keys of a source that are not fields of its model. */
const ENTRY_KEYS = ["type", "name", "icon", "folder", "footnote"];

/** Returns copies of the compendium's techniques with `names`. */
export const buildTechniques = (...names) =>
  names.map((name) => {
    const source = TECHNIQUE_SOURCES.find((candidate) => candidate.name === name);
    const fields = Object.entries(source).filter(([key]) => !ENTRY_KEYS.includes(key));
    return buildItem(name, source.type, structuredClone(Object.fromEntries(fields)));
  });

/** Player1 owns Sana, who has Wis 14, and Player2 owns Ivo. Adept is an NPC. */
export function createPsychicWorld(skillLevels, techniqueNames, { sana = {}, ivo = {} } = {}) {
  const sanaSystem = {
    attributes: buildScores({ wis: 14 }),
    skills: buildSkillLevels(skillLevels),
    hp: { value: 12, max: 12 },
    ...sana,
  };
  const adeptItems = buildTechniques("Telepathic Contact", "Telepathic Assault");
  const actors = [
    buildActor("Sana", "swnCharacter", sanaSystem, { owners: ["Player1"], items: buildTechniques(...techniqueNames) }),
    buildActor("Ivo", "swnCharacter", { hp: { value: 1, max: 30 }, ...ivo }, { owners: ["Player2"] }),
    buildActor("Adept", "swnNpc", { hitDice: 4, skillBonus: 3, hp: { value: 20, max: 20 } }, { items: adeptItems }),
  ];
  return buildWorld(actors, { tokens: ["Sana", "Ivo", "Adept"] });
}
