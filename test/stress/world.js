import { buildActor, buildItem, buildScores, buildWorld } from "../support/fixtures/builders.js";

export const GMS = ["Gamemaster", "Assistant"];
export const PLAYERS = Array.from({ length: 8 }, (_, index) => `Player${index + 1}`);

const ROCK = buildItem("Rock", "gear", { formula: "1d4" });
const SALVE = buildItem("Salve", "gear", { formula: "1d6", heals: true });
const SWORD = buildItem("Sword", "osrWeapon", { formula: "2" });
const EMBER = buildItem("Ember", "spell", { formula: "1", cost: 1, against: "defense" });

const buildCarbine = (max) => buildItem("Carbine", "swnWeapon", { formula: "1d4", ammo: { value: max, max } });

/** Two players own each character. An even `index` has small pools, which reach both 0 and their maximum. */
function buildCharacters(player, index) {
  const owners = [player, PLAYERS[index ^ 1]];
  const isSmall = index % 2 === 0;
  const characterSystem = {
    class: "expert",
    expert: { used: false },
    hp: isSmall ? { value: 6, max: 6 } : { value: 500, max: 999 },
    attackBonus: 2,
    skills: { sneak: { level: 1 }, shoot: { level: 4 } },
  };
  const heroSystem = {
    attributes: buildScores({ mighty: 2, deft: 2, smart: 2 }),
    skills: { lore: { trained: true }, sorcery: { trained: true } },
    hp: isSmall ? { value: 3, bonus: 3 } : { value: 500, bonus: 900 },
    mp: isSmall ? { value: 2 } : { value: 500, bonus: 900 },
    ap: { value: 2, bonus: 2 },
    soak: { base: index % 4 === 0 ? 1 : 0 },
    fate: { value: 2 },
  };
  const characterItems = [buildCarbine(isSmall ? 2 : 999), ROCK, SALVE];
  return [
    buildActor(`Spacer ${index + 1}`, "swnCharacter", characterSystem, { owners, items: characterItems }),
    buildActor(`Hero ${index + 1}`, "osrHero", heroSystem, { owners, items: [SWORD, EMBER, ROCK, SALVE] }),
  ];
}

/** Adds entries that change no value, so that a short run also compacts the ledger of `actor`. */
function addLedgerPadding(actor) {
  const entries = Array.from({ length: 62 }, (_, index) => [`padding${index}`, { time: index + 1, initialValues: [] }]);
  actor.flags = { "meet-or-beat": { ledger: { [`Actor-${actor._id}`]: Object.fromEntries(entries) } } };
}

/** Eight characters and two unlinked NPC tokens in each game. */
export function createStressWorld() {
  const characters = PLAYERS.flatMap(buildCharacters);
  characters.slice(0, 2).forEach(addLedgerPadding);
  const hp = { value: 12, max: 12 };
  const attributes = buildScores({ mighty: 1, deft: 1, smart: 1 });
  const npcs = [
    buildActor("Guard", "swnNpc", { hp, ac: 9 }, { items: [buildCarbine(5), ROCK, SALVE] }),
    buildActor("Troll", "osrNpc", { hp, attributes }, { items: [SWORD, ROCK, SALVE] }),
  ];
  const tokens = [...characters, ...npcs, ...npcs].map(({ name }) => name);
  const world = buildWorld([...characters, ...npcs], { tokens });
  // A unique name identifies an NPC in rendered text.
  for (const [index, token] of world.scenes[0].tokens.entries()) if (!token.actorLink) token.name += index;
  // A JSON copy, so that no two actors share an object.
  return JSON.parse(JSON.stringify(world));
}
