import { buildActor, buildScores, buildSkillLevels, buildWorld, PLAYER_OWNED } from "../support/fixtures/builders.js";

const PLAYER2_OWNED = { owners: ["Player2"] };

const buildTrainedSkills = (...keys) => Object.fromEntries(keys.map((key) => [key, { trained: true }]));
const buildFullHp = (max) => ({ value: max, max });

const MARA_SYSTEM = {
  attributes: buildScores({ str: 9, dex: 14, con: 11, int: 14, wis: 10, cha: 7 }),
  skills: { ...buildSkillLevels({ pilot: 1, fix: 0, notice: 0, shoot: 0 }), sneak: { level: 1, dice: 3 } },
  level: 2,
  hp: buildFullHp(9),
};
const IDRIS_SYSTEM = {
  attributes: buildScores({ str: 14, dex: 10, con: 14, int: 9, wis: 12, cha: 14 }),
  skills: buildSkillLevels({ talk: 1, exert: 1, lead: 0, stab: 0, heal: 0 }),
  level: 2,
  hp: buildFullHp(14),
};
const WREN_SYSTEM = {
  attributes: buildScores({ mighty: 1, deft: 3, smart: 2 }),
  skills: {
    ...buildTrainedSkills("reflexes", "perception", "light"),
    lockpicking: { base: "domainKnowledge", label: "Lockpicking", trained: true },
  },
  level: 1,
  hp: { value: 2 },
  fate: { value: 2 },
};
const BORIN_SYSTEM = {
  attributes: buildScores({ mighty: 4, deft: 1, smart: 1 }),
  skills: buildTrainedSkills("athletics", "survival", "heavy"),
  level: 1,
  hp: { value: 5 },
  fate: { value: 1 },
};
const TROLL_SYSTEM = {
  attributes: buildScores({ mighty: 4, deft: 1, smart: 0 }),
  skills: buildTrainedSkills("athletics"),
  level: 2,
  hp: buildFullHp(8),
};

/** The world in which the manual's examples run: characters and NPCs of both games, each with a token. */
export function createManualWorld() {
  const actors = [
    buildActor("Mara Venn", "swnCharacter", MARA_SYSTEM, PLAYER_OWNED),
    buildActor("Idris Okoro", "swnCharacter", IDRIS_SYSTEM, PLAYER2_OWNED),
    buildActor("Dock Guard", "swnNpc", { skillBonus: 1, ac: 13, hp: buildFullHp(5) }),
    buildActor("Wren Ashdown", "osrHero", WREN_SYSTEM, PLAYER_OWNED),
    buildActor("Borin Hale", "osrHero", BORIN_SYSTEM, PLAYER2_OWNED),
    buildActor("Bog Troll", "osrNpc", TROLL_SYSTEM),
  ];
  return buildWorld(actors, { tokens: [...actors.map(({ name }) => name), "Dock Guard"] });
}
