import { join } from "node:path";
import { FORMAT_VERSION } from "../../../src/config/format-version.ts";
import { toPlainObject, toStringOrEmpty, type Data } from "../shared/data.ts";
import { OWNERSHIP_LEVELS, type WorldData } from "../shared/world.ts";
import { readPack } from "./packs.ts";
import { createEmptyWorld, createToken, getUserId } from "./worlds.ts";

/** The first of a player's characters is the one assigned to them. */
const CHARACTERS_BY_PLAYER = { Player1: ["Kesh Adeyo", "Pell Tarrow"], Player2: ["Sunniva Oram", "Isaude Fenn"] };

/** These tokens were never dropped on the scene, which is when an NPC would roll its hit points. */
const NPC_TOKENS = [
  { name: "Port Guard", hp: 5 },
  { name: "Port Guard", hp: 3 },
  { name: "Bandit", hp: 4 },
];

/** Creates the default world of `npm start` from the built compendiums. */
export async function createSampleWorld(systemDir: string): Promise<WorldData> {
  const readDocuments = async (pack: string) => JSON.parse(await readPack(join(systemDir, "packs", pack))) as Data[];
  const packActors = (
    await Promise.all(["swn-characters", "osr-characters", "swn-npcs", "osr-npcs"].map(readDocuments))
  ).flat();

  function importActor(name: string, player?: string): Data {
    const actor = packActors.find((actor) => actor.name === name);
    if (!actor) throw new Error(`The compendiums in ${systemDir} have no ${name}.`);
    return {
      ...actor,
      folder: null,
      ownership: { default: OWNERSHIP_LEVELS.NONE, ...(player && { [getUserId(player)]: OWNERSHIP_LEVELS.OWNER }) },
    };
  }

  const party = Object.entries(CHARACTERS_BY_PLAYER).flatMap(([player, names]) =>
    names.map((name) => importActor(name, player)),
  );
  const npcs = [...new Set(NPC_TOKENS.map(({ name }) => name))].map((name) => importActor(name));
  const tokens = [
    ...party.map(createToken),
    ...NPC_TOKENS.map(({ name, hp }, index) => ({
      ...createToken(importActor(name), party.length + index),
      delta: { system: { formatVersion: FORMAT_VERSION, hp: { value: hp, max: hp } } },
    })),
  ];
  const world = createEmptyWorld();
  for (const user of world.users) {
    user.character = party.find(({ ownership }) => toPlainObject(ownership)[toStringOrEmpty(user._id)])?._id ?? null;
  }
  return {
    ...world,
    actors: [...party, ...npcs],
    scenes: [{ _id: "SampleScene00000", name: "Bay Nine", active: true, tokens }],
    journal: await readDocuments("sample-scene"),
    settings: {
      "meet-or-beat.game": "swn",
      "meet-or-beat.welcomed": true,
      "meet-or-beat.formatVersion": FORMAT_VERSION,
    },
  };
}
